import { expect, test } from './console'

test('the d20 game: rolled initiative, a saving throw, a timed spell and a critical hit with advantage', async ({
  gm,
}) => {
  const turnOf = async (name: string) => {
    const turns = gm.log.getByText(/’s turn$/)
    while ((await turns.last().innerText()) !== `${name}’s turn`) {
      const last = await turns.last().innerText()
      await gm.button('Next turn').click()
      await expect(turns.last()).not.toHaveText(last)
    }
  }
  await gm.playDemo('Lantern and Blade')
  await expect(gm.log).toContainText('Ilse · Initiative')

  await turnOf('Ilse')
  await gm.actWithRealDice('Ilse', 'Hold', 'Grum')
  await gm.typeRoll('Grum · Saving throw (Wits)', '5')
  await expect(gm.card('Grum')).toContainText('Held')
  await expect(gm.card('Ilse')).toContainText('Spells 2')

  await gm.select('Brand')
  await gm.actWithRealDice('Brand', 'Attack', 'Grum')
  await gm.typeRoll('2d20kh1+5', '3 20')
  await gm.typeRoll('1d8+1d8+3', '12')
  await expect(gm.log).toContainText('critical hit')
  await expect(gm.card('Grum')).toContainText('20/32')
})

test('the dice pool game: anyone goes next, a partial success has a price, and stress runs over', async ({ gm }) => {
  await gm.playDemo('Night Job')
  await gm.select('The Count')
  await gm.actWithRealDice('The Count', 'Overcome', 'Polkan')
  await gm.typeRoll('4d6cs>=5', '6 2 4 1')
  await gm.page.getByRole('button', { name: /Nerves/ }).click()
  await expect(gm.log).toContainText('partial success')
  await expect(gm.card('Polkan')).toContainText('2/3')
  await expect(gm.card('The Count')).toContainText('5/8')

  await gm.select('Inspector Stolz')
  await gm.actWithRealDice('Inspector Stolz', 'Close in', 'The Count')
  await gm.typeRoll('The Count · Resisting', '0')
  await expect(gm.card('The Count')).toContainText('Cracked')
})
