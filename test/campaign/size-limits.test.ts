import { describe, expect, it } from 'vitest'
import { changesBetween, withChanges } from '../../src/campaign/changes'
import type { Command } from '../../src/campaign/command'
import { requireStorable } from '../../src/campaign/size-limits'
import { intent, Table } from '../engine/table'
import { rulesetOf } from '../knowledge/cave'
import { IS_LONG } from '../runs'
import { Game } from './game'

const rules = (body: string, more = '') =>
  rulesetOf(`ruleset "Large" { language 1 }
    stat might "Might" = 1
    field diary "Diary": text = ""
    template hero "Hero"
    demo "Alone" { given ann "Ann": hero }
    action go "Go" {\n${body}\n}
    ${more}`)

const go = (game: Game): Command => ({
  ...{ kind: 'act', action: 'go', actors: [game.id('Ann')], targets: [], inputs: [] },
  ...{ override: false, realDice: false },
})

/** Why a command is refused, having made sure that it left no trace. */
function refusal(game: Game, command = go(game)) {
  const [campaign, entries] = [game.campaign, game.entries.length]
  const outcome = game.try(command)
  expect([game.campaign === campaign, game.entries.length]).toEqual([true, entries])
  return outcome.ok ? null : outcome.reason.en
}

/** Makes `t` a text of 64,000 characters. */
const LONG = `let t = "${'a'.repeat(250)}"\n repeat 8 times { set t to "{t}{t}" }\n`

describe('what rules bring in', () => {
  const THING = 'thing sign "Sign" { field words "Words": text = "" }'

  it.each([
    ['repeat 1001 times { scene gains sign "x" }', '1000 things'],
    [`${LONG} repeat 200 times { scene gains sign "x" with words t }`, '10 MB'],
    ['repeat 501 times { let one = hero joins actor.side }', '500'],
  ])('has its limit too', (body, limit) => expect(refusal(new Game(rules(body, THING)))).toContain(limit))
})

describe('one entry', () => {
  it.runIf(IS_LONG)('holds 20,000 lines, and no more', () => {
    const full = new Game(rules('repeat 19999 times { say "x" }'))
    expect(full.do(go(full)).entries.at(-1)).toHaveProperty('events.length', 20_000)
    expect(refusal(new Game(rules('repeat 20000 times { say "x" }')))).toContain('20,000 in one entry')
  })

  it.each([
    ['rolls', 'repeat 20000 times { actor gains (actor rolls 1d6 for "x") might }', '20,000 in one entry'],
    ['dice', 'repeat 900 times { let r = actor rolls 1000d6 for "x" }', '10 MB'],
    ['long lines', `${LONG} repeat 100 times { say "{t}" }`, '10 MB'],
    ['a text that doubles', 'let t = "ha"\n repeat 20 times { set t to "{t}{t}" }', '100,000 characters'],
    ['a field that doubles', 'repeat 20 times { set actor.diary to "{actor.diary}x{actor.diary}" }', '100,000 char'],
  ])('refuses too much of %s, in a campaign and outside one', (_, body, cause) => {
    expect(refusal(new Game(rules(body)))).toContain(cause)
    if (!body.includes('rolls')) expect(new Table(rules(body), 'A').refusal(intent('go', 'A'))).toContain(cause)
  })

  it('counts a text in the language that is not being shown', () => {
    const translation = `translation ru { "ha" = "${'ха'.repeat(200)}" }`
    const game = new Game(rules('let t = "ha"\n repeat 10 times { set t to "{t}{t}" }\n say "{t}"', translation))
    expect(refusal(game)).toContain('100,000 characters')
  })

  it('never cuts a text short', () => {
    const game = new Game(rules('let t = "ha"\n repeat 11 times { set t to "{t}{t}" }\n set actor.diary to t'))
    expect(game.do(go(game)).character('Ann').fields.get('diary')).toBe('ha'.repeat(2048))
  })

  it('counts what is stored without a line', () => {
    const body = `for each who in characters { who becomes noted }\n${LONG} for each who in characters { who becomes noted noting t }`
    const game = new Game(rules(body, 'condition noted "Noted"')).do({ kind: 'add', template: 'hero', count: 100 })
    expect(refusal(game)).toContain('10 MB')
  })

  it.runIf(IS_LONG)('sets 50,000 values, and no more', () => {
    const { state } = new Game(rules('')).campaign
    const having = (count: number) => ({
      ...state,
      hidden: new Map(Array.from({ length: count }, (_, index) => [`${index}`, 'met' as const])),
    })
    expect(() => requireStorable(state, having(50_000), [])).not.toThrow()
    expect(() => requireStorable(state, having(50_001), [])).toThrow('50,000 in one entry')
    expect(withChanges(state, changesBetween(state, having(50_000)), 'after').hidden.size).toBe(50_000)
    expect(state.hidden.size).toBe(0)
  })

  it('counts the steps that a mob spends in vain', () => {
    const toil = 'action toil "Toil" {\n repeat 100000 times { }\n needs actor.might > 1 else "Too weak."\n}'
    const game = new Game(rules('', toil)).do({ kind: 'add', template: 'hero', count: 400 })
    const actors = game.board.cards.map(({ id }) => id)
    const mob = { action: 'toil', actors, targets: [], inputs: [], override: true, realDice: false, wholeTurns: false }
    expect(refusal(game, { kind: 'mob', ...mob })).toContain('1,000,000 steps')
  })

  it.runIf(IS_LONG)('has room for a mob of 500', () => {
    const game = new Game('lantern-and-blade').do({ kind: 'endEncounter' })
    const { templates, actions } = game.context.ruleset
    const party = game.board.cards.map(({ id }) => id)
    game.do({ kind: 'add', template: [...templates.keys()].at(-1)!, count: 500 })
    const actors = game.board.cards.map(({ id }) => id).filter((id) => !party.includes(id))
    const action = [...actions.values()].find(({ on }) => on === 'target')!.id
    const targets = actors.toReversed()
    game.do({ kind: 'mob', action, actors, targets, inputs: [], override: false, realDice: false, wholeTurns: false })
    expect(game.campaign.waiting).toEqual([])
    expect(game.entries.at(-1)).toHaveProperty('events.1500')
  })
})

describe('a campaign', () => {
  it('stops growing at 50 MB of sheets, and can still shrink', () => {
    const body = `${LONG} repeat 30 times { actor becomes noted noting t }`
    const game = new Game(rules(body, 'condition noted "Noted" { stacks }'))
    for (let time = 0; time < 13; time++) game.do(go(game))
    expect(refusal(game)).toContain('50 MB')
    expect(game.try({ kind: 'remove', who: game.id('Ann') }).ok).toBe(true)
  })

  it('keeps 10 MB of waiting actions', () => {
    const body = `${LONG} repeat 60 times { let r = actor rolls 1d6 for "{t}" }\n ask gm why "Why?": text`
    const game = new Game(rules(body))
    game.do(go(game)).do(go(game))
    expect(refusal(game)).toContain('Finish or cancel some')
    expect(game.cancel().do(go(game)).campaign.waiting).toHaveLength(2)
  })
})
