import { describe, expect, it } from 'vitest'
import { join, leave, startEncounter } from '../../src/engine/encounter'
import type { GameEvent } from '../../src/engine/events'
import { statValue } from '../../src/engine/stats'
import { tallyRolls } from '../../src/analysis/rolls'
import { endTurn, yetToAct } from '../../src/engine/turns'
import { textOfPhrase } from '../../src/dsl/value'
import { doing, played, rulesOf, seat, showing } from './table'

// What an example in a rule file cannot say: faces, words in the log, several actors, own skills, joining and leaving.
const ruleset = rulesOf('cursed-world')

const said = (events: GameEvent[]): string[] =>
  events.flatMap((event) => (event.kind === 'say' ? textOfPhrase(event.phrase).en : []))

describe('checks', () => {
  it.each([
    { extra: 1, total: 30 },
    { extra: -1, total: 100 },
  ])('reads tens of 00 and 30 with units 0 as $total when extra is $extra', ({ extra, total }) => {
    const world = seat(ruleset, { anna: 'investigator' })
    const { events } = played(ruleset, world, showing([0, 30, 0]), doing('check', ['anna'], [], { extra }))
    expect(tallyRolls(events)).toMatchObject([{ total }])
  })

  it.each(['ЛВК', 'ЛОВ', 'лов', 'DEX'])('takes %s for DEX', (stat) => {
    const world = seat(ruleset, { anna: 'dex=65' })
    const { events } = played(ruleset, world, [40], doing('check', ['anna'], [], { stat }))
    expect(tallyRolls(events)).toMatchObject([{ target: { value: 65 } }])
  })

  it('rolls a skill that the GM made up, from 20 for those who lack it', () => {
    const world = seat(ruleset, { anna: 'skills.Взлом=45', pyotr: 'investigator' })
    const { events } = played(ruleset, world, [30, 30], doing('check', ['anna', 'pyotr'], [], { stat: 'Взлом' }))
    expect(tallyRolls(events).map(({ target, verdict }) => [target?.value, verdict?.degree])).toEqual([
      [45, 'regular'],
      [20, 'failure'],
    ])
  })

  it.each([
    { rolls: [41, 40], outcome: 'anna wins.' },
    { rolls: [40, 41], outcome: 'foe wins.' },
    { rolls: [40, 40], outcome: 'It is a draw.' },
  ])('says of an opposed check with $rolls: $outcome', ({ rolls, outcome }) => {
    const world = seat(ruleset, { anna: 'str=50', foe: 'str=50' })
    expect(said(played(ruleset, world, rolls, doing('opposed', ['anna'], ['foe'])).events)).toEqual([outcome])
  })
})

describe('horror', () => {
  it('has each of a party roll for themselves, and says who reacts without control', () => {
    const world = seat(ruleset, { anna: 'san=60', pyotr: 'san=40' })
    const { events } = played(ruleset, world, [50, 50, 3], (play) => {
      doing('horror', ['anna', 'pyotr'], [], { loss: '1/1д4' })(play)
      expect(['anna', 'pyotr'].map((who) => statValue(play, who, 'san'))).toEqual([59, 37])
    })
    expect(said(events)).toEqual(['anna loses 1 Sanity.', 'pyotr reacts without control.', 'pyotr loses 3 Sanity.'])
  })
})

describe('the order of a fight', () => {
  it('keeps the turn with the acting combatant until they are the one who leaves', () => {
    const world = seat(ruleset, { A: 'dex=80', B: 'dex=70', C: 'dex=60', D: 'dex=50' })
    played(ruleset, world, [], (play) => {
      startEncounter(play, ['D', 'C', 'B', 'A'])
      endTurn(play, null)
      const acting = ['D', 'A', 'B'].flatMap((who) => (leave(play, who), yetToAct(play)))
      expect(acting).toEqual(['B', 'B', 'C'])
    })
  })

  it('has the dying check CON once in a round in which somebody joins', () => {
    const world = seat(ruleset, { A: 'dex=80 hp=0 +dying', B: 'dex=60', C: 'dex=40', late: 'dex=90' })
    const { events } = played(ruleset, world, [30], (play) => {
      startEncounter(play, ['A', 'B', 'C'])
      join(play, 'late')
      endTurn(play, null)
      expect(yetToAct(play)).toEqual(['C'])
    })
    expect(tallyRolls(events)).toHaveLength(1)
  })
})
