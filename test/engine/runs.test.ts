import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Play } from '../../src/engine/play'
import { spendingOf } from '../../src/engine/points'
import { explainStat } from '../../src/engine/stats'
import { game } from '../dsl/game'
import { intent, Table } from './table'

const acting = (body: string, more = ''): Table => new Table(game(`action a "A" {\n${body}\n}\n${more}`), 'A')
const ACT = intent('a', 'A')

describe('a run that does not finish', () => {
  const CHANGES = 'costs 1 action\nactor loses 3 vigour\nactor gains rope\nactor becomes dazed\nset actor.side to foes'
  const ROPE = 'kind gear "Gear"\nitem rope "Rope": gear\nturns { actions per turn 1 }'

  it.each([
    ['needs no else "Not now, {actor}."', { status: 'refused', reason: { en: 'Not now, A.' } }],
    ['actor rolls 1d6', { status: 'asking', question: { kind: 'roll', dice: { text: '1d6' } } }],
    ['let x = 1 / (actor.might - 10)', { faulty: true, reason: { en: expect.stringMatching(/my.rules:7 .*zero/) } }],
    ['let x = source_of(actor, dazed).might', { faulty: true, reason: { en: expect.stringContaining('nobody') } }],
  ])('changes nothing after %j', (last, outcome) => {
    const table = acting(`${CHANGES}\n${last}`, ROPE).fight()
    const before = structuredClone(table.world)
    expect(table.try(ACT)).toMatchObject(outcome)
    expect(table.world).toEqual(before)
  })

  it('leaves the earlier world as it was even when it does', () => {
    const table = acting(CHANGES, ROPE).fight()
    const [earlier, copy] = [table.world, structuredClone(table.world)]
    expect(table.do(ACT).stat('A', 'vigour')).toBe(7)
    expect(earlier).toEqual(copy)
  })
})

describe('every run ends', () => {
  it('within a million steps', () => {
    expect(acting('repeat 400000 times { }').refusal(ACT)).toBeNull()
    expect(acting('repeat 500000 times { }').refusal(ACT)).toContain('1,000,000 steps')
  })

  it('at once when a long loop is left early', () => {
    expect(acting('repeat 1000 times { r }', 'rule r { repeat 999999999 times { stop } }').refusal(ACT)).toBeNull()
  })

  it('when triggers set each other off', () => {
    const flicker = 'condition c "C" {\n on gain { self is no longer c }\n on removal { self becomes c }\n}'
    expect(acting('actor becomes c', flicker).refusal(ACT)).toContain('50 levels')
  })

  it('when it throws dice without end', () => {
    const result = acting('repeat 2000 times { actor rolls 1000d1 }').try(ACT, Array(2000).fill(1000))
    expect(result).toMatchObject({ reason: { en: expect.stringContaining('1,000,000 steps') } })
  })

  it.each(['kind gear "Gear"\nitem x "X": gear', 'condition x "X" { stacks }'])('when it heaps up %j', (thing) => {
    expect(acting('repeat 500 times { actor gains x }', thing).refusal(ACT)).toBeNull()
    expect(acting('repeat 501 times { actor gains x }', thing).refusal(ACT)).toContain('limit is 500')
  })

  it('and a long chain of derived values is no burden', () => {
    const chain = Array.from({ length: 40 }, (_, at) => `derived v${at} "V" = ${at ? `v${at - 1}` : 'might'} + 1`)
    expect(acting('say "{actor.v39}"', chain.join('\n')).do(ACT).log).toContain('50')
  })
})

describe('an explained number', () => {
  const MARKS = `
    group lore "Lore" { own skills start at 5 }
    condition weak "Weak" {
      stacks
      adds -2 to might, lore
    }
    trait giant "Giant" { sets might to 19 when vigour > 0 }
    check t(goal) "T": grade {
      dice 1d20
      against goal
      otherwise -> hit
      passes when yes
    }`

  it('names each part and its source', () => {
    const table = acting('actor rolls t(8 + actor.might - (3 as "Fog"))', MARKS).add('B +weak')
    expect(table.do(intent('a', 'B'), [4]).log[1]).toContain('against 13 (8 + Might 10 − Weak 2 − Fog 3)')
  })

  it('counts every stack, and sets a value last', () => {
    const table = acting('', MARKS).add('B +giant +weak +weak')
    const { value, parts } = explainStat(new Play(table.ruleset, table.world), 'B', 'might')
    expect([value, ...parts.map((part) => part.value)]).toEqual([19, 10, -2, -2, 13])
  })

  it('modifies the GM’s own skills with their group', () => {
    expect(acting('', MARKS).add('B lore.Runes=9 +weak').stat('B', 'lore.Runes')).toBe(7)
  })

  it('always adds up', () => {
    const { sum } = fc.letrec<{ sum: string }>((tie) => ({
      sum: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('0', '3', '-4', 'actor.might', 'actor.vigour', 'named'),
        fc.tuple(tie('sum'), fc.constantFrom(...'+-+-*'), tie('sum')).map((parts) => `(${parts.join(' ')})`),
        fc.tuple(fc.constantFrom('min', 'max'), tie('sum'), tie('sum')).map(([name, a, b]) => `${name}(${a}, ${b})`),
        tie('sum').map((inner) => `(${inner} as "Label")`),
        tie('sum').map((inner) => `(if actor is weak then twice(${inner}) else 1)`),
      ),
    }))
    const property = fc.property(sum, (goal) => {
      const body = `let named = actor.might\nset named to named - (actor rolls 1d4)\nactor rolls t(${goal})`
      const table = acting(body, `${MARKS}\nformula twice(n) = n + n`).add('B +weak +giant')
      const { target } = table.do(intent('a', 'B'), [2, 9]).events.findLast((event) => event.kind === 'roll')!
      expect(target!.parts.reduce((total, { value }) => total + value, 0)).toBe(target!.value)
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })
})

describe('the log', () => {
  it('has the degree of a check with no dice, for which nothing is asked', () => {
    const pool =
      'check t(n) "T": grade {\n dice (n)d6cs>=5\n 0 -> miss\n otherwise -> hit\n passes when degree is hit\n}'
    expect(acting('actor rolls t(0)', pool).do(ACT).log[1]).toBe('A, T: 0d6cs>=5 = 0 — miss')
  })

  it('has no roll for a fixed number', () => {
    expect(acting('actor loses (actor rolls 3) vigour').do(ACT).log).toEqual(['A: A', 'A: Vigour 10 → 7'])
  })

  it('says who rolled on a table, if anybody did', () => {
    const loot = 'table loot "Loot" {\n dice 1d2\n 1 -> 5\n 2 -> 50\n}'
    const table = acting('let mine = actor rolls loot\nlet theirs = loot\nsay "{mine + theirs}"', loot).do(ACT, [1, 2])
    expect(table.log.slice(1)).toEqual(['A, Loot: 1d2 = 1 (typed in)', 'Loot: 1d2 = 2 (typed in)', '55'])
  })
})

describe('a sheet', () => {
  it('keeps a pool under its ceiling as that moves', () => {
    const rules = 'pool breath "Breath" from 0 to might\ncondition weak "Weak" { adds -4 to might }'
    const table = acting('actor becomes weak\nactor is no longer weak\nactor loses 1 breath', rules)
    expect(table.do(ACT).stat('A', 'breath')).toBe(5)
  })

  it('prices steps from where a stat starts, and flags those out of range', () => {
    const rules = 'trait rich "Rich"\npoints "Points" = 20 {\n price 2 for might from 8 to 12\n price 5 for rich\n}'
    const { ruleset, world } = acting('', rules).add('B might=13 +rich')
    expect(spendingOf(new Play(ruleset, world), 'B')).toEqual({ budget: 20, spent: 11, outOfRange: ['might'] })
  })

  it('never shows a hidden field', () => {
    const { ruleset, world } = acting('', 'field secret "Secret" = no { hidden }')
    expect(new Play(ruleset, world).call(ruleset.fields.get('secret')!.shown!, ['A'])).toBe(false)
  })

  it('knows which questions only the GM is asked', () => {
    const { questions } = acting('ask gm why "Why?": text\nask actor how "How?": text').ruleset
    expect([...questions.values()].map(({ forGm }) => forGm)).toEqual([true, false])
  })
})
