import { expect, test, type Console } from './console'
import { inspect } from './inspect'

async function paste(gm: Console, name: string, text: string) {
  await gm.select(name)
  await gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await gm.page.keyboard.press('ControlOrMeta+v')
  await expect(gm.page.getByRole('dialog').getByRole('checkbox').first()).toBeChecked()
}

test('a campaign is made for a table or for posts, and keeps that', async ({ gm }) => {
  await gm.page.getByRole('article', { name: 'Cursed World' }).getByRole('button', { name: 'New campaign' }).click()
  await expect(gm.page.getByRole('radio', { name: 'At a table' })).toBeChecked()
  await gm.page.getByRole('radio', { name: 'By post' }).check()
  await inspect(gm.page, 'a new campaign by post')
  await gm.fill('Campaign name', 'Letters')
  await expect(gm.button(/^Forum settings/)).toBeVisible()
  await gm.restart()
  await expect(gm.button(/^Forum settings/)).toBeVisible()
  await expect(gm.button('Players’ window')).toBeHidden()
  await gm.tab('Rules')
  await gm.page.getByRole('radio', { name: 'Options' }).click()
  await gm.page.getByRole('radio', { name: 'At a table' }).check()
  await expect(gm.button('Players’ window')).toBeVisible()
  await expect(gm.button(/^Forum settings/)).toBeHidden()
  await inspect(gm.page, 'the choice of table or post')
})

test('a post sets up its own actions, and an absent player takes one click', async ({ gm }) => {
  const { page } = gm
  const main = page.getByRole('main')
  await gm.playDemo('From Dusk Till Dawn')
  await gm.playByPost()
  const lines = ['4 # защита от атаки', '11 # рублю Drummer', '13 # и ещё разок', '9 # атака по левому']
  await paste(
    gm,
    'Marta',
    `Марта прыгает на стойку.\n${lines.map((line, place) => `${place + 1}) 3D6: ${line}`).join('\n')}`,
  )
  const preview = page.getByRole('dialog')
  await expect(preview.getByRole('combobox', { name: 'What 3d6 = 4 is for' })).toHaveValue('Defence')
  await preview.getByRole('combobox', { name: 'What 3d6 = 13 is for' }).selectOption('Attack')
  await preview.getByRole('combobox', { name: 'At whom 3d6 = 13 is' }).selectOption({ label: 'Dancer' })
  await inspect(page, 'purposes in a post')
  await gm.button(/^Add 4 rolls/).click()

  for (const [total, target] of [
    [11, 'Drummer'],
    [13, 'Dancer'],
  ] as const) {
    await expect(main.getByText('Takes from the post')).toContainText(`= ${total}`)
    await expect(main.getByRole('radio', { name: target })).toBeChecked()
    await expect(main).toContainText('Марта прыгает на стойку.')
    await inspect(page, 'the roll that will be taken')
    await page.keyboard.press('Enter')
  }
  await expect(gm.log.getByText('и ещё разок').last()).toBeVisible()

  await paste(gm, 'Diego', '1) 3D6: 7 # защита\n2) 1D20: 15 # стреляю')
  await page.keyboard.press('Enter')
  await expect(main).toContainText('so it will ask')
  await page.keyboard.press('Enter')
  await expect(main.getByRole('group', { name: 'From the post' })).toContainText('made for something else')
  await inspect(page, 'a roll on offer')
  await main.getByRole('checkbox', { name: 'Absent: roll for them' }).click()
  await expect(gm.log.getByText('the GM rolled for the player')).toBeVisible()
})
