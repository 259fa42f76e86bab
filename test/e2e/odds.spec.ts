import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './console'
import { inspect } from './inspect'

test('the odds follow the target and the modifiers, and stand beside each answer', async ({ gm }) => {
  const { page } = gm
  const odds = page.getByRole('region', { name: 'Odds' })
  await gm.playDemo('Cursed World')
  await gm.plan('Anna', 'Shoot', 'Novice')
  await expect(odds).toContainText(/Shot: success\s64%\s*Novice:\s+chance to lose Health\s64%\s*Major wound\s43%/)
  await gm.plan('Anna', 'Shoot', 'Drowned one')
  await expect(odds).toContainText(/Drowned one:\s+chance to lose Health\s59%/)
  await page.getByRole('button', { name: /^Bonus dice.*more$/ }).click()
  await expect(odds).toContainText(/Shot: success\s87%/)
  await page.keyboard.press('o')
  await expect(odds.getByRole('img', { name: /^Health\. −1: / })).toBeVisible()
  await expect(odds).toContainText('A second chance? — Accept the roll')
  await inspect(page, 'the odds in detail')

  await gm.actWithRealDice('Anna', 'Melee', 'Novice')
  await expect(gm.button('Do not defend')).toHaveAccessibleDescription(/Novice:\s+chance to lose Health\s+44%/)
  await expect(gm.button(/^Counter/)).toHaveAccessibleDescription(/Anna:\s+chance to lose Health/)

  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.insertText('3d6')
  await expect(odds).toContainText(/mean 10\.5.*at most 11: 62\.5%\s*at least 11: 50%/)
  await page.keyboard.insertText(' >= 12')
  await expect(odds).toContainText('3d6 ≥ 12: 37.5%')
  await inspect(page, 'the chart of some dice')
  await gm.line.fill('1000d10000')
  await expect(odds).toContainText('An estimate from', { timeout: 60_000 })
})

test('a forecast repeats for its seed, can be stopped, and leaves the campaign as it was @long', async ({ gm }) => {
  const { page } = gm
  const dialog = page.getByRole('dialog', { name: 'Forecast' })
  const saved = () => {
    const [id] = readdirSync(join(gm.home, 'campaigns'))
    return readFileSync(join(gm.home, 'campaigns', id, 'campaign.json'), 'utf8')
  }
  const thousand = async () => {
    await dialog.getByRole('radio', { name: '1,000' }).check()
    await expect(gm.button('Other dice')).toBeVisible({ timeout: 60_000 })
    await expect(dialog.getByRole('status')).toHaveText('Fought: 1,000')
    return dialog.getByRole('region', { name: 'Chance of going down' }).innerText()
  }
  await gm.playDemo('From Dusk Till Dawn')
  const before = saved()
  await page.keyboard.press('b')
  const first = await thousand()
  await expect(dialog.getByRole('region', { name: 'Who wins' })).toContainText(/Humans.*%.*±.*Bloodsuckers/)
  await expect(dialog).toContainText(/reload/i)
  await inspect(page, 'a forecast')

  await dialog.getByRole('radio', { name: '100,000' }).check()
  await expect(dialog.getByRole('progressbar')).toBeVisible()
  await gm.button('Stop').click()
  await expect(gm.button('Other dice')).toBeVisible()
  await expect(dialog.getByRole('status')).not.toHaveText('Fought: 100,000')
  expect(await thousand()).toBe(first)
  await gm.button('Other dice').click()
  expect(await thousand()).not.toBe(first)
  expect(saved()).toBe(before)
})

test('a command, the next action and its odds take one request and one notice', async ({ gm }) => {
  const { page } = gm
  const odds = page.getByRole('region', { name: 'Odds' })
  await gm.playDemo('Cursed World')
  await expect(odds).toHaveAttribute('aria-busy', 'false')
  await gm.app.evaluate(({ ipcMain, BrowserWindow }) => {
    const messages = (globalThis.messages = [])
    // Electron has no public way to watch a channel that is already handled.
    const gate = ipcMain._invokeHandlers.get('shirma:request')
    ipcMain._invokeHandlers.set(
      'shirma:request',
      (event, name, ...rest) => (messages.push(name), gate(event, name, ...rest)),
    )
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const send = webContents.send.bind(webContents)
    webContents.send = (channel, notice) => (messages.push(`notice ${notice.kind}`), send(channel, notice))
  })
  const heading = page.getByRole('main').getByRole('heading', { level: 2 })

  // The turn passes to another character, and then back by undo.
  for (const key of ['n', 'n', 'ControlOrMeta+z']) {
    const actor = await heading.innerText()
    await page.keyboard.press(key)
    await expect(heading).not.toHaveText(actor)
    await expect(odds).toHaveAttribute('aria-busy', 'false')
    expect(await gm.app.evaluate(() => globalThis.messages.splice(0))).toEqual(['command', 'notice actionOdds'])
  }

  // The same character stays on show, with other odds.
  await gm.quickDamage('Anna', '1')
  await expect(odds).toHaveAttribute('aria-busy', 'false')
  expect(await gm.app.evaluate(() => globalThis.messages)).toEqual(['command', 'notice actionOdds'])
})
