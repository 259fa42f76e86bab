import { expect, test, type Console } from './console'

const NOTES = 400

const note = (gm: Console, number: number) => gm.log.getByText(new RegExp(`^Note ${number}\\b`))
const drawn = (gm: Console) => gm.log.getByRole('article').count()

async function scrollTo(gm: Console, number: number) {
  await gm.log.hover()
  await expect(async () => {
    await gm.page.mouse.wheel(0, -700)
    expect(await note(gm, number).count()).toBe(1)
  }).toPass({ intervals: [10], timeout: 60_000 })
  await note(gm, number).evaluate((line) => line.scrollIntoView({ block: 'center' }))
}

test('a long log draws only the pages in view, keeps them true, and returns to its newest entry @long', async ({
  gm,
}) => {
  await gm.newCampaign('Cursed World', 'Long')
  await gm.page.evaluate(async (count) => {
    for (let number = 1; number <= count; number++) {
      const text = `Note ${number} ${number % 2 ? 'odd' : 'even'}${'\nand on'.repeat(number % 3)}`
      await window.shirma.request('command', { command: { kind: 'note', text } })
    }
  }, NOTES)
  await gm.page.reload()
  await expect(note(gm, NOTES)).toBeInViewport()

  await scrollTo(gm, 5)
  await expect(note(gm, 5)).toBeInViewport()
  expect((await note(gm, 5).boundingBox())!.x).toBe((await note(gm, NOTES).boundingBox())!.x)
  expect(await drawn(gm)).toBeLessThanOrEqual(200)
  await expect(note(gm, 250)).toHaveCount(0)

  const entry = gm.log.getByRole('article').filter({ hasText: /Note 5\b/ })
  await entry.hover()
  await entry.getByRole('button', { name: /^More for/ }).click()
  const text = gm.page.getByRole('dialog').getByRole('textbox')
  await text.fill('Note 5 mended')
  await text.blur()
  await expect(gm.log.getByText('Note 5 mended')).toBeInViewport()
  await gm.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Export/ })
    .click()
  await expect(gm.page.getByRole('dialog').locator('option:checked', { hasText: 'Note 5 mended' })).toHaveCount(1)
  await gm.page.keyboard.press('Escape')
  await expect(gm.page.getByRole('dialog')).toBeHidden()
  await gm.page.keyboard.press('ControlOrMeta+z')
  await expect(gm.log.getByText('Note 5 odd')).toBeInViewport()

  await entry.hover()
  await entry.getByRole('button', { name: /^More for/ }).click()
  await gm.button('Strike out…').click()
  await gm.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Strike/ })
    .click()
  await expect(gm.log.locator('s', { hasText: 'Note 5 odd' })).toBeInViewport()
  await gm.button('Русский').click()
  await expect(gm.log.locator('s', { hasText: 'Note 5 odd' })).toBeInViewport()
  await gm.button('English').click()

  await gm.page.locator('.column-foot textarea').fill('Note 401')
  await gm.page.keyboard.press('Enter')
  await expect(note(gm, 401)).toBeInViewport()
  expect(await drawn(gm)).toBe(40)

  await gm.page.keyboard.press('Escape')
  await gm.page.keyboard.press('f')
  await gm.page.getByRole('search').getByRole('textbox').fill('even')
  await expect(note(gm, 401)).toHaveCount(0)
  await scrollTo(gm, 2)
  await expect(gm.log).not.toContainText('odd')
  await expect(gm.button('Show earlier')).toHaveCount(0)
})
