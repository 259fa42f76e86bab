import { expect, test } from './console'

test('a fight from a bought character to infection, turning, a restart and a saved log', async ({ gm }) => {
  await gm.newCampaign('From Dusk Till Dawn', 'Last orders')
  await gm.add('Human')
  const points = gm.page.getByRole('status', { name: 'Points' })
  await gm.fill('Name', 'Kate')
  await gm.fill('Dexterity', '2')
  await gm.fill('Improvised weapons', '2')
  await expect(points).toContainText('30 of 60 left')
  await gm.page.getByRole('checkbox', { name: 'Faith' }).click()
  await expect(gm.page.getByText('Faith is not taken until')).toBeVisible()
  await gm.fill('Where does this faith come from?', 'A preacher’s daughter')
  await gm.button('Add item').click()
  await gm.button(/^Stake/).click()
  await expect(points).toContainText('13 of 60 left')
  await gm.fill('Mind', '2')
  await expect(points).toContainText('7 over the budget of 60')
  await gm.add('Ghoul', 2)
  await gm.add('Vampire')
  await gm.startEncounter()

  await gm.actWithRealDice('Kate', 'Attack', 'Ghoul 1')
  await gm.typeRoll('against 14', '1 1 2')
  await expect(gm.card('Ghoul 1')).toContainText('Destroyed')
  await gm.plan('Kate', 'Ward')
  await gm.button(/^Do it/).click()
  await expect(gm.card('Kate')).toContainText('Warding')
  await gm.button(/^End turn/).click()

  // Within a side anyone may go next.
  await gm.select('Vampire')
  await gm.actWithRealDice('Vampire', 'Attack', 'Kate')
  await gm.typeRoll('Warding −3', '4')
  await gm.typeRoll('Kate · Defence', '9')
  await gm.typeRoll('Kate · Endurance', '15')
  await expect(gm.card('Kate')).toContainText('4/5')
  await expect(gm.card('Kate')).toContainText('Infected')

  const bite = gm.log.getByRole('group').filter({ hasText: 'Vampire · Attack' })
  await bite.click()
  await expect(bite.getByText('Warding −3')).toBeVisible()
  await expect(bite).toContainText(/Target 10:\s*base 10\s*Dexterity \+2\s*Brawl \+1/)
  await bite.getByText('Vampire · Attack').click()

  await gm.quickDamage('Ghoul 2', '2')
  await expect(gm.card('Ghoul 2')).toContainText('Down')
  await gm.quickDamage('Kate', '3')
  await gm.button('Next side').click()
  await expect(gm.card('Kate')).toContainText('Turned')
  await expect(gm.card('Kate')).toContainText('2/2')

  await gm.button('End encounter').click()
  await gm.button('Finish them off').click()
  await expect(gm.button('Fallen × 2')).toBeVisible()
  await expect(gm.log).toContainText('Ghoul 2: Destroyed')

  const before = await gm.everything()
  await gm.restart()
  expect(await gm.everything()).toEqual(before)

  const markdown = await gm.saveLog()
  expect(markdown).toContain(
    'Kate, Attack (Stake): 3d6 \\[1 1 2\\] = 4 against 14 (10 + Dexterity 2 + Improvised weapons 2)',
  )
  expect(markdown).toContain('Kate: Infected')
  expect(markdown).toContain('Kate rises as a ghoul.')
})

test('ammunition runs out, and a house rule is logged and undone', async ({ gm }) => {
  await gm.playDemo('From Dusk Till Dawn')
  await gm.select('Diego')
  for (const left of ['1/2', '0/2']) {
    await gm.actWithRealDice('Diego', 'Attack', 'Dancer')
    await gm.typeRoll('Attack (Shotgun)', '16')
    await expect(gm.card('Diego')).toContainText(`Shotgun ${left}`)
  }
  await expect(gm.page.getByRole('radio', { name: 'Reload' })).toBeChecked()
  await gm.button('More').click()
  await gm.plan('Diego', 'Attack')
  await expect(gm.page.getByRole('main')).toContainText('Shotgun is empty')
  await gm.plan('Diego', 'Reload')
  await gm.button('Do it anyway').click()
  await expect(gm.card('Diego')).toContainText('Shotgun 2/2')
  await expect(gm.log).toContainText('Allowed by the GM. Diego has no actions left this turn.')

  await gm.tab('Rules')
  await gm.page.getByRole('radio', { name: 'Options' }).click()
  const rule = gm.page.getByLabel('Bloodsuckers defend too')
  await rule.check()
  await expect(gm.log).toContainText('Bloodsuckers defend too: no → yes')
  await gm.button(/^Undo/).click()
  await expect(rule).not.toBeChecked()
})
