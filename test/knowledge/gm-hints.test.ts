import { expect, it } from 'vitest'
import { factOf } from '../../src/engine/facts'
import { boardView } from '../../src/views/gm/board'
import { Game } from '../campaign/game'
import { exported, harm, seen } from '../campaign/reports'
import { cardOf, gmCardOf, set } from './cave'

const lastLines = (game: Game) =>
  boardView(game.context, game.campaign, { count: 1, search: '', only: 'all' }).log.entries[0]!.lines
const conditions = (game: Game) => cardOf(game, 'Anna').conditions.map(({ label }) => label)

it('tells what would have happened either way, and the rest with the secret that caused it', () => {
  const game = set(new Game(), 'Anna', 'san', 43)
  game.act('Anna', 'horror', [], { loss: '1/1d4' }).reply(['50', '2'])
  game.act('Anna', 'horror', [], { loss: '1/1d10' }).reply(['90', '7', '20'])
  expect(conditions(game)).toEqual(['Bout of madness'])
  game.do({ kind: 'reveal', secret: { fact: factOf(game.id('Anna'), 'values', 'san') }, to: 'all' })
  expect([conditions(game), gmCardOf(game, 'Anna').secrets]).toEqual([['Bout of madness', 'Permanent madness'], []])
})

it('never says that the players were told a foe’s number', () => {
  const game = harm(set(new Game(), 'Cult elder', 'hp', 4), 'Cult elder', 1, 'all')
  expect(lastLines(game).flatMap(({ seems }) => seems ?? [])).toEqual([])
  expect(gmCardOf(game, 'Cult elder').secrets).toMatchObject([{ truth: 'Health: 3', seen: 'hurt' }])
})

it('shows the GM how a hidden foe’s attack is told', () => {
  const game = new Game()
  game.do({ kind: 'hide', who: game.id('Novice'), hidden: true })
  game.act('Novice', 'melee', ['Pyotr'], {}, true).reply(['dodge', '99', '20'])
  const lines = lastLines(game)
  expect(lines[0]!.seems).toBe('Something: Melee → Pyotr')
  expect(lines.find(({ text }) => text.startsWith('Novice, Attack'))!.audience).toBe('gm')
})

it('shows somebody as acting all through a round with a hidden character in it', () => {
  for (const name of ['Novice', 'Anna', 'Drowned one']) {
    const game = new Game()
    game.do({ kind: 'hide', who: game.id(name), hidden: true })
    for (let turn = 0; turn < 7; turn++, game.do({ kind: 'endTurn', who: null }))
      expect(seen(game).cards.filter((card) => card.turn === 'acting')).toHaveLength(1)
  }
})

it('says once that somebody has gone, when that comes to light', () => {
  const game = new Game()
  game.do({ kind: 'remove', who: game.id('Novice'), audience: 'gm' })
  game.do({ kind: 'reveal', secret: { entry: 2 }, to: 'all' })
  expect(exported(game).match(/Novice is removed/g)).toHaveLength(1)
})
