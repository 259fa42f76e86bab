import { expect, test, type Console } from './console'

// The pictures in the docs: `npm run screenshots` takes them anew.

async function take({ page }: Pick<Console, 'page'>, name: string) {
  await page.mouse.move(0, 0)
  // The odds come after the board.
  await page.waitForTimeout(1500)
  await page.screenshot({ path: `docs/images/${name}.png` })
}

const dialogOf = (gm: Console) => gm.page.getByRole('dialog')

test('a fight', async ({ gm }) => {
  const { keyboard } = gm.page
  await gm.playDemo('Cursed World')
  await gm.rolling('anna shoot cult elder', [
    ['Shot', '28'],
    ['Damage', '3'],
  ])
  await gm.button('Next turn').click()
  await gm.actWithRealDice('Cult elder', 'Melee', 'Pyotr')
  await gm.button(/^Counter/).click()
  await gm.typeRoll('Attack', '47')
  await gm.typeRoll('Counter', '76')
  await take(gm, 'question')
  await keyboard.press('1')
  await gm.typeRoll('Damage', '4')
  await gm.button('Next turn').click()
  await gm.plan('Doctor Vera', 'Melee', 'Cult elder')
  await take(gm, 'board')
  await keyboard.press('o')
  await take(gm, 'odds')
  const [page] = await Promise.all([gm.app.waitForEvent('window'), gm.button('Players’ window').click()])
  await page.getByRole('log').waitFor()
  await take({ page }, 'players')
})

test('a mob, a sheet and a forecast', async ({ gm }) => {
  const { keyboard } = gm.page
  await gm.playDemo('From Dusk Till Dawn')
  await gm.rolling('marta attack barman', [['Attack', '10']])
  await gm.tab('Sheet')
  await take(gm, 'sheet')
  await gm.tab('Actions')
  await keyboard.press('b')
  await expect(gm.button('Other dice')).toBeVisible({ timeout: 60_000 })
  await take(gm, 'forecast')
  await keyboard.press('Escape')
  await gm.command('ghoul x6')
  await gm.button('Next side').click()
  await expect(gm.page.getByRole('heading', { name: 'Barman' })).toBeVisible()
  await keyboard.press('m')
  await take(gm, 'mob')
})

test('a secret', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await gm.button('Next side').click()
  await gm.rolling('bouncer attack padre', [
    ['Attack', '3'],
    ['Defence', '12'],
    ['Endurance', '9'],
  ])
  await gm.button(/^More for “Bouncer: Attack/).click()
  await gm.page.getByLabel('What to reveal or make secret').selectOption({ label: 'Padre: Infected' })
  await dialogOf(gm).getByLabel('For: Padre').click()
  await gm.page.keyboard.press('Escape')
  await gm.button('Next side').click()
  await gm
    .card('Padre')
    .getByText(/players see/)
    .click()
  await take(gm, 'secrets')
})

test('the Russian board', async ({ gm }) => {
  await gm.quit()
  await gm.start('ru_RU')
  await gm.playDemo('От заката до рассвета')
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText('Марта: Атака')
  await take(gm, 'board-ru')
})

test('a post', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await gm.playByPost()
  const post =
    'I go for the barman.\n1) 3D6: (4 + 3 + 1) = 8 # attacking the barman\n2) 3D6: (6 + 6 + 5) = 17 # attacking the dancer'
  await gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), post)
  await gm.page.keyboard.press('ControlOrMeta+v')
  await expect(dialogOf(gm).getByRole('checkbox').first()).toBeChecked()
  await gm.page.keyboard.press('Enter')
  await expect(dialogOf(gm)).toBeHidden()
  for (const target of ['Barman', 'Dancer']) {
    await gm.page.keyboard.press('Enter')
    await expect(gm.log).toContainText(`Attack → ${target}`)
  }
  await gm.button('Next side').click()
  await gm.rolling('bouncer attack padre', [['Attack', '7']])
  await gm.page.keyboard.press('ControlOrMeta+Shift+C')
  await take(gm, 'post')
})

test('the notebook and the rulebook', async ({ gm }) => {
  await gm.button('Scenario: The Last Ferry').click()
  await gm.page
    .getByRole('region', { name: 'Notebook' })
    .getByRole('button', { name: 'Start here', exact: true })
    .click()
  await take(gm, 'notebook')
  await gm.log.focus()
  await gm.page.keyboard.press('j')
  await gm.tab('Rules')
  await gm.page.getByRole('main').getByText('Healing', { exact: true }).click()
  await take(gm, 'rulebook')
})

test('a stat block and a fair fight', async ({ gm }) => {
  await gm.playDemo('Fifth Edition')
  const block = `Mire Hound\nLarge beast\nArmor Class 14\nHit Points 45 (6d10 + 12)\nSpeed 40 ft.\nSTR 18 DEX 12 CON 15 INT 3 WIS 13 CHA 7\nActions
Bite. Melee Weapon Attack: +6 to hit, one target. Hit: 11 (2d6 + 4) piercing damage, and the hound howls.`
  await gm.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), block)
  await gm.page.keyboard.press('ControlOrMeta+v')
  await take(gm, 'stat-block')
  await gm.page.keyboard.press('Escape')
  await gm.tab('Prepare')
  await gm.fill('Name a new encounter', 'The road')
  await gm.button('Make it fair').click()
  await expect(dialogOf(gm).getByRole('status')).toContainText('Tried', { timeout: 200_000 })
  await take(gm, 'fair')
})

test('the workshop', async ({ gm }) => {
  await gm.button(/^Workshop/).click()
  await gm.page
    .getByRole('article', { name: 'Cursed World', exact: true })
    .getByRole('button', { name: 'New add-on' })
    .click()
  const editor = gm.page.locator('.cm-content')
  await editor.press('ControlOrMeta+End')
  await gm.page.keyboard.insertText(`
replace action shoot "Shoot" on target {
  costs 1 action
  input extra
  input surprise
  let dice = extra + surprise_dice(surprise)
  let result = if surprise is automatic then won
    else unopposed(actor rolls percentile(actor.dex + 10, dice) for "Shot")
  if result >= won { strike(actor, target, actor.weapon, result) }
}`)
  await gm.page.keyboard.press('ArrowUp')
  await gm.page.waitForTimeout(3000)
  await take(gm, 'workshop')
  await gm.button('Balance').click()
  await gm.page.waitForTimeout(3000)
  await take(gm, 'balance')
})
