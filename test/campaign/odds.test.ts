import { describe, expect, it } from 'vitest'
import { barsOf } from '../../src/views/gm/odds/bars'
import { choiceOdds, choiceQuestion } from '../../src/views/gm/odds/choice-odds'
import { actionOdds } from '../../src/views/gm/odds/action-odds'
import { diceView, readDiceQuestion } from '../../src/views/gm/odds/dice-view'
import { lineupFor, forecastViewer } from '../../src/views/gm/odds/forecast-view'
import { distributionOf } from '../../src/dsl/dice/distribution'
import { forecaster } from '../../src/analysis/forecast/forecast'
import { computeOdds } from '../../src/analysis/odds/odds'
import { percent } from '../../src/messages/odds'
import { game } from '../dsl/game'
import { intent, Table } from '../engine/table'
import { Game } from './game'

const lineOf = ({ headline }) =>
  headline.map(({ who, text, chance }) => `${who ? `${who}: ` : ''}${text}${chance ? ` ${percent(chance, 'en')}` : ''}`)

const oddsIn = (ruleset, world, action, actors, targets = [], inputs = {}) =>
  actionOdds(ruleset, {
    world,
    intent: { action, actors, targets, inputs: new Map(Object.entries(inputs)) },
    answers: [],
    language: 'en',
  })

const oddsOf = (demo, action, actors, targets = [], inputs = {}) =>
  oddsIn(demo.context.ruleset, demo.campaign.state.world, action, actors.map(demo.id), targets.map(demo.id), inputs)

function choices(demo) {
  const question = choiceQuestion(demo.context, demo.campaign, demo.campaign.waiting[0].id)
  return Object.fromEntries(choiceOdds(demo.context.ruleset, question).map(({ answer, odds }) => [answer, odds]))
}

describe('the odds of an action', { timeout: 60_000 }, () => {
  it('lead with the hit, the loss and what is grave', () => {
    // DEX 65 hits on 64 rolls; the 12 extreme ones deal 10, and a d10 of 5 or more is a major wound.
    expect(lineOf(oddsOf(new Game(), 'shoot', ['Anna'], ['Novice'])).slice(0, 3)).toEqual([
      'Shot: success 64%',
      'Novice: chance to lose Health 64%',
      'Major wound 43.2%',
    ])
  })

  it('follow a standing answer, and say so', () => {
    const demo = new Game().edit('Pyotr', { kind: 'standingAnswer', question: 'defence', answer: 'counter' })
    const { assumptions, fates } = oddsOf(demo, 'melee', ['Novice'], ['Pyotr'])
    expect(assumptions).toContain('How to defend? — Dodge (Pyotr: Counter)')
    expect(fates.map(({ name }) => name)).toEqual(['Pyotr', 'Novice'])
  })

  it('tell who wins where no sheet changes', () => {
    const line = lineOf(oddsOf(new Game(), 'opposed', ['Pyotr'], ['Anna']))
    expect(line).toEqual([expect.stringMatching(/^Pyotr wins\. /), expect.stringMatching(/^Anna wins\. /)])
  })

  it('stay exact for a whole party, whose ends are too many to multiply out', () => {
    const demo = new Game()
    const party = ['Anna', 'Pyotr', 'Doctor Vera', 'Cult elder', 'Novice']
    const together = oddsOf(demo, 'horror', party, [], { loss: '1d4/1d10' })
    expect(together.estimate).toBeNull()
    expect(together.fates[1]).toEqual(oddsOf(demo, 'horror', ['Pyotr'], [], { loss: '1d4/1d10' }).fates[0])
  })

  it('stay exact for many targets who are taken one by one', () => {
    const demo = new Game()
    const together = oddsOf(demo, 'harm', [], ['Anna', 'Pyotr', 'Novice', 'Cult elder', 'Drowned one'], {
      amount: '2d6',
    })
    expect(together.estimate).toBeNull()
    expect(together.fates[4]).toEqual(oddsOf(demo, 'harm', [], ['Drowned one'], { amount: '2d6' }).fates[0])
  })

  it.each([
    [
      'a value carried along',
      'let force = 2\nfor each who in targets {\nwho loses force vigour\nset force to 1\n}',
      [-2, -1],
    ],
    ['a stop', 'for each who in targets {\nwho loses 2 vigour\nif (gm rolls 1d2) is 1 { stop }\n}', [-2, -1]],
    ['their number', 'for each who in targets { who loses 4 / (count one in targets where yes) vigour }', [-2, -2]],
    ['each other', 'for each who in targets { for each one in everyone { one loses 1 vigour } }', [-2, -2]],
  ])('are weighed together for targets linked by %s', (_, body, means) => {
    const { ruleset, world } = new Table(game(`action blast "Blast" by gm on targets {\n${body}\n}`), 'A', 'B')
    expect(oddsIn(ruleset, world, 'blast', [], ['A', 'B']).fates.map(({ values }) => values[0].mean)).toEqual(means)
  })

  it('are weighed together for actors who affect one another', () => {
    const rules = 'action rally "Rally" by several { for each who in everyone { who loses (actor rolls 1d2) vigour } }'
    const { ruleset, world } = new Table(game(rules), 'A', 'B')
    expect(oddsIn(ruleset, world, 'rally', ['A', 'B']).fates.map(({ values }) => values[0].mean)).toEqual([-3, -3])
  })

  it('count a refusal after a roll as a chance of its own', () => {
    const rules =
      'action pry "Pry" {\nactor loses 1 vigour\nlet luck = actor rolls 1d4\nneeds luck > 1 else "Stuck."\n}'
    const { ruleset, world } = new Table(game(rules), 'A')
    expect(lineOf(oddsIn(ruleset, world, 'pry', ['A']))).toEqual(['Refused 25%', 'A: chance to lose Vigour 75%'])
  })

  it('merge the ways of a long loop, and keep no roll alive for the log', () => {
    const rules = `action storm "Storm" {
      let a = actor rolls 1d1000
      let b = actor rolls 1d1000
      let c = actor rolls 1d1000
      let hits = 0
      repeat 60 times { if (actor rolls 1d6) is 6 { set hits to hits + 1 } }
      say "{a}, {b}, {c}"
      if a > b and b > c { say "Downhill." }
      actor gains hits might
    }`
    const { ruleset, world } = new Table(game(rules), 'A')
    const { estimate, fates } = oddsIn(ruleset, world, 'storm', ['A'])
    expect(estimate).toBeNull()
    expect(fates[0].values[0].mean).toBeCloseTo(10, 9)
  })

  it('fall back to a labelled estimate that repeats', () => {
    const { ruleset, world } = new Table(game('action hit "Hit" { actor loses (actor rolls 1d4) vigour }'), 'A')
    const estimate = () => computeOdds({ ruleset, world, answers: [], work: intent('hit', 'A'), budget: 10 }).value
    const { samples, outcomes } = estimate()
    expect(samples).toBeGreaterThan(5000)
    expect(outcomes.map(({ chance }) => chance)).toEqual(new Array(4).fill(expect.closeTo(0.25, 1)))
    expect(estimate().outcomes).toEqual(outcomes)
  })
})

describe('the odds of each choice', { timeout: 60_000 }, () => {
  it('are those that the action would have with that answer', () => {
    const demo = new Game()
    const planned = oddsOf(demo, 'melee', ['Anna'], ['Novice'])
    const { dodge, counter, none } = choices(demo.act('Anna', 'melee', ['Novice']))
    expect(dodge.fates).toEqual(planned.fates)
    expect(lineOf(counter).join()).toContain('Anna: chance to lose Health')
    expect(lineOf(none).slice(0, 2)).toEqual(['Attack: success 44%', 'Novice: chance to lose Health 44%'])
  })

  it('go on from the dice already rolled', () => {
    const { accept, regular } = choices(new Game().act('Anna', 'shoot', ['Novice']).reply(['70']))
    expect(lineOf(accept)).toEqual(['Nothing changes'])
    expect(lineOf(regular).slice(0, 3)).toEqual(['Anna: Luck −6', 'Novice: Health ≈ −5.5', 'Major wound 60%'])
  })

  it('cover only the attack of a mob that is asked about', () => {
    const demo = new Game()
    const [actors, targets] = [['Cult elder', 'Novice'].map(demo.id), ['Anna', 'Pyotr'].map(demo.id)]
    demo.do({
      kind: 'mob',
      action: 'melee',
      actors,
      targets,
      inputs: [],
      wholeTurns: false,
      override: true,
      realDice: true,
    })
    expect(choices(demo).dodge.fates.map(({ name }) => name)).toEqual(['Anna'])
    demo.reply(['none', '20', '1'])
    expect(choices(demo).dodge.fates.map(({ name }) => name)).toEqual(['Pyotr'])
  })
})

describe('the chart of some dice', () => {
  const view = (line) => diceView(readDiceQuestion(line), 'en')

  it('answers a test at the end of the line, but not the test of a count of successes', () => {
    expect(view('3d6 >= 12').test.chance).toBeCloseTo(81 / 216, 12)
    expect(view('3д6≤4').test.chance).toBeCloseTo(4 / 216, 12)
    expect(view('2d10cs>=8')).toMatchObject({ test: null, mean: expect.closeTo(0.6, 12) })
    expect(view('2d10cs>=8 = 2').test.chance).toBeCloseTo(0.09, 12)
    for (const line of ['anna melee', '7', '3 >= 2', '']) expect(readDiceQuestion(line)).toBeNull()
  })

  it('groups many totals, and counts the ends that it leaves off', () => {
    const spread = distributionOf(readDiceQuestion('100d20').dice)
    const bars = barsOf(spread, 50)
    const atLeast = (from) =>
      spread.chances.reduce((sum, chance, at) => (spread.values[at] >= from ? sum + chance : sum), 0)
    expect(bars.length).toBeLessThanOrEqual(50)
    for (const bar of bars) {
      expect(bar.atLeast).toBeCloseTo(atLeast(bar.from), 12)
      expect(bar.atMost).toBeCloseTo(1 - atLeast(bar.to + 1), 12)
    }
  })

  it('never rounds the possible to 0% or the doubtful to 100%', () => {
    expect([0, 1e-6, 0.1234, 1 - 1e-6, 1].map((chance) => percent(chance, 'ru'))).toEqual([
      '0%',
      '<0,1%',
      '12,3%',
      '>99,9%',
      '100%',
    ])
  })
})

describe('the forecast of a prepared encounter', () => {
  it.each(['cursed-world', 'dusk-till-dawn', 'lantern-and-blade', 'night-job'])(
    'is decided in the demo of %s',
    (name) => {
      const { context, campaign } = new Game(name)
      const field = lineupFor(context, campaign, null)
      const { ends, tactics } = forecastViewer(context, field)(forecaster(context.ruleset, field, 1)(0))
      expect(ends.filter(({ tone }) => tone !== 'plain').reduce((sum, { chance }) => sum + chance, 0)).toBeGreaterThan(
        0.9,
      )
      expect(tactics).toEqual(context.ruleset.tactics.map(({ label }) => label.en))
    },
    60_000,
  )

  it('brings its members against the party, or into the fight that is on', () => {
    const demo = new Game().do({
      kind: 'prepare',
      id: 'p',
      name: 'Den',
      members: [{ template: 'bear', count: 2, hidden: true }],
    })
    const forecast = () => {
      const field = lineupFor(demo.context, demo.campaign, 'p')
      return forecastViewer(demo.context, field)(forecaster(demo.context.ruleset, field, 1)(0))
    }
    expect(forecast().falls).toHaveLength(8)
    const { falls, ends } = (demo.do({ kind: 'endEncounter' }), forecast())
    expect(falls.map(({ label }) => label)).toEqual(['Anna', 'Pyotr', 'Doctor Vera', 'Bear 1', 'Bear 2'])
    for (const { low, chance, high } of [...ends, ...falls])
      expect(low <= chance && chance <= high && low < high).toBe(true)
    expect(demo.campaign.state.world.characters.size).toBe(6)
  }, 60_000)
})

it('gives the odds of a choice in a template’s own trigger', () => {
  const demo = new Game(
    game(`turns { order by might }
      template troll "Troll" {
        on turn start {
          ask self rest "Rest?" {
            no "No"
            yes "Yes" { self loses (self rolls 1d2) - 1 might }
          }
        }
      }
      demo "Demo" { given grim "Grim": troll }`),
  )
  expect(lineOf(choices(demo).yes)).toEqual(['Grim: chance to lose Might 50%'])
})
