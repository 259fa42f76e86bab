import { expect, it } from 'vitest'
import { logView } from '../../src/views/gm/log'
import { Game } from './game'
import { randomPlay } from './random-play'
import { note } from './reports'

it('finds what a fresh search would, as the log grows, is amended and is undone', () => {
  const game = new Game()
  const play = randomPlay(game, 2)
  for (let count = 1; count <= 80; count++) {
    if (count % 5 === 0) note(game, 'Anna’s lamp')
    if (count % 10 === 0) game.do({ kind: 'rewrite', entry: game.entries.length, text: 'Dark' })
    if (count % 15 === 0) game.undo()
    const reading = { count: 6, search: 'anna'.slice(0, 2 + (Math.floor(count / 9) % 3)), only: 'all' } as const
    const fresh = { ...game.context, entry: (id: number) => game.context.entry(id) }
    expect(logView(game.context, game.campaign, reading)).toEqual(logView(fresh, game.campaign, reading))
    play()
  }
})

it('reads a long log a stretch at a time, and no entry twice', () => {
  const game = note(new Game(), 'Needle')
  for (let count = 0; count < 98; count++) note(game, 'Hay')
  const read: number[] = []
  const context = { ...game.context, entry: (id: number) => game.entries[read[read.push(id) - 1]! - 1]! }
  const view = (search: string) => logView(context, game.campaign, { count: 5, search, only: 'all', stride: 60 })
  expect(view('need')).toMatchObject({ searching: true, entries: [] })
  expect(view('needle')).toMatchObject({ searching: false, entries: [{ id: 2 }] })
  note(game, 'Another needle')
  expect(view('needle').entries).toHaveLength(2)
  expect(read).toHaveLength(101)
})
