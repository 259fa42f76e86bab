import { describe, expect, it } from 'vitest'
import { tallyRolls } from '../../src/analysis/rolls'
import { stage } from '../../src/analysis/stage'
import { endEncounter, leave, startEncounter } from '../../src/engine/encounter'
import { loseMark } from '../../src/engine/marks'
import { Play } from '../../src/engine/play'
import { spendingOf } from '../../src/engine/points'
import { statValue } from '../../src/engine/stats'
import { valueOf } from '../../src/messages/outcome'
import { doing, played, rulesOf, seat } from './table'

// What an example in a rule file cannot say: prices, own skills, leaving a fight, and changes made by hand.
const ruleset = rulesOf('dusk-till-dawn')

const spending = (who: string) => spendingOf(new Play(ruleset, seat(ruleset, { who })), 'who')

describe('point buy', () => {
  it.each([
    ['human', 0],
    ['human +faith', 15],
    ['human +tattoo', 10],
    ['human strength=4', 40],
    ['human mind=-2', -20],
    ['human blades=4 bows=1', 25],
    ['human skills.Driving=2', 10],
    ['human max_lives=8', 15],
    ['human +machete +stake', 4],
    ['human +holy_water +holy_water', 6],
    ['human +shotgun', 4],
    ['human +pistol', 5],
    ['human +crossbow', 8],
    ['human +cross +wooden_cross', 0],
    ['human strength=4 dexterity=3', 70],
  ])('prices “%s” at %i of 60', (who, spent) => {
    expect(spending(who)).toEqual({ budget: 60, spent, outOfRange: [] })
  })

  it.each(['strength=5', 'mind=-3', 'brawl=5', 'bows=-1', 'max_lives=4', 'max_lives=9'])('flags %s', (value) => {
    expect(spending(`human ${value}`)?.outOfRange).toEqual([value.split('=')[0]])
  })

  it('has no price for a bloodsucker', () => {
    expect(spending('queen')).toBeNull()
  })

  it('keeps the demo’s humans within their points', () => {
    const world = valueOf(
      stage(ruleset, { cast: ruleset.demo!.cast, options: new Map(), acting: null, language: 'en' }),
    )
    const sheets = [...world.characters.keys()].flatMap((who) => spendingOf(new Play(ruleset, world), who) ?? [])
    expect(sheets).toHaveLength(3)
    for (const { spent, budget } of sheets) expect(spent).toBeLessThanOrEqual(budget)
  })
})

describe('play', () => {
  it('keeps a skill that the GM made up through turning', () => {
    const world = seat(ruleset, { marta: 'human lives=0 skills.Driving=3 +dead', dancer: 'vampire' })
    const { events } = played(ruleset, world, [12], (play) => {
      doing('turn', ['dancer'], ['marta'])(play)
      doing('check', ['marta'], [], { skill: 'Driving' })(play)
    })
    expect(tallyRolls(events)).toMatchObject([{ target: { value: 13 } }])
  })

  it('ends the Grit of somebody who left before the encounter did', () => {
    played(ruleset, seat(ruleset, { marta: 'human grit=2', diego: 'human' }), [], (play) => {
      startEncounter(play, ['marta', 'diego'])
      leave(play, 'marta')
      endEncounter(play)
      expect(statValue(play, 'marta', 'grit')).toBe(0)
    })
  })

  it('forgets how somebody died once the GM brings them back', () => {
    const { world } = played(ruleset, seat(ruleset, { marta: 'human' }), [], (play) => {
      doing('harm', [], ['marta'], { amount: '1000000' })(play)
      play.change((play, triggered) => loseMark(play, 'marta', 'dead', triggered))
    })
    expect([...world.characters.get('marta')!.marks.keys()]).toEqual([])
  })
})
