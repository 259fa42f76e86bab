import { describe, expect, it } from 'vitest'
import type { LogRange } from '../../src/campaign/chronicle'
import { commit } from '../../src/campaign/history'
import { numbersOf } from '../../src/export/outline'
import { reportFor } from '../../src/views/readers'
import { Game } from './game'
import { exported, harm, note, report } from './reports'

const texts = (game: Game, range: LogRange) =>
  report(game, { range }).passages.flatMap(({ lines }) => lines.map(({ text }) => text))
const annasHealth = (game: Game, range: LogRange) => report(game, { range }).closing!.characters[0]!.bars[0]!.value
const start = (game: Game, name = '') => game.do({ kind: 'startSession', name: name })
const end = (game: Game) => game.do({ kind: 'endSession' })

function nextRound(game: Game) {
  const { round } = game.campaign.state.world.encounter!
  while (game.campaign.state.world.encounter!.round === round) game.do({ kind: 'endTurn', who: null })
  return game
}

describe('a range', () => {
  it('of this round starts at its heading, without what ended the round before', () => {
    const dazed = new Game().edit('Anna', {
      kind: 'ownCondition',
      name: 'Dazed',
      lasts: { amount: '6', unit: 'second' },
    })
    const game = note(nextRound(dazed), 'Rain')
    expect(texts(game, { kind: 'all' })).toContain('Anna: no longer Dazed')
    expect(texts(game, { kind: 'round' })).toEqual(['Round 2', 'Anna’s turn', 'Rain'])
  })

  it('of the last encounter ends with how it ended, foes and all', () => {
    const game = harm(note(harm(new Game(), 'Anna', 1).do({ kind: 'endEncounter' }), 'Later'), 'Anna', 2)
    expect(texts(game, { kind: 'encounter' }).at(-1)).toBe('The encounter ends')
    expect([annasHealth(game, { kind: 'encounter' }), annasHealth(game, { kind: 'all' })]).toEqual([11, 9])
    expect(report(game, { range: { kind: 'encounter' } }).closing!.characters).toHaveLength(6)
    expect(report(game).closing!.characters).toHaveLength(3)
  })

  it('of a selection leaves out what was undone or struck out, and ends as things stood then', () => {
    const game = harm(note(note(harm(new Game(), 'Anna', 1), 'Undone').undo(), 'Struck'), 'Anna', 2).do({
      kind: 'strike',
      entry: 5,
    })
    const range = { kind: 'entries', from: 3, to: 5 } as const
    expect([texts(game, range), annasHealth(game, range)]).toEqual([[], 11])
    expect(() => texts(game, { kind: 'entries', from: 5, to: 99 })).toThrow('between 1 and 7')
  })

  it('that the campaign has not had is refused', () => {
    const game = new Game().undo()
    expect(() => texts(game, { kind: 'round' })).toThrow('no encounter yet')
    expect(() => texts(game, { kind: 'session', number: null })).toThrow('No game session')
    expect(() => texts(game, { kind: 'copy', number: 1 })).toThrow('no copy number 1')
  })

  it('keeps the numbers of somebody who was in the party at the time', () => {
    const game = harm(new Game(), 'Anna', 1)
    game.do({ kind: 'remove', who: game.id('Anna') })
    expect(texts(game, { kind: 'all' })).toContain('Anna: Health 12 → 11')
  })
})

describe('a reader', () => {
  it('who plays one character gets that character’s secrets, and nobody else’s', () => {
    const game = new Game()
    note(note(note(game, 'For Anna', [game.id('Anna')]), 'For Pyotr', [game.id('Pyotr')]), 'For me', 'gm')
    const text = exported(game, { reader: { character: game.id('Anna') } })
    expect(text).toContain('Only for Anna:\n  For Anna')
    expect(text).not.toMatch(/For Pyotr|For me/)
    expect(exported(game, { reader: 'gm' })).toMatch(/Only for Pyotr:\n {2}For Pyotr\n\nNot public:\n {2}For me/)
  })

  it('among the players cannot count the secrets from the entries’ numbers', () => {
    const game = note(note(new Game(), 'Hush', 'gm'), 'Aloud')
    expect(report(game).passages.map(({ entry }) => entry)).toEqual([1, 2])
    expect(report(game, { reader: 'gm' }).passages.map(({ entry }) => entry)).toEqual([1, 2, 3])
  })

  it('can have it brief, and is still told what was rolled for', () => {
    const game = new Game().act('Anna', 'melee', ['Pyotr']).reply(['none', '30', '3'])
    expect(exported(game)).toContain(
      'Pyotr: How to defend? — Do not defend\n  Anna, Attack: d100 = 30 against STR 45 — success (typed in)',
    )
    expect(exported(game, { brief: true })).toContain(
      'Anna: Melee → Pyotr\n  Anna, Attack: d100 = 30 against STR 45 — success\n',
    )
  })
})

describe('a game session', () => {
  it('is started, named and ended, one at a time and undoably', () => {
    const game = start(new Game())
    expect(game.board.log.session).toMatchObject({ title: 'Session 1' })
    expect(() => start(game)).toThrow('already running')
    game.do({ kind: 'renameSession', number: 1, name: ' The mill ' })
    expect(game.lastLines).toEqual(['The mill'])
    expect(end(game).board.log.session).toBeNull()
    expect(() => end(game)).toThrow('No game session is running')
    expect(game.undo().board.log.session).toMatchObject({ title: 'The mill' })
  })

  it('opens with who took part, the fights and how each character changed', () => {
    const game = start(harm(new Game(), 'Pyotr', 1), 'The mill')
    game
      .do({ kind: 'add', template: 'bear', count: 1, hidden: true })
      .do({ kind: 'add', template: 'cultist', count: 2 })
    game.act('Anna', 'melee', ['Pyotr']).reply(['none', '30', '3'])
    harm(harm(nextRound(game), 'Novice', 30), 'Anna', 2, 'gm').do({ kind: 'endEncounter' })
    game
      .do({ kind: 'add', template: 'doctor', count: 1, words: 'name=Ivan' })
      .do({ kind: 'remove', who: game.id('Doctor Vera') })
    end(game.do({ kind: 'startEncounter', cast: [game.id('Anna'), game.id('Cult elder')] }))
    harm(start(game), 'Pyotr', 4)
    const { summary, captions } = report(game, { range: { kind: 'session', number: 1 } })
    expect(captions).toEqual(['The mill'])
    expect(summary).toEqual({
      scene: [],
      tookPart: ['Anna'],
      fights: [
        { rounds: 2, ended: true, foes: ['Cult elder', 'Novice', 'Cultist × 2', 'Drowned one'], fallen: ['Novice'] },
        { rounds: 1, ended: false, foes: ['Cult elder'], fallen: [] },
      ].map((fight) => ({
        ...fight,
        foes: expect.toSatisfy((foes) => `${foes.toSorted()}` === `${fight.foes.toSorted()}`),
      })),
      characters: [
        { name: 'Anna', changes: [] },
        { name: 'Pyotr', changes: ['Health 13 → 10'] },
        { name: 'Doctor Vera', changes: ['leaves the campaign'] },
        { name: 'Ivan', changes: ['joins the campaign'] },
      ],
    })
    expect(exported(game, { range: { kind: 'session', number: null }, language: 'ru' })).toMatch(
      /^Test\n\nСессия 2\n\n=== Итоги[^]*Pyotr — Здоровье 10 → 6/,
    )
  })
})

it('keeps a foe’s number out of the party’s own rolls', () => {
  const game = new Game('lantern-and-blade').act('Brand', 'attack', ['Grum'], {}, true).reply(['20', '5'])
  game.act('Grum', 'shove', ['Brand'], {}, true)
  expect(exported(game, { reader: 'gm' })).toMatch(/= 20 against AC 11 [^]* against 1\d \(Might/)
  expect(exported(game)).toMatch(
    /Brand, Attack: 1d20\+5 = 20 — hit[^]*Brand, Saving throw \(Might\): 1d20\+3 \(Might \+3\)\n/,
  )
})

it('closes a past range by the rules of its time', () => {
  const game = harm(new Game(), 'Anna', 1)
  const { ruleset } = game.context
  game.take(
    commit(
      game.context,
      game.campaign,
      { kind: 'changeRules', rules: 'def', moves: new Map(), summary: [] },
      { state: { ...game.campaign.state, rules: 'def' } },
    ),
  )
  const later = { ...ruleset, card: { ...ruleset.card, numbers: [] } }
  const archive = {
    ...game.context,
    ruleset: later,
    rulesetOf: (digest: string) => (digest === 'def' ? later : ruleset),
  }
  const numbers = (range: LogRange) =>
    reportFor(archive, game.campaign, {
      range,
      reader: 'players',
      brief: false,
      closing: true,
      format: 'text',
    })
      .closing!.characters.map(numbersOf)[0]!
      .map(({ id }) => id)
  expect(numbers({ kind: 'entries', from: 1, to: 2 })).toEqual(['hp', 'san', 'luck'])
  expect(numbers({ kind: 'all' })).toEqual(['hp'])
})
