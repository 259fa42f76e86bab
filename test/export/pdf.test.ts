import { expect, it } from 'vitest'
import { TASKS } from '../../src/app/export/tasks'
import { partsOf, PDF_LIMITS } from '../../src/export/pdf'
import { Game } from '../campaign/game'
import { note } from '../campaign/reports'

const order = { format: 'pdf', range: { kind: 'all' }, reader: 'gm', brief: false, closing: false } as const

/** One real note, over and over. */
function logOf(length: number, text: string) {
  const game = note(new Game(), text)
  const read = new Set<number>()
  const entry = (id: number) => (read.add(id), { ...game.entries.at(-1)!, id })
  const page = (format = 'pdf', kind = 'all') =>
    TASKS.text(
      { ...game.context, entry },
      { ...game.campaign, logLength: length },
      { ...order, format, range: { kind } },
    )
  return { page, read }
}

it('takes a log up to the limit, and refuses a longer one without reading the rest of it', () => {
  expect(logOf(PDF_LIMITS.entries, 'Hay').page().match(/>Hay</g)).toHaveLength(PDF_LIMITS.entries)
  const { page, read } = logOf(1_000_000, 'Hay')
  expect(page).toThrow(/at most 20,000 entries.*game session.*HTML/)
  expect(read.size).toBe(0)
  expect(() => page('pdf', 'new')).toThrow('at most 20,000 entries')
  expect(read.size).toBeLessThan(PDF_LIMITS.entries + 10)
})

it('refuses a few entries with too much text, which HTML takes', () => {
  const { page } = logOf(170, 'x'.repeat(100_000))
  expect(page).toThrow('at most 16,000,000 characters')
  expect(page('html').length).toBeGreaterThan(17_000_000)
})

it('cuts a page into whole pages between entries, whatever the entries say', () => {
  const page = logOf(50, 'One\n<div>two</main> $& three').page()
  const body = (html: string) => /<main>(.*)<\/main>/s.exec(html)![1]!
  const parts = partsOf(page, 500)
  expect(parts.length).toBeGreaterThan(3)
  expect(parts.map(body).join('')).toBe(body(page))
  for (const part of parts) expect(part).toMatch(/^<!doctype.*<main>\n<div.*<\/div>\n?<\/main>.*<\/html>\n$/s)
  expect(partsOf(page)).toEqual([page])
})
