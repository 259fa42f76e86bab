import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Console } from './console'
import { inspect } from './inspect'

const offerOf = (gm: Console) => gm.page.getByRole('region', { name: 'Changed rules' })
const dialogOf = (gm: Console) => gm.page.getByRole('dialog')
const press = (within: ReturnType<typeof dialogOf>, name: string) =>
  within.getByRole('button', { name, exact: true }).click()
const turnTo = (gm: Console, page: string) => gm.page.getByRole('radio', { name: page, exact: true }).click()

function rewrite(folder: string, from: RegExp | string, to: string) {
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.rules')))
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replaceAll(from, to))
}

test('a fight takes up rules that were saved in another editor @long', async ({ gm }) => {
  const folder = join(gm.home, 'rulesets', 'mine')
  cpSync('rulesets/cursed-world', folder, { recursive: true })
  rewrite(folder, '"Cursed World"', '"My World"')
  await gm.restart()
  await gm.playDemo('My World')
  const [offer, dialog] = [offerOf(gm), dialogOf(gm)]

  rewrite(folder, 'from 0 to max_hp', 'from 0 to max_ph')
  await expect(offer).toContainText('Did you mean “max_hp”?')
  await gm.quickDamage('Novice', '1')
  await expect(gm.card('Novice')).toContainText('9/10')

  rewrite(folder, 'max_ph', 'max_hp')
  rewrite(folder, 'actions per turn 1', 'actions per turn 2')
  await expect(offer).toContainText('Turn order')
  await press(offer, 'Apply')
  await expect(gm.log).toContainText('Changed: Turn order.')
  await expect(offer).toBeHidden()

  await gm.actWithRealDice('Anna', 'Shoot', 'Novice')
  rewrite(folder, /\bluck\b/g, 'fortune')
  rewrite(folder, '"Luck"', '"Fortune"')
  await expect(offer).toContainText('Fortune')
  await press(offer, 'Apply')
  await expect(dialog.getByRole('combobox', { name: 'Where “Luck” goes' })).toHaveValue('fortune')
  await expect(dialog.getByRole('button', { name: 'Apply' })).toBeDisabled()
  await inspect(gm.page, 'review')
  await press(dialog, 'Cancel it')
  await press(dialog, 'Apply')
  await expect(gm.card('Pyotr')).toContainText('Fortune 35')

  await gm.page.keyboard.press('ControlOrMeta+z')
  await expect(gm.card('Pyotr')).toContainText('Luck 35')
  await press(offer, 'Later')
  await expect(offer).toBeHidden()
  await gm.restart()
  await gm.tab('Rules')
  await press(gm.page.getByRole('main').getByRole('region', { name: 'Changed rules' }), 'What changed')
  await dialogOf(gm).getByRole('combobox').selectOption('')
  await expect(dialogOf(gm)).toContainText('Kept aside')
  await press(dialogOf(gm), 'Apply')
  await turnTo(gm, 'Kept aside')
  await expect(gm.page.getByRole('main')).toContainText('Pyotr — Luck: 35')
})

test('a rule is found, house-ruled, played by and taken back @long', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.tab('Rules')
  await turnTo(gm, 'Rulebook')
  await inspect(gm.page, 'rulebook')
  await gm.page.getByRole('searchbox', { name: 'Search the rules' }).fill('MOVEMENT')
  await gm.button('Movement Derived value').click()
  await expect(gm.page.getByRole('article', { name: 'Movement' })).toContainText('5 × Speed')
  await inspect(gm.page, 'rule')
  await gm.button('House-rule this').click()

  const editor = gm.page.locator('.cm-content').first()
  await expect(editor).toContainText('replace derived movement')
  await editor.fill('replace derived movement "Movement" = 6 * speed\n')
  await gm.button('Русский').click()
  await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText('Домашние правила')
  await gm.button('English').click()
  const campaigns = join(gm.home, 'campaigns')
  const house = join(campaigns, readdirSync(campaigns)[0]!, 'this-campaign')
  await gm.page.getByRole('banner').getByRole('button').first().click()

  await expect(gm.page.getByRole('region', { name: 'Unsaved rules' })).toBeVisible()
  await expect(offerOf(gm)).toBeHidden()
  await inspect(gm.page, 'unsaved rules')
  await gm.button('Save and apply').click()
  await expect(dialogOf(gm).getByRole('checkbox', { name: /contradict/ })).toBeChecked()
  expect(readFileSync(join(house, 'derived-movement.rules'), 'utf8')).toContain('6 * speed')
  await press(dialogOf(gm), 'Apply')
  await expect(gm.log).toContainText('Changed: Movement.')
  expect(readFileSync(join(house, 'examples.rules'), 'utf8')).toContain('movement 42')
  await gm.tab('Sheet')
  await expect(gm.page.getByRole('status', { name: 'Movement' })).toHaveText('48')

  await gm.tab('Rules')
  await turnTo(gm, 'House rules')
  await inspect(gm.page, 'house rules')
  await gm.button('Take back').click()
  await press(dialogOf(gm), 'Apply')
  await expect(gm.page.getByText('No house rules yet')).toBeVisible()
  await gm.tab('Sheet')
  await expect(gm.page.getByRole('status', { name: 'Movement' })).toHaveText('40')
})

test('add-ons are shared as files, installed, and picked with their clashes shown', async ({ gm }) => {
  const addOn = (title: string) =>
    `ruleset "${title}" {\n  language 1\n  extends "cursed-world"\n}\nreplace item revolver "${title}": weapon\n`
  const drop = async (name: string, text: string) => {
    const dataTransfer = await gm.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([text!], name!))
        return transfer
      },
      [name, text],
    )
    await gm.page.dispatchEvent('body', 'drop', { dataTransfer })
  }
  const dialog = dialogOf(gm)
  const filePath = join(gm.home, 'out', 'shared.shirma-rules')
  mkdirSync(join(gm.home, 'out'))
  // Playwright cannot reach the system's dialogs, so those alone are answered here.
  await gm.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
  }, filePath)

  await drop('guns.rules', addOn('Musket'))
  await expect(dialog).toContainText('It is an add-on for “Cursed World”')
  await press(dialog, 'Done')
  await gm.button('Musket').click()
  await gm.button('Share as a file').click()
  await expect(gm.alert).toContainText(filePath)
  const shared = readFileSync(filePath, 'utf8')

  await drop('bad.shirma-rules', shared.replace('"guns.rules"', '"../guns.rules"'))
  await expect(gm.alert).toContainText('leads outside')
  await drop('guns.rules', addOn('Crossbow'))
  await expect(dialog).toContainText('“Crossbow” is installed')
  await press(dialog, 'Done')
  await drop('guns.rules', `${addOn('Crossbow')}# An update\n`)
  await expect(dialog).toContainText('replace your “Crossbow”, in the folder “guns-2”')
  await press(dialog, 'Replace')
  await expect(dialog).toContainText('What it replaced is kept in')
  await press(dialog, 'Done')
  await gm.button(/^Install from a file/).click()
  await expect(dialog).toContainText('You already have “Musket”')
  await press(dialog, 'Done')
  expect(readdirSync(join(gm.home, 'rulesets')).sort()).toEqual(['guns', 'guns-2'])
  await inspect(gm.page, 'welcome')

  await press(gm.page.getByRole('article', { name: 'Cursed World' }), 'New campaign')
  for (const name of ['Musket', 'Crossbow']) await dialog.getByRole('checkbox', { name }).check()
  await expect(dialog).toContainText(/clash.*revolver/s)
  await inspect(gm.page, 'new campaign')
  await press(dialog, 'Start')
  await gm.tab('Rules')
  await turnTo(gm, 'Add-ons')
  await expect(gm.page.getByRole('main')).toContainText('These add-ons clash')
  await gm.page.getByRole('checkbox', { name: 'Crossbow' }).click()
  await press(dialog, 'Apply')
  await expect(gm.log).toContainText('Add-ons put away: Crossbow.')
  await expect(gm.log).toContainText('Changed: Crossbow → Musket.')
  await expect(gm.page.getByRole('main')).not.toContainText('These add-ons clash')
})
