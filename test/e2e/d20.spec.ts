import { expect, test, type Console } from './console'
import { inspect } from './inspect'

const dialogOf = (gm: Console) => gm.page.getByRole('dialog')

test('any game is typed in and fought, with typed and rolled initiative', async ({ gm }) => {
  const last = await gm.page.getByRole('article').last().boundingBox()
  expect(last!.y + last!.height).toBeLessThanOrEqual(await gm.page.evaluate(() => innerHeight))
  await expect(gm.page.getByRole('article').nth(1)).toContainText('From Dusk Till Dawn')
  await inspect(gm.page, 'welcome')
  await gm.newCampaign('Any Game', 'Tonight')
  await gm.button('Type or paste…').first().click()
  await gm.page.keyboard.insertText(
    'Anna party hp 24 ac 16 Sword 1d20+30 1d4+9\nBob party\nCy party\nDi party\nGoblin x4 hp 7 ac 15',
  )
  await expect(gm.button('Import 8')).toBeEnabled()
  await inspect(gm.page, 'roster')
  await gm.page.keyboard.press('ControlOrMeta+Enter')
  await gm.button('Start encounter').click()
  await expect(gm.field('Initiative: Anna')).toBeFocused()
  for (const key of ['2', '5', 'Tab', '7']) await gm.page.keyboard.press(key)
  await expect(gm.field('Initiative: Bob')).toHaveValue('7')
  await inspect(gm.page, 'initiative')
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.getByRole('radio', { name: 'Sword' })).toBeChecked()
  await gm.button(/^Roll/).click()
  await expect(gm.log).toContainText('goes down')
  await gm.card('Bob').getByTitle('Initiative').click()
  await dialogOf(gm).getByRole('textbox').fill('24')
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.getByRole('listitem').nth(1)).toContainText('Bob')
  await inspect(gm.page, 'any fight')
})

test('a pasted stat block plays, and a fight is made fair @long', async ({ gm }) => {
  await gm.playDemo('Fifth Edition')
  await inspect(gm.page, 'fifth')
  const block = `Mire Hound\nLarge beast\nArmor Class 14\nHit Points 45 (6d10 + 12)\nSpeed 40 ft.\nSTR 18 DEX 12 CON 15 INT 3 WIS 13 CHA 7\nActions
Bite. Melee Weapon Attack: +6 to hit, one target. Hit: 11 (2d6 + 4) piercing damage, and the hound howls.`
  await gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), block)
  await gm.page.keyboard.press('ControlOrMeta+v')
  await expect(dialogOf(gm).getByRole('article')).toContainText('Bite: …and the hound howls.')
  await inspect(gm.page, 'blocks')
  await gm.button('Import 1').click()
  await gm.select('Mire Hound')
  await expect(gm.page.getByRole('note')).toContainText('Speed 40 ft.')
  await expect(gm.page.getByRole('main')).toContainText('and the hound howls')
  await inspect(gm.page, 'hound')
  await gm.tab('Sheet')
  await gm.button('Add item').click()
  await gm.field('Find one, or name a new one').fill('bless')
  await inspect(gm.page, 'sheet')
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText('Mire Hound gains Bless')

  await gm.tab('Prepare')
  await gm.fill('Name a new encounter', 'Road')
  await gm.button('Make it fair').click()
  await gm.fill('Only foes that have these words', 'orc')
  await expect(dialogOf(gm).getByRole('status')).toContainText('Tried')
  await inspect(gm.page, 'fair')
  await dialogOf(gm).getByRole('row', { name: /× Orc/ }).getByRole('button').click()
  await expect(gm.page.getByRole('article', { name: 'Road' })).toContainText('Orc')
  await gm.button('Add from the bestiary…').click()
  await dialogOf(gm).getByRole('textbox').fill('skel')
  await gm.page.keyboard.press('Enter')
  await expect(gm.page.getByRole('article', { name: 'Road' })).toContainText('Skeleton')
  await inspect(gm.page, 'prepared')
})

test('the ticked targets are the targets, after an action on several; a roll is changed from the keyboard', async ({
  gm,
}) => {
  const ticked = () => gm.page.getByRole('group', { name: /^Target/ }).locator('input:checked')
  await gm.playDemo('Cursed World')
  await gm.rolling('anna shoot novice', [
    ['Shot', '28'],
    ['Damage', '3'],
  ])
  await gm.select('Drowned one')
  await gm.page.getByRole('radio', { name: /^Terrify/ }).check()
  const box = (name: string) => gm.page.getByRole('checkbox', { name, exact: true })
  await expect(box('Anna')).toBeChecked()
  for (const name of ['Pyotr', 'Doctor Vera']) await box(name).check()
  await expect(box('Anna')).not.toBeChecked()
  await expect(ticked()).toHaveCount(2)
  await gm.page.getByRole('radio', { name: 'Melee', exact: true }).check()
  await expect(ticked()).toHaveCount(1)

  await gm.button(/^More for “Anna: Shoot/).click()
  await gm.button('Change a roll…').click()
  await expect(dialogOf(gm).getByRole('button', { name: /28/ })).toBeFocused()
  await gm.page.keyboard.press('Enter')
  await expect(dialogOf(gm).getByRole('textbox')).toBeFocused()
  await gm.page.keyboard.type('99')
  await gm.page.keyboard.press('Enter')
  await expect(gm.button('Accept the roll')).toBeFocused()
  await gm.page.keyboard.press('Enter')
  await expect(dialogOf(gm)).toContainText('Anna misses')
})
