import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Console } from './console'
import { inspect } from './inspect'

/** The workshop, as a homebrewer uses it. */
function workshopOf(gm: Console) {
  const text = () => gm.field('Rule text')
  return {
    text,
    region: (name: string) => gm.page.getByRole('region', { name, exact: true }),
    files: () => gm.page.getByRole('navigation', { name: 'Files' }),
    open: () => gm.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('workshop')!.click()),
    /** Selects some words, as finding them does. */
    async select(words: string) {
      await text().press('ControlOrMeta+f')
      await gm.field('Find').pressSequentially(words)
      await gm.field('Find').press('Enter')
      await gm.field('Find').press('Escape')
    },
    async retype(words: string, typed: string) {
      await this.select(words)
      await gm.page.keyboard.insertText(typed)
      await expect(text()).toContainText(typed)
      await expect(this.region('Problems')).toHaveAttribute('aria-busy', 'false')
    },
  }
}

test('a new game is changed, tried on the bench, mended, tidied and played', async ({ gm }) => {
  const refused: string[] = []
  gm.page.on('console', (message) => message.type() === 'error' && refused.push(message.text()))
  const shop = workshopOf(gm)
  const { keyboard } = gm.page
  await gm.button(/^New game/).click()
  await gm.button(/^The basics/).click()
  const odds = shop.region('Odds')
  await expect(odds).toContainText('12%')

  await shop.text().press('ControlOrMeta+End')
  await keyboard.type('\nacti')
  await expect(shop.region('Problems')).toContainText('1 error')
  await expect(gm.page.locator('.cm-activeLine')).toBeInViewport({ ratio: 0.9 })
  await expect(gm.page.getByRole('listbox', { name: 'Completions' })).toBeInViewport({ ratio: 0.9 })
  for (let typed = 0; typed < 5; typed++) await keyboard.press('Backspace')

  await shop.retype('>= 8', '>= 7')
  await expect(odds).toContainText(/Down.*12%.*13.9%/s)
  await inspect(gm.page, 'the editor')

  await shop.retype('costs 1 action', 'needs not fighting else "Not in a fight."')
  await expect(odds).toContainText('Not in a fight.')
  await gm.page.getByText('Scene, inputs and options').click()
  await gm.page.getByRole('checkbox', { name: 'In an encounter' }).uncheck()
  await expect(odds).toContainText('13.9%')
  await shop.text().press('ControlOrMeta+z')
  await expect(shop.text()).toContainText('costs 1 action')

  await shop.retype('becomes down', 'becomes dwon')
  await expect(gm.page.locator('.cm-lintRange-error')).toHaveText('dwon')
  await expect(shop.region('Problems')).toContainText('Did you mean “down”?')
  await expect(gm.page.getByText('these are the last rules that worked')).toBeVisible()
  await expect(odds).toContainText('13.9%')
  await gm.button('Play').click()
  await expect(gm.alert).toContainText('Mend it first')

  await shop.select('dwon')
  await keyboard.press('Backspace')
  await keyboard.press('Control+Space')
  await gm.page.getByRole('listbox', { name: 'Completions' }).getByRole('option', { name: 'down' }).click()
  await expect(shop.region('Problems')).toContainText('No errors')
  await keyboard.press('F12')
  await expect(gm.page.locator('.cm-activeLine')).toContainText('condition down')
  await shop.text().getByText('skips turns').hover()
  await expect(gm.page.locator('.cm-tooltip')).toContainText('The bearer gets no turns.')

  await shop.retype('health 6', 'health    9')
  await gm.button(/^Examples/).click()
  await gm.button(/health 2”, but found 5/).click()
  await expect(gm.page.locator('.cm-activeLine')).toContainText('then rook: health 2')
  await inspect(gm.page, 'the examples')
  await gm.button('Update the example').click()
  await expect(shop.region('Examples')).toContainText('Passing: 1 of 1')

  await gm.button('Tidy').click()
  await gm.button('Play').click()
  await expect(gm.card('Rook')).toContainText('9/9')
  expect(readFileSync(join(gm.home, 'rulesets/my-game/game.rules'), 'utf8')).toContain('{ side foes, max_health 9 }')

  await gm.button('To the workshop').click()
  await shop.retype('"Hero"', '"Champion"')
  await gm.button('Back to the game').click()
  await gm.page.getByRole('banner').getByRole('button').first().click()
  const filePath = join(gm.home, 'shared.shirma-rules')
  // Playwright cannot reach the system's save dialog, so that alone is answered here.
  await gm.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, filePath)
  await gm.page.getByRole('article', { name: 'My game' }).locator('[aria-haspopup]').click()
  await gm.button('Share as a file').click()
  await gm.button('Save and share').click()
  await expect(gm.alert).toContainText(filePath)
  expect(readFileSync(filePath, 'utf8')).toContain('Champion')
  expect(refused).toEqual([])
})

test('unsaved text outlasts a restart, and another editor’s save is never overwritten @long', async ({ gm }) => {
  const shop = workshopOf(gm)
  const path = join(gm.home, 'rulesets/my-game/game.rules')
  const saveOutside = (from: string, to: string) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
  await gm.button(/^New game/).click()
  await gm.button(/^The basics/).click()
  await expect(shop.region('Problems')).toContainText('No errors')
  await expect(shop.region('Odds')).toContainText('12%')

  saveOutside('>= 8', '>= 7')
  await expect(shop.region('Odds')).toContainText(/12%.*13.9%/s)
  saveOutside('stat skill', 'stat skill skill')
  await expect(shop.region('Problems')).toContainText('game.rules:7')
  await expect(shop.region('Odds')).toContainText('13.9%')
  saveOutside('stat skill skill', 'stat skill')
  await expect(shop.region('Problems')).toContainText('No errors')

  await shop.retype('"Hero"', '"Героиня"')
  await gm.quit()
  saveOutside('misses', 'swings wide')
  await gm.start()
  await shop.open()
  const card = gm.page.getByRole('article', { name: 'My game' })
  await expect(card).toContainText('not saved')
  await inspect(gm.page, 'the shelf')
  await card.getByRole('button', { name: 'Edit' }).click()
  await expect(gm.field('On the disk')).toContainText('swings wide')
  await expect(gm.field('Your text')).toContainText('Героиня')
  await inspect(gm.page, 'both texts')
  await gm.page.keyboard.press('ControlOrMeta+s')
  await gm.button('Take this change into my text').last().click()
  expect(readFileSync(path, 'utf8')).not.toContain('Героиня')
  await gm.button('Save mine').click()
  await expect(gm.page.getByRole('banner')).toContainText('Saved')
  expect(readFileSync(path, 'utf8')).toMatch(/Героиня.*swings wide/s)
  await expect(gm.alert).toContainText('game.rules.other-1.txt')
  expect(readFileSync(`${path}.other-1.txt`, 'utf8')).toMatch(/"Hero".*swings wide/s)

  await gm.button('Add a file').click()
  await gm.fill('File name', 'магия')
  await expect(gm.page.getByRole('main')).toContainText('магия.rules')
  await shop.text().fill('stat mana "Mana"')
  await gm.button('More for магия.rules').click()
  await gm.fill('File name', 'spells')
  await expect(gm.page.getByRole('main')).toContainText('spells.rules')
  await gm.button('Save').click()
  await expect(gm.page.getByRole('banner')).toContainText('Saved')
  expect(readFileSync(join(path, '../spells.rules'), 'utf8')).toBe('stat mana "Mana"')
  await gm.button('More for spells.rules').click()
  await gm.button('Move to the trash').click()
  await expect(gm.page.getByRole('main')).toContainText('game.rules')
  expect(existsSync(join(path, '../spells.rules'))).toBe(false)
})

test('in mid-fight a shipped rule is read, changed in an add-on, and the board is as it was left @long', async ({
  gm,
}) => {
  const shop = workshopOf(gm)
  await gm.playDemo('Cursed World')
  await gm.plan('Anna', 'Shoot', 'Novice')
  const before = await gm.everything()
  await shop.open()
  await gm.page
    .getByRole('article', { name: 'Cursed World', exact: true })
    .getByRole('button', { name: 'Read' })
    .click()
  await shop.text().pressSequentially('scribble')
  await expect(shop.text()).not.toContainText('scribble')
  // On the board these would roll and undo.
  await gm.page.getByRole('heading', { level: 1 }).click()
  for (const key of ['Enter', 'ControlOrMeta+z']) await gm.page.keyboard.press(key)

  await gm.button('New add-on').click()
  await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText('My add-on')
  await gm.page.getByRole('searchbox').fill('ACTION SHOOT')
  await shop
    .files()
    .getByRole('button', { name: /combat\.rules/ })
    .click()
  await gm.button('Change “Shoot”').click()
  await shop.retype('actor.dex', 'actor.dex + 10')
  await expect(shop.region('Bench').getByRole('combobox', { name: 'Action' })).toHaveValue('shoot')
  await expect(shop.region('Odds')).toContainText('before → after')
  await gm.button('Roll once').click()
  await expect(shop.region('Bench').getByRole('log')).toContainText('75')

  await shop.select('percentile')
  await gm.page.keyboard.press('F12')
  await expect(gm.page.getByRole('main')).toContainText('This file belongs to “Cursed World”')
  await expect(gm.page.locator('.cm-activeLine')).toContainText('check percentile')
  await gm.page.keyboard.press(process.platform === 'darwin' ? 'Meta+Alt+ArrowLeft' : 'Alt+ArrowLeft')
  await expect(gm.page.locator('.cm-activeLine')).toContainText('actor.dex + 10')
  await gm.button('Русский').click()
  await expect(gm.page.getByRole('banner')).toContainText('Не сохранён 1 файл')
  await inspect(gm.page, 'an add-on, in Russian')
  await gm.button('English').click()

  await gm.button('Back to the game').click()
  await expect(gm.page.getByRole('group', { name: /^Target/ }).getByLabel('Novice', { exact: true })).toBeChecked()
  expect(await gm.everything()).toEqual(before)
})

for (const [starter, hero] of [
  ['2d6 moves', 'Wren'],
  ['Aspects', 'Ines'],
  ['Wild die and cards', 'June'],
] as const)
  test(`the starter “${starter}” is picked and played`, async ({ gm }) => {
    await gm.button(/^New game/).click()
    await expect(gm.button(new RegExp(`^${starter}`))).toBeVisible()
    await inspect(gm.page, 'the starters')
    await gm.button(new RegExp(`^${starter}`)).click()
    await expect(workshopOf(gm).region('Problems')).toContainText('No errors')
    await gm.button('Play').click()
    await expect(gm.button('To the workshop')).toBeVisible()
    await expect(gm.page.getByText(hero).first()).toBeVisible()
  })
