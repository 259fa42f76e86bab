import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './console'

test('an edit survives closing the window from inside its field', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.tab('Sheet')
  await gm.field('Notes').fill('Owes Vera a favour')
  await gm.restart()
  await gm.tab('Sheet')
  await expect(gm.field('Notes')).toHaveValue('Owes Vera a favour')
})

test('an action waits in the tray while play goes on, and across a restart', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.actWithRealDice('Anna', 'Shoot', 'Novice')
  await gm.fill('What the dice show', '101')
  await expect(gm.alert).toContainText('d100 gives 1 to 100')
  await gm.typeRoll('Anna · Shot', '40')
  await gm.button(/^Later/).click()
  await gm.button('Next turn').click()
  await expect(gm.page.getByRole('region', { name: 'Waiting' })).toContainText('Anna: Shoot → Novice')

  await gm.restart()
  await gm.typeRoll('Damage (Revolver)', '3')
  await expect(gm.card('Novice')).toContainText('7/10')
})

test('the console rolls for itself, and a refusal says why and changes nothing', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await expect(gm.button(/^Roll ⏎/)).toBeEnabled()
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText(/Marta · Attack \(Machete\)\s*3d6 against 15/)
  await gm.command('3к6+2 # <b>doors</b>')
  await expect(gm.log).toContainText(/<b>doors<\/b>\s*3d6\+2/)

  const before = await gm.everything()
  await gm.line.fill('4d6r1')
  await gm.line.press('Enter')
  await expect(gm.alert).toContainText('rerolls once in some tools')
  await expect(gm.line).toHaveValue('4d6r1')
  await gm.tab('Sheet')
  await gm.fill('Lives', '9')
  await expect(gm.alert).toContainText('Lives must be from 0 to 7, not 9.')
  expect(await gm.everything()).toEqual(before)
})

test('Russian is switched on at once, is remembered, and undoes on a Russian layout', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Novice', '2')
  await gm.button('Русский').click()
  await expect(gm.log).toContainText('Здоровье 10 → 8')
  await gm.restart()
  await expect(gm.page.getByRole('main')).toContainText('осталось 1 действие')
  await gm.page.locator('body').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true })
  await expect(gm.card('Novice')).toContainText('10/10')
})

test('a broken ruleset is shown with its errors, and a campaign outlives its ruleset @long', async ({ gm }) => {
  const folder = join(gm.home, 'rulesets', 'tiny')
  const rules =
    'ruleset "Tiny" { language 1 }\nstat might "Might" = 1\nderived odd "Odd" = 6 / might\ntemplate hero "Hero"\n'
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'game.rules'), rules)
  await gm.restart()
  await gm.newCampaign('Tiny', 'Small')
  await gm.add('Hero')
  await gm.fill('Might', '0')
  await expect(gm.page.getByRole('status', { name: 'Odd' })).toHaveText('?')
  await expect(gm.alert).toContainText('game.rules:3')
  await gm.fill('Might', '2')
  await expect(gm.page.getByRole('status', { name: 'Odd' })).toHaveText('3')

  writeFileSync(join(folder, 'game.rules'), rules.replace('6 / might', '6 / mihgt'))
  await gm.restart()
  await expect(gm.card('Hero')).toBeVisible()
  await gm.button('All campaigns').click()
  const game = gm.page.getByRole('article', { name: 'tiny' })
  await expect(game).toContainText(/game\.rules:3:25: .*Did you mean “might”\?/)
  await expect(game.getByRole('button', { name: 'New campaign' })).toHaveCount(0)
})

test('a failed save is shown, play goes on, and saving resumes by itself', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  const folder = join(gm.home, 'campaigns', readdirSync(join(gm.home, 'campaigns'))[0]!)
  renameSync(folder, `${folder}-away`)
  writeFileSync(folder, '')
  await gm.quickDamage('Novice', '2')
  await expect(gm.page.getByRole('banner')).toContainText('Not saved')
  await expect(gm.card('Novice')).toContainText('8/10')
  rmSync(folder)
  renameSync(`${folder}-away`, folder)
  await expect(gm.page.getByRole('banner')).toContainText('Saved')
  await gm.restart()
  await expect(gm.card('Novice')).toContainText('8/10')
})

test('the page has no Node, and the gate refuses what is not in the contract', async ({ gm }) => {
  const seen = await gm.page.evaluate(async () => ({
    node: ['require', 'process'].filter((name) => name in window),
    bridge: Object.keys(window.shirma).sort(),
    protocol: location.protocol,
    replies: await Promise.all([
      window.shirma.request('constructor', {}),
      window.shirma.request('command', { command: { kind: 'add', template: 5 } }),
      window.shirma.request('openCampaign', { id: '../elsewhere' }),
    ]),
  }))
  expect(seen).toMatchObject({ node: [], bridge: ['listen', 'request', 'requestJson'], protocol: 'shirma:' })
  expect(seen.replies.map(({ reason }) => reason)).toEqual([
    'That request was not understood, and nothing was changed.',
    'That request was not understood, and nothing was changed.',
    'That campaign’s folder is no longer there.',
  ])
})

test('the language follows the system’s until one is picked @long', async ({ gm }) => {
  await gm.quit()
  await gm.start('ru_RU')
  await expect(gm.page.getByRole('heading', { name: 'Проклятый Мир' })).toBeVisible()
  expect(await gm.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('undo')!.label)).toBe(
    'Отменить',
  )
})
