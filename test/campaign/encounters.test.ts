import { describe, expect, it } from 'vitest'
import { Game } from './game'

const acting = (game: Game) => game.board.cards.filter(({ turn }) => turn === 'acting').map(({ name }) => name)
const next = (game: Game) => game.do({ kind: 'endTurn', who: null })

function mob(game: Game, action: string, actors: string[], targets: string[], override = false) {
  return game.do({
    kind: 'mob',
    action,
    actors: actors.map(game.id),
    targets: targets.map(game.id),
    inputs: [],
    wholeTurns: true,
    override,
    realDice: true,
  })
}

describe('a mob', () => {
  it('spends every action, ends with a summary and the next turn, and is undone in one step', () => {
    const game = next(new Game('dusk-till-dawn'))
    const { state } = game.campaign
    const foes = ['Barman', 'Bouncer', 'Drummer', 'Dancer']
    mob(game, 'attack', foes, ['Marta', 'Padre', 'Marta', 'Padre']).reply([
      '6',
      '16',
      '16',
      ...Array<string>(7).fill('16'),
    ])
    expect(game.lastLines.slice(-4)).toEqual([
      'Attack × 8: what came of it',
      'Marta: Lives 7 → 6',
      'Round 2',
      'Turn: Humans',
    ])
    expect(game.undo().campaign.state).toEqual(state)
  })

  it('turns on the next target when one falls', () => {
    const game = new Game('dusk-till-dawn')
    mob(game, 'attack', ['Marta', 'Diego'], ['Bouncer', 'Drummer']).reply(['8', '8', '8', '8'])
    expect(game.marks('Bouncer')).toContain('down')
    mob(game, 'attack', ['Padre'], ['Barman']).reply(['3'])
    expect(game.lastLines.filter((line) => line.includes('→ Barman'))).toHaveLength(1)
  })

  it('does not go on attacking somebody whom it has just turned', () => {
    const game = next(new Game('dusk-till-dawn').edit('Marta', { kind: 'stat', id: 'lives', value: '1' }))
    mob(game, 'attack', ['Dancer', 'Bouncer'], ['Marta', 'Marta']).reply(['6', '16', '16'])
    expect([game.stat('Marta', 'lives'), game.campaign.waiting]).toEqual([2, []])
    expect(game.lastLines).toContain('Bouncer does nothing. No target is left.')
  })

  it('takes later places in a fixed order early, and nobody gets a second turn', () => {
    const game = next(new Game())
    mob(game, 'melee', ['Cult elder', 'Novice'], ['Pyotr', 'Pyotr']).reply(['none', '90', 'none', '90'])
    expect([acting(game), acting(next(game)), acting(next(game)), acting(next(game))].flat()).toEqual([
      'Doctor Vera',
      'Pyotr',
      'Drowned one',
      'Anna',
    ])
  })

  it('holds each of them to the turn before any acts, when they take one action each', () => {
    const game = new Game()
    const once = (override: boolean) =>
      game.do({
        kind: 'mob',
        action: 'melee',
        actors: ['Anna', 'Pyotr'].map(game.id),
        targets: ['Novice', 'Novice'].map(game.id),
        inputs: [],
        wholeTurns: false,
        override,
        realDice: true,
      })
    expect(() => once(false)).toThrow('It is not Pyotr’s turn.')
    expect(once(true).reply(['none', '100', 'none', '100']).lastLines).toContain(
      'Allowed by the GM. It is not Pyotr’s turn.',
    )
  })

  it('is refused when it is the turn of none of them, or none of them can do it', () => {
    expect(() => mob(new Game(), 'melee', ['Cult elder', 'Novice'], ['Anna', 'Anna'])).toThrow(
      'It is not Cult elder’s turn.',
    )
    expect(() => mob(next(new Game()), 'shoot', ['Cult elder', 'Novice'], ['Anna', 'Anna'])).toThrow(
      'needs a ranged weapon',
    )
  })
})

it('resumes a delayed turn later, without starting it again', () => {
  const game = new Game().edit('Anna', { kind: 'ownCondition', name: 'Blessed', lasts: { amount: '1', unit: 'round' } })
  game.do({ kind: 'delay', who: game.id('Anna'), after: game.id('Doctor Vera') })
  expect([acting(game), acting(next(game)), acting(next(game))].flat()).toEqual(['Cult elder', 'Doctor Vera', 'Anna'])
  expect(game.marks('Anna')).toEqual(['own.Blessed'])
  expect(() => game.do({ kind: 'delay', who: game.id('Anna'), after: game.id('Cult elder') })).toThrow(
    'no turn still to come',
  )
  expect(acting(next(game))).toEqual(['Pyotr'])
})

it('starts a prepared encounter of the GM’s own template, whole and unhurt, against the party', () => {
  const game = new Game().act(null, 'harm', ['Cult elder'], { amount: '2' })
  game.do({ kind: 'keepTemplate', who: game.id('Cult elder') }).do({ kind: 'endEncounter' })
  const members = [{ template: game.templates.at(-1)!.id, count: 2, hidden: true }]
  game
    .do({ kind: 'prepare', id: null, name: 'The crypt', members })
    .do({ kind: 'startPrepared', id: game.board.prepared[0]!.id })
  const fighters = game.board.cards.filter(({ turn }) => turn !== 'outside')
  expect(fighters.map(({ name }) => name)).toEqual(['Anna', 'Cult elder 2', 'Cult elder 3', 'Doctor Vera', 'Pyotr'])
  expect(fighters[1]).toMatchObject({ hidden: true, conditions: [], bars: [{ value: 12, max: 12 }], held: ['Knife'] })
})

it('holds 500 combatants and refuses one more', () => {
  const game = new Game().do({ kind: 'add', template: 'hound', count: 494 })
  expect(() => game.do({ kind: 'add', template: 'hound', count: 1 })).toThrow('the limit is 500')
})

it('has somebody who is dying outside a running encounter check as its rounds pass', () => {
  const game = new Game()
    .edit('Novice', { kind: 'gain', id: 'dying', note: '' })
    .edit('Novice', { kind: 'realDice', on: true })
  game.do({ kind: 'leave', who: game.id('Novice') })
  for (let turn = 0; turn < 5; turn++) next(game)
  expect(game.reply(['80']).marks('Novice')).toEqual(['dead'])
})

it('passes over one of a party who cannot take part', () => {
  const game = new Game().edit('Pyotr', { kind: 'gain', id: 'unconscious', note: '' })
  game.do({
    kind: 'act',
    action: 'horror',
    actors: ['Pyotr', 'Anna'].map(game.id),
    targets: [],
    inputs: [['loss', '1/1']],
    override: false,
    realDice: false,
  })
  expect([game.stat('Pyotr', 'san'), game.stat('Anna', 'san')]).toEqual([60, 59])
})

it('says what a pushed roll was against, and that a success fell short of its difficulty', () => {
  const game = new Game()
    .act('Anna', 'check', [], { stat: 'int', difficulty: 'hard' })
    .reply(['45', 'push', 'Again', '10'])
  expect(game.lastLines.join('\n')).toMatch(/success, but not enough \(hard[^]*Pushed roll: d100 = 10 against INT 60/)
})
