import { closeSync, ftruncateSync, openSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { encoded, workbook } from '../import/saved'
import { Console, expect, test } from './console'
import { inspect } from './inspect'

async function paste(gm: Console, text: string) {
  await gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await gm.page.keyboard.press('ControlOrMeta+v')
}

function drop(gm: Console, name: string, bytes: Uint8Array) {
  return gm.page.evaluate(
    ({ name, base64 }) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    { name, base64: Buffer.from(bytes).toString('base64') },
  )
}

/** Playwright cannot reach the system's dialogs, so those alone are answered here. */
function pickFile(gm: Console, name: string) {
  const filePath = join(gm.home, name)
  return gm.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
    return filePath
  }, filePath)
}

test('rolls and foes come in by pasting', async ({ gm }) => {
  const dialog = () => gm.page.getByRole('dialog')
  const queue = () => gm.page.getByRole('group', { name: 'Anna: rolls in store' })
  await gm.playDemo('Cursed World')
  await gm.playByPost()
  await gm.actWithRealDice('Anna', 'Shoot', 'Novice')
  await gm.fill('What the dice show', '1) 2D6: (2 + 6) = 8')
  await expect(gm.alert).toContainText('This is a roll of 2d6, and d100 is asked for.')

  await paste(gm, 'Анна стреляет.\n1) 1Д100: (40) = 40 # в упор\n2*) 1D6: (2) = 2 # про запас\n3) 1D10: (11) = 11')
  await expect(dialog()).toContainText('Line 4: 3) 1D10: (11) = 11')
  await inspect(gm.page, 'a post')
  await expect(gm.button('Add 2 rolls')).toBeEnabled()
  await gm.page.keyboard.press('Enter')
  await expect(queue().getByRole('img', { name: 'A waiting action is using it' })).toBeVisible()

  await gm.restart()
  await expect(queue()).toContainText('про запас')
  await inspect(gm.page, 'queued rolls')
  await gm.typeRoll('Damage', '3) 1D10: (4) = 4 # в плечо')
  await expect(gm.log.getByText('в плечо')).toBeVisible()
  await expect(queue()).not.toContainText('в упор')
  await gm.page.keyboard.press('ControlOrMeta+z')
  await expect(queue()).toContainText('в упор')
  await gm.button('Drop 1d6 = 2').click()
  await expect(queue()).not.toContainText('про запас')

  await paste(gm, 'Засада\t\t\nИМЯ\tВид\tМощь\tЗдоровье\nПётр\tкультист\t80\tмного\nЁж\thound\t\t3')
  await expect(dialog().getByRole('status')).toContainText('Row 3, column D (Здоровье): “много” is not a whole number.')
  await expect(gm.button('Import')).toBeDisabled()
  await inspect(gm.page, 'a table')
  await gm.field('Row 3, column D').fill('12')
  await dialog().getByLabel('Column C holds').selectOption({ label: 'STR' })
  await expect(dialog().getByRole('status')).toBeHidden()
  await gm.button('Import 2').click()
  await expect(gm.card('Пётр')).toContainText(/12\s*\/\s*12/)
  await gm.page.keyboard.press('ControlOrMeta+z')
  await expect(gm.card('Ёж')).toBeHidden()
  await expect(gm.card('Пётр')).toBeHidden()
})

test('a table’s file is previewed as read, and can be read another way', async ({ gm }) => {
  const dialog = gm.page.getByRole('dialog')
  await gm.playDemo('Cursed World')
  const badByte = Buffer.concat([Buffer.from('Name;STR\nГлеб;5\nВе'), Buffer.of(0xff), Buffer.from('а;6')])
  for (const [bytes, label, name] of [
    [encoded('Name;STR\nЯков;70', 'koi8-r'), 'KOI8-R: Яков', 'Яков'],
    [encoded('Name;STR\nRenée;70', 'windows-1252'), 'Windows-1252: Renée', 'Renée'],
    [badByte, 'UTF-8: Глеб', 'Глеб'],
  ] as const) {
    await drop(gm, 'party.csv', bytes)
    await expect(dialog.getByRole('table')).toBeVisible()
    await expect(dialog.getByRole('button', { name: /^Import/ })).toBeDisabled()
    await dialog.getByLabel('Encoding').selectOption({ label })
    await expect(dialog.getByRole('table')).toContainText(name)
    await dialog.getByRole('button', { name: /^Import \d/ }).click()
    await expect(gm.card(name)).toBeVisible()
  }

  await drop(gm, 'party.csv', encoded('Name;Ёж;Ян\nSTR;45;7000\nHealth;14-Sep;8', 'koi8-r'))
  await expect(dialog.getByRole('status')).toContainText('The encoding is a guess')
  await dialog.getByLabel('Encoding').selectOption({ label: 'KOI8-R: Ёж' })
  await expect(dialog.getByRole('table')).toContainText('Ёж')
  await expect(dialog.getByRole('status')).toContainText(/is a date.*7000 is unlikely/)
  await inspect(gm.page, 'a turned table')
  await dialog.getByLabel('Separator').selectOption({ label: 'Comma' })
  await expect(dialog.getByRole('status')).toContainText('No heading is known')
  await dialog.getByLabel('Separator').selectOption({ label: 'Semicolon' })
  await gm.field('Row 3, column B').fill('9/14')
  await gm.button('Import 2').click()
  await expect(gm.card('Ёж')).toContainText(/9\s*\/\s*14/)

  const beasts = Array.from({ length: 700 }, (_, index) => [`Beast ${index}`, 'Fey', 5])
  await drop(
    gm,
    'beasts.xlsx',
    workbook({ Party: [['Name', 'STR', 'DEX', 'CON']], Beasts: [['Name', 'Type', 'Health'], ...beasts] }),
  )
  await dialog.getByRole('combobox', { name: 'Sheet' }).selectOption('Beasts')
  await expect(dialog.getByRole('radio', { name: 'My templates' })).toBeChecked()
  await expect(dialog.getByRole('status')).toContainText('Those with no side or kind join “Foes”')
  await gm.button('Import 700').click()
  await expect(gm.alert).toContainText('700 templates imported')
})

test('a campaign and a character move to another laptop @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Anna', '3')
  const character = await pickFile(gm, 'Анна.shirma-character')
  await gm.page.getByRole('main').getByRole('button', { name: /Anna/, expanded: false }).first().click()
  await gm.button('Export to a file…').click()
  await expect(gm.alert).toContainText(character)
  await gm.actWithRealDice('Anna', 'Shoot', 'Novice')
  await gm.typeRoll('Shot', '40')
  const campaign = await pickFile(gm, 'Мельница.shirma-campaign')
  await gm.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('exportCampaign')!.click())
  await expect(gm.alert).toContainText(campaign)
  const before = await gm.everything()
  await gm.quit()

  const other = new Console(join(gm.home, 'other laptop'))
  await other.start()
  try {
    await drop(other, 'cut.shirma-campaign', readFileSync(campaign).subarray(0, -100))
    await expect(other.alert).toContainText('damaged or cut short')
    const huge = openSync(await pickFile(other, 'huge.shirma-campaign'), 'w')
    ftruncateSync(huge, 1500 * 2 ** 20 + 1)
    closeSync(huge)
    await other.button('Import…').click()
    await expect(other.alert).toContainText(/1,?500 MB/)

    await other.playDemo('From Dusk Till Dawn')
    await drop(other, 'Анна.shirma-character', readFileSync(character))
    await expect(other.page.getByRole('dialog')).toContainText(/no place for: .*DEX 65/)
    await inspect(other.page, 'a character')
    await other.button('New campaign by the file’s rules').click()
    await expect(other.card('Anna')).toContainText(/9\s*\/\s*12/)

    await drop(other, 'Мельница.shirma-campaign', readFileSync(campaign))
    await expect(other.alert).toContainText('is imported')
    expect(await other.everything()).toEqual(before)
    expect(readdirSync(join(other.home, 'campaigns'))).toHaveLength(3)
    await other.typeRoll('Damage', '4')
    await other.page.keyboard.press('ControlOrMeta+z')
    await other.page.keyboard.press('ControlOrMeta+z')
    await expect(other.card('Anna')).toContainText(/12\s*\/\s*12/)
    expect(other.errors).toEqual([])
  } finally {
    await other.quit()
  }
})
