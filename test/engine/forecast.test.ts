import { describe, expect, it } from 'vitest'
import { seededFaces } from '../../src/dsl/dice/random'
import { roll } from '../../src/dsl/dice/roll'
import { takeAction } from '../../src/engine/actions'
import { addTotals, contendersIn, forecaster, noTotals } from '../../src/analysis/forecast/forecast'
import { tacticsOf } from '../../src/analysis/forecast/tactics'
import { forbidding } from '../../src/engine/features'
import { serialise } from '../../src/analysis/odds/keys'
import { Play } from '../../src/engine/play'
import { defaultAnswer } from '../../src/engine/question'
import { startEncounter } from '../../src/engine/encounter'
import { endTurn, yetToAct } from '../../src/engine/turns'
import { game } from '../dsl/game'
import { rulesOf } from '../rulesets/table'
import { Table } from './table'

const DUEL = `
turns {
  order by might
  actions per turn 1
}
condition out "Out" { cannot act }
condition winded "Winded" {
  lasts 1 turn
  cannot act
}
action jab "Jab" on target {
  costs 1 action
  if (actor rolls 1d2) is 1 { target becomes out }
}
action fell "Fell" on target {
  costs 1 action
  target loses 4 vigour
  needs actor.might > 12 else "Too weak."
  if target.vigour is 0 { target becomes out }
}
action wind "Wind" on target {
  costs 1 action
  target becomes winded
}
action mend "Mend" { actor gains 1 vigour }
`
const fieldOf = ({ world }) => ({ world, cast: [...world.characters.keys()] })

function forecast(table, batches = 2, seed = 1) {
  const fight = forecaster(table.ruleset, fieldOf(table), seed)
  const totals = noTotals()
  for (let batch = 0; batch < batches; batch++) addTotals(totals, fight(batch))
  return totals
}

const duel = (tactics, ...cast) => new Table(game(DUEL + tactics), ...cast)
const share = (totals, kind, key) => (totals[kind].get(key) ?? 0) / totals.fights

describe('a forecast', () => {
  it('agrees with the arithmetic of a duel, fought by the first action where the rules state no tactics', () => {
    const table = duel('', 'A might=11', 'B side=foes')
    const totals = forecast(table, 200)
    expect(tacticsOf(table.ruleset)[0].label.en).toContain('everybody takes “Jab”')
    // A strikes first, and each blow ends it with a chance of a half. The margins are four standard errors.
    expect(Math.abs(share(totals, 'wins', 'party') - 2 / 3)).toBeLessThan(0.019)
    expect(Math.abs(share(totals, 'rounds', 1) - 3 / 4)).toBeLessThan(0.018)
    expect(totals.falls.get('A')).toBe(totals.wins.get('foes'))
  })

  it('is the same for a seed in any order of batches, and leaves the world alone', () => {
    const table = duel('', 'A', 'B side=foes', 'C side=foes')
    const before = serialise(table.world)
    const fight = forecaster(table.ruleset, fieldOf(table), 1)
    const backwards = noTotals()
    for (const batch of [1, 0]) addTotals(backwards, fight(batch))
    expect(backwards).toEqual(forecast(table))
    expect(forecast(table, 2, 2)).not.toEqual(forecast(table))
    expect(serialise(table.world)).toBe(before)
  })

  it('counts the round in which the last blow fell, from the round that is on', () => {
    const tactics = 'tactic felling "Fell" { uses fell }'
    expect([...forecast(duel(tactics, 'A might=13', 'B side=foes')).rounds]).toEqual([[3, 100]])
    const late = duel(tactics, 'B side=foes might=12 vigour=4', 'A might=13').fight().next(4)
    expect([...forecast(late).rounds]).toEqual([[1, 100]])
  })

  it('takes back an action that refuses half way, and goes on to the next tactic', () => {
    const tactics =
      'tactic felling "Fell" { uses fell }\ntactic winding "Wind" {\nuses wind\nonly when actor.vigour < 10\n}'
    const totals = forecast(duel(tactics, 'A', 'B side=foes'))
    expect(totals.undecided).toBe(100)
    expect(
      share(forecast(duel(`${tactics}\ntactic jabbing "Jab" { uses jab }`, 'A', 'B side=foes')), 'rounds', 1),
    ).toBeGreaterThan(0.6)
  })

  it('does not count a passing daze as going down, and takes a free action once a turn', () => {
    const totals = forecast(
      duel('tactic mending "Mend" { uses mend }\ntactic winding "Wind" { uses wind }', 'A', 'B side=foes'),
    )
    expect([totals.undecided, ...totals.falls.values()]).toEqual([100, 0, 0])
  })

  it('aims as the tactic prefers', () => {
    const tactics = 'tactic felling "Fell" {\nuses fell\naims at target.might < 10\nprefers lowest target.might\n}'
    const table = duel(tactics, 'A might=13', 'B side=foes might=1', 'C side=foes might=5', 'D side=foes')
    expect([...forecast(table).falls.values()]).toEqual([0, 100, 0, 0])
  })

  it('refuses a fight with one side, and rules that cannot fight', () => {
    const table = duel('', 'A', 'B side=foes +out')
    expect(() => contendersIn(table.ruleset, fieldOf(table))).toThrow('two sides')
    expect(() => tacticsOf(game(''))).toThrow('Add a “tactic”')
  })

  it.each([
    ['cursed-world', 'melee', 'A investigator weapon=axe', 'B cultist'],
    ['dusk-till-dawn', 'attack', 'A human blades=1 max_lives=5 weapon=machete', 'B vourdalak'],
  ])('fights a duel of %s die for die as the board would', (name, action, ...cast) => {
    const table = new Table(rulesOf(name), ...cast)
    const faces = seededFaces(0)
    const answerer = (question) =>
      question.kind === 'roll' ? { ...roll(question.dice, faces), typed: false } : defaultAnswer(question)
    const [wins, rounds] = [new Map(), new Map()]
    for (let fight = 0; fight < 50; fight++) {
      const play = new Play(table.ruleset, table.world, answerer, [])
      const standing = () => ['A', 'B'].filter((who) => !forbidding(play, who, 'act'))
      const sides = () => new Set(standing().map((who) => play.world.characters.get(who).side))
      startEncounter(play, ['A', 'B'])
      while (sides().size > 1) {
        const [actor] = yetToAct(play)
        if (play.world.encounter.combatants.get(actor).actionsLeft === 0) endTurn(play, actor)
        else
          takeAction(
            play,
            { action, actors: [actor], targets: [actor === 'A' ? 'B' : 'A'], inputs: new Map() },
            'strict',
          )
      }
      for (const [counts, key] of [
        [wins, [...sides()][0]],
        [rounds, play.world.encounter.round],
      ])
        counts.set(key, (counts.get(key) ?? 0) + 1)
    }
    expect(forecast(table, 1, 0)).toMatchObject({ wins, rounds })
  })
})
