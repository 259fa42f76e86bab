import { expect, it } from 'vitest'
import { logPage } from '../../src/views/gm/log'
import { Game } from './game'
import { randomPlay } from './random-play'
import { note } from './reports'

it.each([
  ['', 'all'],
  ['lamp', 'all'],
  ['', 'secrets'],
] as const)('cuts the log into pages that stay true as it is amended and undone: "%s", %s', (search, only) => {
  const game = new Game()
  const play = randomPlay(game, 3)
  for (let count = 0; count < 20; count++) play()
  const entry = (id: number) => game.entries[id - 1]!
  const notes: number[] = []
  for (let step = 1; step <= 60; step++) {
    if (step % 2 === 1) notes.push(note(game, `Lamp ${step}`).entries.length)
    if (step % 12 === 0) game.do({ kind: 'rewrite', entry: notes.shift()!, text: 'Dark' })
    if (step % 12 === 4) game.do({ kind: 'conceal', entry: notes.shift()!, to: 'gm' })
    if (step % 12 === 8) game.do({ kind: 'strike', entry: notes.shift()! })
    if (step % 12 === 9) {
      notes.pop()
      game.undo().undo()
    }
    const context = { ...game.context, entry, language: step % 25 < 20 ? 'en' : 'ru' } as const
    const fresh = { ...context, entry: (id: number) => entry(id) }
    const whole = logPage(fresh, game.campaign, { search, only, count: Infinity }).entries
    const page = (more: object) => logPage(context, game.campaign, { search, only, count: 4, ...more })
    const pages = [page({})]
    while (pages[0]!.hasEarlier) pages.unshift(page({ before: pages[0]!.entries[0]!.id }))
    expect(pages.flatMap(({ entries }) => entries)).toEqual(whole)
    expect(page({ from: 5, before: 20, count: Infinity }).entries).toEqual(whole.filter(({ id }) => id >= 5 && id < 20))
  }
})

it('reads no more for a page far back than for a near one, and none of them for the newest', () => {
  const game = new Game()
  for (let count = 0; count < 1000; count++) note(game, 'Hay')
  let reads = 0
  const context = { ...game.context, entry: (id: number) => (reads++, game.entries[id - 1]!) }
  const readsFor = (before?: number) => {
    reads = 0
    logPage(context, game.campaign, { search: '', only: 'all', count: 40, ...(before && { before }) })
    return reads
  }
  const newest = readsFor()
  const earlier = Array.from({ length: 23 }, (_, page) => readsFor(960 - 40 * page))
  expect(new Set(earlier.slice(1))).toEqual(new Set([40]))
  expect(readsFor()).toBe(newest)
})
