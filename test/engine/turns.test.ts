import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { setSide } from '../../src/engine/characters'
import { endEncounter, join, leave, reorder, stageEncounter } from '../../src/engine/encounter'
import { endTurn } from '../../src/engine/turns'
import { game } from '../dsl/game'
import { intent, Table } from './table'

const rules = (order: string) =>
  game(`
    turns { ${order}
      actions per turn 2 }
    stat starts "Starts"
    stat finishes "Finishes"
    trigger opening on turn start { self gains 1 starts }
    trigger closing on turn end { self gains 1 finishes }
    condition gone "Gone" { skips turns }
    condition marked "Marked"
    condition doomed "Doomed" { on turn start { self becomes gone } }
    condition bleeding "Bleeding" { on turn start { self loses 1 vigour } }
    trait late "Late" { on round start { if round is 1 { self becomes marked for 1 round } } }
    action strike "Strike" { costs 1 action }
    action mark_until "Mark" on target { actor becomes marked until turn start of target }
    action mark_round "Mark" on anyone { target becomes marked for 1 round }
    action mark_turns "Mark" on anyone { target becomes marked for 2 turns }
  `)
const [FIXED, SIDES, ANY] = [rules('order by might'), rules('by sides'), rules('in any order')]
const four = (): Table => new Table(FIXED, 'A', 'B', 'C', 'D').fight()

describe('a fixed order', () => {
  it('goes by initiative, with ties as they joined, and logs the first turn', () => {
    const table = new Table(FIXED, 'A', 'B might=12', 'C').fight()
    expect(table.world.encounter!.order).toEqual(['B', 'A', 'C'])
    expect(table.log.slice(0, 3)).toEqual(['The encounter starts', 'Round 1', 'B’s turn'])
  })

  it('keeps the turn when a later or an earlier combatant leaves, and passes it on when the acting one does', () => {
    const table = four().next()
    expect([...'DAB'].map((who) => table.do((play) => leave(play, who)).now)).toEqual(['1: B', '1: B', '1: C'])
  })

  it('goes on when everybody has left and somebody comes', () => {
    const table = new Table(FIXED, 'A').fight().do((play) => leave(play, 'A'))
    expect(table.next().do((play) => join(play, 'A')).now).toBe('1: A')
  })

  it.each([
    ['E might=20', 0],
    ['E might=1', 1],
  ])('fires no start of a turn twice when %s joins in mid-round', (newcomer, turns) => {
    const table = four().next().add(newcomer)
    table.do((play) => join(play, 'E'))
    expect(table.now).toBe('1: B')
    expect(table.next(2 + turns).now).toMatch(/^1: /)
    expect([...'ABCDE'].map((who) => table.stat(who, 'starts'))).toEqual([1, 1, 1, 1, turns])
  })

  it('starts a round with the second when the first is out of play', () => {
    const table = new Table(FIXED, 'A +gone', 'B').fight()
    expect([table.now, table.next().now, table.stat('A', 'starts')]).toEqual(['1: B', '2: B', 0])
    expect(table.log).not.toContain('A’s turn')
  })

  it('passes over somebody who cannot act, but fires their triggers', () => {
    const table = new Table(FIXED, 'A +dazed', 'B').fight()
    expect([table.now, table.stat('A', 'starts'), table.stat('A', 'finishes')]).toEqual(['1: B', 1, 1])
  })

  it('fires no more triggers once one has put somebody out of play', () => {
    expect(new Table(FIXED, 'A +doomed +bleeding', 'B').fight().stat('A', 'vigour')).toBe(10)
  })

  it('goes a round at a time when nobody can act', () => {
    expect(new Table(FIXED, 'A +dazed', 'B +gone').fight().next().now).toBe('2: ')
  })

  it('neither skips nor repeats anybody who is moved', () => {
    const table = four().next()
    table.do((play) => reorder(play, 'A', 3)).do((play) => reorder(play, 'D', 0))
    expect([table.now, table.next().now, table.next().now, table.next().now]).toEqual(['1: B', '1: D', '1: C', '2: D'])
  })

  it('finds the one who can act, however far they were moved', () => {
    const table = new Table(FIXED, 'A', 'B +gone', 'C +gone').fight().do((play) => reorder(play, 'A', 2))
    expect(table.next().now).toBe('2: A')
  })

  it('gives nobody two turns in a round, whatever the GM does', () => {
    const step = fc.tuple(fc.constantFrom('next', 'next', 'move', 'leave'), fc.constantFrom(...'ABCD'), fc.nat(3))
    const property = fc.property(fc.constantFrom(FIXED, SIDES, ANY), fc.array(step), (ruleset, steps) => {
      const table = new Table(ruleset, 'A', 'B side=foes', 'C +dazed', 'D side=foes').fight()
      for (const [what, who, place] of steps) {
        if (what === 'next') table.next()
        else if (table.world.encounter!.combatants.has(who))
          table.do((play) => (what === 'move' ? reorder(play, who, place) : leave(play, who)))
        const { round, order } = table.world.encounter!
        for (const one of order) expect([round - 1, round]).toContain(table.stat(one, 'starts'))
      }
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })
})

describe('sides', () => {
  const table = (): Table => new Table(SIDES, 'A', 'X side=foes', 'B').fight()

  it('let a side act in any order, and move on when its last has ended', () => {
    const fight = table()
    const ending = [...'BAX'].map((who) => fight.do((play) => endTurn(play, who)).now)
    expect(ending).toEqual(['1: A', '1: X', '2: A B'])
  })

  it('give a turn at once to one who joins the side in play', () => {
    const fight = table().add('C')
    expect([fight.do((play) => join(play, 'C')).now, fight.stat('C', 'starts')]).toEqual(['1: A B C', 1])
  })

  it('do not wait for one who has only now come over to the side in play', () => {
    const fight = table().do((play) => setSide(play, 'X', 'party'))
    expect(fight.now).toBe('1: A B')
    expect(fight.next().now).toBe('2: A X B')
  })

  it('take the sides before a staged turn to have had theirs', () => {
    const fight = new Table(SIDES, 'X side=foes', 'A').do((play) => stageEncounter(play, ['X', 'A'], 'X'))
    expect(
      fight
        .do(intent('mark_turns', 'X', ['A']))
        .next(2)
        .has('A', 'marked'),
    ).toBe(true)
  })

  it('are one turn for everybody in any order', () => {
    const fight = new Table(ANY, 'A', 'X side=foes').fight()
    expect([fight.now, fight.next().now]).toEqual(['1: A X', '2: A X'])
  })
})

describe('the budget of actions', () => {
  it('refuses an action out of turn or over budget', () => {
    const strike = (who: string) => intent('strike', who, [], 'strict')
    const table = four()
    expect(table.refusal(strike('B'))).toBe('It is not B’s turn.')
    expect(table.do(strike('A')).do(strike('A')).refusal(strike('A'))).toBe('A has no actions left this turn.')
    expect(table.next(4).refusal(strike('A'))).toBeNull()
  })

  it('gives way to the GM, and the log says so', () => {
    expect(four().do(intent('strike', 'B', [], 'overridden')).log).toContain('Allowed by the GM. It is not B’s turn.')
  })
})

describe('a duration', () => {
  /** The first turn that starts without the mark. */
  const endsAt = (table: Table, who: string): string => {
    for (let turn = 0; turn < 20 && table.has(who, 'marked'); turn++) table.next()
    return table.now
  }

  it('until C’s turn holds through A’s and B’s turns of the next round', () => {
    expect(
      endsAt(
        four()
          .next(3)
          .do(intent('mark_until', 'D', ['C'])),
        'D',
      ),
    ).toBe('2: C')
  })

  it('of a round runs to the same place in the next', () => {
    expect(
      endsAt(
        four()
          .next()
          .do(intent('mark_round', 'B', ['A'])),
        'A',
      ),
    ).toBe('2: B')
  })

  it('of turns counts the bearer’s own', () => {
    expect(endsAt(four().do(intent('mark_turns', 'A', ['B'])), 'B')).toBe('2: C')
  })

  it.each([FIXED, SIDES, ANY])('of a round, from a round’s start, covers that round', (ruleset) => {
    expect(endsAt(new Table(ruleset, 'A +late').fight(), 'A')).toBe('2: A')
  })

  it('still ends when the one whose turn it waits for leaves', () => {
    const table = four().do(intent('mark_until', 'A', ['C']))
    expect(
      endsAt(
        table.do((play) => leave(play, 'C')),
        'A',
      ),
    ).toBe('2: A')
  })

  it('in its last turn ends with the encounter', () => {
    expect(
      four()
        .do(intent('mark_until', 'A', ['C']))
        .do(endEncounter)
        .has('A', 'marked'),
    ).toBe(false)
  })
})

describe('joining', () => {
  it('asks for no initiative from somebody who cannot join', () => {
    const table = new Table(rules('order by 1d20'), 'A')
    expect(table.refusal((play) => join(play, 'A'))).toContain('No encounter')
    expect(table.fight([5]).refusal((play) => join(play, 'A'))).toContain('already in')
  })

  it('stops at 500 combatants', () => {
    const table = new Table(FIXED, ...Array.from({ length: 500 }, (_, index) => `N${index}`)).fight().add('last')
    expect(table.refusal((play) => join(play, 'last'))).toContain('500')
  })
})
