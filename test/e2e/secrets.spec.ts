import type { Page } from '@playwright/test'
import { expect, test, type Console } from './console'

async function openPlayers(gm: Console) {
  const opening = gm.app.waitForEvent('window')
  await gm.button('Players’ window').click()
  const players = await opening
  await players.getByRole('log').waitFor()
  return players
}

const sentTo = (players: Page) =>
  players.evaluate(async () => JSON.stringify(await window.shirma.request('players', {})))

async function copied(gm: Console) {
  await gm.page.keyboard.press('c')
  await gm.button('Copy the post').last().click()
  // With a private message still to copy, the dialog stays.
  const stays = gm.page.getByText('It counts as posted. ')
  await expect(gm.alert.filter({ hasText: 'Copied' }).or(stays)).toBeVisible()
  if (await stays.isVisible()) await gm.page.keyboard.press('Escape')
  return gm.app.evaluate(({ clipboard }) => clipboard.readText())
}

test('a bite stays a secret through a whole fight of From Dusk Till Dawn, until it is revealed', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  const players = await openPlayers(gm)
  const padre = players.getByRole('listitem', { name: 'Padre' })
  const nextSide = async (heading: string) => {
    await gm.page.keyboard.press('n')
    await expect(gm.log.getByRole('article').last()).toContainText(heading)
  }
  await nextSide('Turn: Bloodsuckers')
  await gm.rolling('bouncer attack padre', [
    ['Attack', '3'],
    ['Defence', '12'],
    ['Endurance', '9'],
  ])
  await expect(padre).toContainText('Infected')

  await gm.button(/^More for “Bouncer: Attack/).click()
  await gm.page.getByLabel('What to reveal or make secret').selectOption({ label: 'Padre: Infected' })
  await gm.page.getByRole('dialog').getByLabel('For: Padre').click()
  await gm.page.keyboard.press('Escape')
  await expect(padre).not.toContainText('Infected')

  await nextSide('Round 2')
  await expect(gm.card('Padre')).toContainText(/4\/5.*Infected.*players see Lives 5/s)
  await gm.rolling('padre attack dancer', [['Attack', '3']])
  await nextSide('Turn: Bloodsuckers')
  await gm.rolling('barman attack padre', [
    ['Attack', '6'],
    ['Defence', '13'],
    ['Endurance', '15'],
  ])
  await expect(players.getByRole('log')).toContainText('Padre: Lives 5 → 4')
  await nextSide('Round 3')
  for (const foe of ['barman', 'bouncer', 'drummer']) await gm.rolling(`padre attack ${foe} !`, [['Attack', '4']])
  await gm.button('End encounter').click()
  await expect(gm.page.getByRole('main')).toContainText('For: Padre')
  await gm.button(/It waits for the next fight/).click()
  await expect(players.getByRole('log')).toContainText('The encounter ends')
  await expect(padre).toContainText('4/5')
  expect((await sentTo(players)) + (await copied(gm))).not.toMatch(/nfect/)

  await gm
    .card('Padre')
    .getByRole('button', { name: /players see/ })
    .click()
  await gm.button('Reveal “Infected”').click()
  await expect(padre).toContainText(/2\/5.*Infected/s)
  await expect(players.getByRole('log')).toContainText(/ends.*It comes to light.*Padre: Infected.*Padre: Lives 4 → 2/s)
})

test('a lowered Sanity stays a secret through a whole fight of Cursed World, and the switch outlasts a restart', async ({
  gm,
}) => {
  await gm.playDemo('Cursed World')
  await gm.page.keyboard.press('g')
  const bar = gm.page.getByRole('status').filter({ hasText: 'Secret: only you' })
  await expect(bar).toBeVisible()
  await gm.restart()
  await gm.command('anna san=43')
  await expect(gm.card('Anna')).toContainText('players see Sanity 60')
  await gm.button(/^Back to public/).click()

  const players = await openPlayers(gm)
  await gm.rolling('anna horror 1/2', [['Sanity check', '50']])
  await expect(gm.log).toContainText(/Players are told: .*against Sanity 60.*would have come out otherwise/s)
  await expect(players.getByRole('log')).toContainText(/against Sanity 60.*Sanity 60 → 58/s)
  for (const foe of ['Cult elder', 'Novice', 'Drowned one']) {
    await gm.rolling(`anna shoot ${foe} !`, [['Shot', '1']])
    await gm.quickDamage(foe, '30')
    await expect(players.getByRole('log')).toContainText(new RegExp(`${foe} (dies|is killed)`))
  }
  await expect(players.getByRole('listitem', { name: 'Fallen × 3' })).toBeVisible()
  await gm.button('End encounter').click()
  await expect(players.getByRole('log')).toContainText('The encounter ends')
  expect((await sentTo(players)) + (await copied(gm))).not.toMatch(/\b4[13]\b/)
})

test('a slip that was copied and undone is asked about, and is in no later post', async ({ gm }) => {
  await gm.playDemo('Cursed World')
  await gm.fill('Note', 'The butler did it')
  await gm.page.keyboard.press('Escape')
  expect(await copied(gm)).toContain('butler')
  await gm.page.keyboard.press('ControlOrMeta+z')
  await expect(gm.log).toContainText('undone')
  await gm.page.keyboard.press('c')
  await gm.button('No: copy it all afresh').click()
  await gm.button('Copy the post').click()
  await expect.poll(() => gm.app.evaluate(({ clipboard }) => clipboard.readText())).not.toMatch(/butler|Corrections/)
})
