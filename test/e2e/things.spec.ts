import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { HEIST } from '../campaign/table-game'
import { expect, test } from './console'
import { inspect } from './inspect'

test('a heist with clocks, a pushed pool, lists and a private hand @long', async ({ gm }) => {
  mkdirSync(join(gm.home, 'rulesets', 'heist'), { recursive: true })
  writeFileSync(join(gm.home, 'rulesets', 'heist', 'game.rules'), HEIST)
  await gm.restart()
  await gm.playDemo('Heist')
  const { page } = gm
  const opening = gm.app.waitForEvent('window')
  await gm.button('Players’ window').click()
  const players = await opening

  await gm.button('Put something on the scene').click()
  await page.getByRole('checkbox', { name: 'Keep it from the players' }).check()
  await gm.fill('Its name', 'Traitor')
  const clock = page.getByRole('slider', { name: 'Traitor' })
  await clock.locator('path').nth(1).click()
  await gm.button('More for Traitor').click()
  await gm.button('Tick').click()
  await expect(clock).toHaveAttribute('aria-valuenow', '3')
  await gm.button('Heat: more').click()
  await expect(players.getByRole('group', { name: 'Crew' })).toContainText('1/9')
  await expect(players.getByRole('main')).not.toContainText(/Traitor|Tick|Plot/)
  await gm.button('More for Traitor').click()
  await gm.button(/^Reveal “Traitor/).click()
  await expect(players.getByRole('meter', { name: 'Traitor' })).toHaveAttribute('aria-valuenow', '3')
  await page.keyboard.press('Escape')

  await gm.button('End encounter').click()
  await gm.select('Ann')
  await gm.actWithRealDice('Ann', 'Try')
  await gm.typeRoll('10 in all', '1 3 6 2 2 4 1 5 6 3')
  await gm.button('Yes').click()
  await gm.typeRoll('6 in all', '5 6 1 2 2 4')
  await expect(gm.log.locator('details').last()).toContainText(/Successes 3.*Base\s*1\s*3→5/s)

  await gm.actWithRealDice('Ann', 'Read the signs')
  for (const face of ['star+star', 'moon', 'cloud']) await gm.button(face).click()
  await gm.button(/^Accept/).click()
  await expect(gm.log.locator('details').last()).toContainText(/hit.*moon/s)

  await gm.plan('Ann', 'Take a card')
  await gm.button('Name the card').click()
  await gm.button('Joker').click()
  await expect(gm.card('Ann')).toContainText('Hand Joker')

  await gm.tab('Sheet')
  await page.getByRole('combobox', { name: 'Resists: add' }).selectOption('Cold')
  await expect(gm.button('Remove Cold')).toBeVisible()
  await page.getByRole('combobox', { name: 'Aim' }).selectOption('d12')
  await expect(players.getByRole('listitem', { name: 'Ann' })).toContainText('Aim d12')
  await expect(players.getByRole('listitem', { name: 'Ann' })).not.toContainText('Hand')
  await inspect(page, 'the board')
  await inspect(players, 'the players’ window')

  const before = await gm.everything()
  await gm.restart()
  await gm.log.waitFor()
  expect(await gm.everything()).toEqual(before)
})
