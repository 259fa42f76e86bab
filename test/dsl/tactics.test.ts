import { expect, it } from 'vitest'
import { addOnFile } from '../../src/dsl/layers'
import { loadRuleset } from '../../src/dsl/load'
import { addOnHeading } from '../../src/dsl/starter'
import { BASICS, game, problemsIn } from './game'

const ACTIONS = `action hit "Hit" on target { input force "Force" }
action rest "Rest" { }
action smite "Smite" by gm { }
check test "Test": grade { dice 1d2\n1 -> miss\n2 -> hit\npasses when degree is hit }
`
const example = (lines: string) => `${ACTIONS}example "E" {\ngiven ann\nwhen ann does rest\n${lines}\n}`

it('a tactic names its action and inputs, and an add-on’s new ones are tried first', () => {
  const own = `${ACTIONS}tactic a "A" { uses hit with force 2\nprefers lowest target.vigour }\ntactic b "B" { uses rest }`
  const addOn = `${addOnHeading('en', 'More', 'test')}tactic c "C" { uses rest }\ntactic d "D" { uses rest }
    replace tactic b "B" { uses rest\nonly when actor is dazed }`
  const { tactics } = loadRuleset([{ name: 'a', text: BASICS + own }, addOnFile('more', 'a', addOn)]).ruleset!
  expect(tactics.map(({ id }) => id)).toEqual(['c', 'd', 'a', 'b'])
  expect(tactics[2]).toMatchObject({ action: 'hit', inputs: new Map([['force', 2]]), when: null, aims: null })
})

it.each([
  ['{ only when yes }', 'names its action'],
  ['{ uses hit }', 'uses hit with force …'],
  ['{ uses smite }', 'the GM’s action'],
  ['{ uses rest\naims at target is dazed }', 'has no target'],
  ['{ uses rest\nonly when target is dazed }', 'There is no “target” here'],
])('a tactic %s is a mistake', (body, message) => {
  expect(problemsIn(`${ACTIONS}tactic t "T" ${body}`)).toEqual([expect.stringContaining(message)])
})

it.each([
  ['then chance 12.5% that ann is dazed', 0.125, 0.0005, 'ann is dazed'],
  ['тогда шанс 12,50%, что выпало hit, miss', 0.125, 0.00005, 'выпало hit, miss'],
  ['then chance 50 % that rolled hit', 0.5, 0.005, 'rolled hit'],
  ['then chance 1/8 that ann.vigour < 3', 0.125, 0, 'ann.vigour < 3'],
])('%s is as exact as it is written', (line, expected, tolerance, wording) => {
  expect(game(example(line)).examples[0]!.steps).toMatchObject([
    { forOdds: true },
    { kind: 'chance', expected, wording, tolerance: expect.closeTo(tolerance, 7) },
  ])
})

it.each([
  ['then chance 101% that yes', 'from 0% to 100%'],
  ['then chance 0/0 that yes', 'from 0% to 100%'],
  ['then chance 0.5 that yes', 'from 0% to 100%'],
  ['then chance 5% that rolled hti', 'Did you mean “hit”?'],
  ['then chance 5% that yes\nthen ann is dazed', 'no one outcome'],
  ['then ann is dazed\nthen chance 5% that yes', 'straight after'],
])('%s is a mistake', (lines, message) => {
  expect(problemsIn(example(lines))).toEqual([expect.stringContaining(message)])
})
