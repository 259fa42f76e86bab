import { expect, test, type Console } from './console'
import { inspect } from './inspect'

async function openPlayers(gm: Console) {
  const [players] = await Promise.all([gm.app.waitForEvent('window'), gm.button('Players’ window').click()])
  await players.getByRole('log').waitFor()
  return players
}

test('fifteen ghouls take their turns in three keys, as one step of undo', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await gm.command('ghoul x15')
  await expect(gm.button(/^Ghoul × 15/)).toBeVisible()
  await gm.page.keyboard.press('n')
  await expect(gm.page.getByRole('heading', { name: 'Barman' })).toBeVisible()
  await gm.page.keyboard.press('m')
  await expect(gm.button(/^Roll for all/)).toBeEnabled()
  await gm.page.keyboard.press('Enter')
  await expect(gm.log).toContainText(/Attack × \d+: what came of it/)
  await expect(gm.page.getByRole('banner')).toContainText('Round 2')
  await gm.page.keyboard.press('ControlOrMeta+z')
  await expect(gm.page.getByRole('banner')).toContainText('Round 1')
  await expect(gm.card('Marta')).toContainText('7/7')
})

test('picked cards act together on assigned targets, and a standing answer is asked for once', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.button('Next turn').click()
  await expect(gm.page.getByRole('heading', { name: 'Cult elder' })).toBeVisible()
  await gm.card('Novice').click({ modifiers: ['ControlOrMeta'] })
  for (const name of ['Cult elder', 'Novice'])
    await gm.page.getByRole('combobox', { name: `Target of ${name}` }).selectOption({ label: 'Pyotr' })
  await gm.button('Type the dice').click()
  await gm.page.getByLabel('Pyotr always answers this way').check()
  await gm.button('Do not defend').click()
  await gm.typeRoll('Cult elder · Attack', '90')
  await gm.typeRoll('Novice · Attack', '40')
  await gm.typeRoll('Damage', '3')
  await expect(gm.log).toContainText(/Melee × 2: what came of it\s*Pyotr: Health 14 → 11/)
  await expect(gm.page.getByRole('heading', { name: 'Doctor Vera' })).toBeVisible()
})

test('a fight needs no mouse', async ({ gm }) => {
  const { keyboard } = gm.page
  await gm.playDemo('Cursed World')
  await expect(gm.page.getByRole('radio', { name: 'Shoot' })).toBeChecked()
  await keyboard.press('ArrowRight')
  await expect(gm.page.getByRole('radio', { name: 'Novice' })).toBeChecked()
  await keyboard.press('Shift+Enter')
  await gm.typeRoll('Anna · Shot', '40')
  await gm.typeRoll('Damage', '2')
  await expect(gm.button(/^End turn ⏎/)).toBeVisible()
  await keyboard.press('Enter')

  await expect(gm.page.getByRole('heading', { name: 'Cult elder' })).toBeVisible()
  await keyboard.press('ControlOrMeta+k')
  await keyboard.type('mel')
  await expect(gm.page.getByRole('option', { name: /Melee/ })).toBeVisible()
  await keyboard.press('Tab')
  await keyboard.type('pyotr')
  await keyboard.press('Shift+Enter')
  await expect(gm.button('Do not defend')).toBeVisible()
  await keyboard.press('3')
  await gm.typeRoll('Cult elder · Attack', '90')
  await expect(gm.log).toContainText('Cult elder: Melee → Pyotr')

  await gm.command('damage novice 1')
  await expect(gm.card('Novice')).toContainText('7/10')
  // The R key, on a Russian layout.
  await gm.page.locator('body').dispatchEvent('keydown', { key: 'к', code: 'KeyR' })
  await expect(gm.card('Novice')).toContainText('6/10')
  await keyboard.press('e')
  await expect(gm.log).toContainText('The encounter ends')
  await keyboard.press('?')
  await expect(gm.page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Repeat the last action')
})

test('the players’ window gets no secret, even after a restart, and can send no command', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.command('shade x1 hidden')
  await gm.command('shade melee pyotr automatic !')
  await expect(gm.log).toContainText('Shade: Melee → Pyotr')
  await gm.page.keyboard.press('g')
  await gm.fill('Note', 'The miller lies')
  await expect(gm.log).toContainText('The miller lies')

  expect(await gm.saveLog()).toContain('- Not public:\n\nThe miller lies')

  await gm.restart()
  const players = await openPlayers(gm)
  await expect(gm.button('Players’ window')).not.toBeFocused()
  await expect(players.getByRole('log')).toContainText('Something: Melee → Pyotr')
  await expect(players.getByRole('listitem', { name: 'Novice' })).toHaveText(/^Novice\s*unhurt$/)
  const [sent, ...others] = await players.evaluate(() =>
    Promise.all([
      window.shirma.request('players', {}),
      window.shirma.request('view', {}),
      window.shirma.request('command', { command: { kind: 'undo' } }),
    ]),
  )
  expect(JSON.stringify(sent)).not.toMatch(/Shade|Cold touch|miller/)
  expect([sent, ...others].map(({ ok }) => ok)).toEqual([true, false, false])

  await gm.button('More for “The miller lies”').click()
  await gm.field('Rewrite the note').fill('The miller is dead')
  await gm.page.getByRole('dialog').getByRole('button', { name: 'Public' }).click()
  await expect(players.getByRole('log')).toContainText('The miller is dead')
})

test('an old entry is found, previewed and struck out', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.quickDamage('Pyotr', '3')
  await gm.quickDamage('Novice', '2')
  await gm.page.keyboard.press('f')
  await gm.field('Search the log').fill('PYOTR health')
  await expect(gm.log.getByRole('article')).toHaveCount(1)
  await gm.button(/^More for “Damage → Pyotr/).click()
  await gm.button('Strike out…').click()
  await expect(gm.page.getByRole('dialog')).toContainText('Pyotr: Health 11 → 14')
  await expect(gm.page.locator('.card', { hasText: 'Pyotr' })).toContainText('11/14')
  await gm.button('Strike it out').click()
  await expect(gm.card('Pyotr')).toContainText('14/14')
  await expect(gm.card('Novice')).toContainText('8/10')
})

test('an encounter is prepared from the GM’s own template, and a turn is delayed', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.select('Novice')
  await gm.button('More for Novice').click()
  await gm.button('Keep as a template').click()
  await gm.button('End encounter').click()
  await gm.tab('Prepare')
  await gm.fill('Name a new encounter', 'The crypt')
  const crypt = gm.page.getByRole('article', { name: 'The crypt' })
  await gm.button('Add from the bestiary…').click()
  await gm.page.getByRole('dialog').getByRole('textbox').fill('novice')
  const found = gm.page.getByRole('dialog').getByRole('button', { name: 'Novice' })
  await expect(found).toHaveCount(2)
  await found.last().click()
  await gm.fill('Novice', '2')
  await crypt.getByRole('button', { name: 'Start' }).click()
  await expect(gm.card('Novice 3')).toBeVisible()

  await gm.button('Condition').click()
  await gm.field('How long').fill('2')
  await gm.fill('Find a condition, or name your own', 'Blinded')
  await expect(gm.page.getByRole('main')).toContainText(/Blinded\s*· 2 rounds left/)
  await gm.button('More for Anna').click()
  await gm.page.getByRole('dialog').getByRole('button', { name: 'Pyotr' }).click()
  await expect(gm.page.getByRole('heading', { name: 'Doctor Vera' })).toBeVisible()
})

test('campaigns are renamed, copied and trashed, and the window keeps its place and zoom', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('campaigns')!.click())
  await gm.button('More for The cellar of the mill').click()
  await gm.fill('Campaign name', 'Мельница')
  await gm.button('Make a copy').click()
  await expect(gm.page.getByRole('listitem')).toHaveText([/Мельница \(copy\)/, /Мельница/])
  await gm.button('More for Мельница').click()
  await gm.button('Move to the trash').click()
  await expect(gm.page.getByRole('listitem')).toHaveText([/Мельница \(copy\)/])
  await gm.button(/^Мельница \(copy\)/).click()
  await expect(gm.card('Anna')).toBeVisible()

  const place = { x: 40, y: 30, width: 1200, height: 700 }
  await gm.app.evaluate(({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0]!.setBounds(place), place)
  await gm.page.keyboard.press('ControlOrMeta+=')
  const shown = () =>
    gm.app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      return { ...window!.getBounds(), zoom: Math.round(window!.webContents.getZoomFactor() * 100) }
    })
  await expect.poll(shown).toEqual({ ...place, zoom: 110 })
  await gm.restart()
  await expect.poll(shown).toEqual({ ...place, zoom: 110 })
})

for (const theme of ['dark', 'light'])
  test(`every screen is accessible and fits, with a crowd and long names, in the ${theme} theme`, async ({ gm }) => {
    test.slow()
    const look = async (screen: string, open: () => Promise<unknown>, closes = false) => {
      await open()
      await inspect(gm.page, screen)
      if (closes) await gm.page.keyboard.press('Escape')
    }
    if (theme === 'light') await gm.button('Light theme').click()
    await look('home', () => expect(gm.page.locator('html')).toHaveAttribute('data-theme', theme))
    await gm.playDemo('Cursed World')
    await gm.command(`cultist x34 name="${'Brother of the Most Ancient and Terrible Order '.repeat(4)}"`)
    await gm.button(/^Brother .* × 34/).click()
    await expect(gm.page.getByRole('listitem')).toHaveCount(40)
    const conditions = 'prone grabbed disarmed defended fresh_injury major_wound stabilised temporary_madness bout'
    for (const condition of conditions.split(' ')) {
      await gm.command(`anna +${condition}`)
    }
    await look('conditions', () => gm.button('Condition').click(), true)
    for (const name of ['Blinded', 'Deafened', 'Soaked to the skin and shivering']) {
      await gm.button('Condition').click()
      await gm.fill('Find a condition, or name your own', name)
      await expect(gm.page.getByRole('dialog')).toBeHidden()
    }
    await gm.actWithRealDice('Anna', 'Melee', 'Novice')
    await look('a choice', () => gm.button('Do not defend').waitFor())
    await gm.button('Do not defend').click()
    await look('a roll', () => gm.field('What the dice show').waitFor())
    await gm.typeRoll('Attack', '30')
    await gm.typeRoll('Damage', '2')
    await look('actions', () => gm.log.getByRole('group').first().click())
    await look('adding', () => gm.button('Add').click(), true)
    await look('an entry’s menu', () => gm.button(/^More for “Anna: Melee/).click(), true)
    await look('shortcuts', () => gm.button('Keyboard shortcuts (?)').click(), true)
    await look('completion', () => gm.line.fill('anna m').then(() => gm.page.getByRole('listbox').waitFor()), true)
    await look('a mob', () => gm.select('Novice').then(() => gm.page.keyboard.press('m')))
    for (const tab of ['Sheet', 'Party', 'Prepare', 'Rules']) await look(tab, () => gm.tab(tab))
    await inspect(await openPlayers(gm), 'players')
  })
