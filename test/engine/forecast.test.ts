import { describe, expect, it } from 'vitest'
import { seededFaces } from '../../src/dsl/dice/random'
import { roll } from '../../src/dsl/dice/roll'
import { takeAction } from '../../src/engine/actions'
import { addTotals, contendersIn, forecaster, noTotals } from '../../src/analysis/forecast/forecast'
import { tacticsOf } from '../../src/analysis/forecast/tactics'
import { forbidding } from '../../src/engine/features'
import { serialise } from '../../src/analysis/odds/keys'
import { Play } from '../../src/engine/play'
import { defaultAnswer, settledBy } from '../../src/engine/question'
import { startEncounter } from '../../src/engine/encounter'
import { advance, endTurn, endTurnOf, yetToAct } from '../../src/engine/turns'
import { attempt } from '../../src/messages/outcome'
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

const HURTING = `
condition out "Out" { cannot act }
moment hurting(victim: character, amount) {
  victim loses amount vigour
  if victim.vigour is 0 { victim becomes out }
}
`
const STRIKE = 'action strike "Strike" on target {\n costs 1 action\n hurting(target, actor rolls 1d6)\n}\n'
const ONE_ACTION = 'turns { order by 1d6, actions per turn 1 }\n'

/** Fifty fights through the board's own commands, log and all. Each turn goes to the first of `actions` that is allowed. */
function onTheBoard({ ruleset, world }, actions) {
  const faces = seededFaces(0)
  const totals = { ...noTotals(), fights: 50 }
  const count = (counts, key, by = 1) => counts.set(key, (counts.get(key) ?? 0) + by)
  for (let fight = 0; fight < 50; fight++) {
    const play = new Play(ruleset, world, settledBy(faces), [])
    const sideOf = (who) => play.world.characters.get(who).side
    const standing = () =>
      [...play.world.characters.keys()].filter(
        (who) => play.world.encounter.combatants.has(who) && !forbidding(play, who, 'act'),
      )
    const takes = (actor, action) => {
      const foes = standing().filter((who) => sideOf(who) !== sideOf(actor))
      const take = (on, target) => {
        const targets = ruleset.actions.get(action).on === 'nobody' ? [] : [target]
        takeAction(on, { action, actors: [actor], targets, inputs: new Map() }, 'strict')
      }
      const trial = new Play(ruleset, play.draft.checkpoint(), settledBy(seededFaces(1)))
      if (!attempt(() => take(trial, foes[0])).ok) return false
      const draws = foes.length > 1 && ruleset.actions.get(action).on !== 'nobody'
      take(play, foes[draws ? faces(0, foes.length - 1, 1) : 0])
      return true
    }
    startEncounter(play, [...world.characters.keys()])
    while (new Set(standing().map(sideOf)).size > 1) {
      const [actor] = yetToAct(play)
      if (actor === undefined) advance(play)
      else if (!actions.some((action) => takes(actor, action))) endTurnOf(play, actor)
    }
    count(totals.wins, sideOf(standing()[0]))
    count(totals.rounds, play.world.encounter.round)
    for (const who of world.characters.keys()) count(totals.falls, who, Number(!standing().includes(who)))
  }
  return totals
}

describe('a forecast is die for die as the board would play it', () => {
  it.each([
    [
      'hooks of traits and items, and reactions',
      `${ONE_ACTION}${STRIKE}
      budget reaction "Reaction" = 1 per round
      trait wary "Wary" {
        on hurting of self when self.reaction > 0 {
          self loses 1 reaction
          if (self rolls 1d2) is 1 { cancel }
        }
      }
      kind gear "Gear" { pool uses "Uses" from 0 to 2 }
      item charm "Charm": gear {
        on hurting of self when uses > 0 {
          this loses 1 uses
          set amount to amount / 2
        }
      }
      template rogue "Rogue" { wary }
      template priest "Priest" { charm }`,
      ['strike'],
      ['A rogue', 'B priest', 'C rogue side=foes', 'D priest side=foes'],
    ],
    [
      'summons that fight and leave',
      `${ONE_ACTION}${STRIKE}
      pool mana "Mana" from 0 to 2 = 0
      template wolf "Wolf" { vigour 3 }
      condition bound "Bound" {
        lasts 2 rounds
        on expiry { self leaves }
      }
      action call "Call" {
        costs 1 action, 1 mana
        let pet = wolf joins actor.side
        pet becomes bound
      }
      tactic calling "Call" { uses call }
      tactic striking "Strike" { uses strike }`,
      ['call', 'strike'],
      ['A mana=2', 'B side=foes mana=1'],
    ],
    [
      'cards for initiative',
      `${STRIKE}
      choice suit { clubs "♣", hearts "♥" }
      deck pack "Pack" { 2 to 5 of suit, joker "Joker" 9 }
      field card "Card": optional pack
      turns { order each round by highest card, actions per turn 1 }
      trigger deal on round start {
        if any who in everyone where who.card is joker { shuffle pack }
        for each who in everyone { who draws from pack into card }
      }`,
      ['strike'],
      ['A', 'B', 'C side=foes', 'D side=foes'],
    ],
    [
      'a budget in place of actions',
      `turns { order by 1d6 }
      budget points "Points" = 3 per turn
      action jab "Jab" on target {
        costs 1 points
        hurting(target, actor rolls 1d3)
      }`,
      ['jab'],
      ['A', 'B side=foes'],
    ],
    [
      'actions of one’s own, pushed dice and moved turns',
      `turns { order by 1d6, actions per turn 2 }
      ${STRIKE}
      template drake "Drake" {
        action bite "Bite" on target {
          costs 1 action
          let throw = actor rolls 3d6
          reroll each die in throw where die < 3
          let hits = count die in throw where die >= 5
          if hits is 0 { actor ends the turn } else { hurting(target, 2 * hits) }
          if hits is 2 { target goes last }
        }
      }`,
      ['drake.bite', 'strike'],
      ['A', 'B', 'C drake side=foes', 'D drake side=foes'],
    ],
  ])('with %s', (_, rules, actions, cast) => {
    const table = new Table(game(HURTING + rules), ...cast)
    const totals = forecast(table, 1, 0)
    expect(totals).toEqual(onTheBoard(table, actions))
    expect(totals.wins.size).toBe(2)
  })
})
