import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

/** Nothing serious for axe, and nothing that runs off the side. */
export async function inspect(page: Page, screen: string) {
  await page.evaluate(axe.source)
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run()
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    const wide = [...document.querySelectorAll('body, header, .column, .scroll, .column-head, .column-foot')].filter(
      (box) => box.scrollWidth > box.clientWidth + 1,
    )
    return [
      ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
      ...wide.map((box) => `overflows: ${box.className}`),
    ]
  })
  expect.soft(found, screen).toEqual([])
}
