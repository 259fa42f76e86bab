import { describe, expect, it } from 'vitest'
import { loadAndRehearse } from '../../../src/disk/rulesets'
import { addOnFile } from '../../../src/dsl/layers'
import { formatProblem } from '../../../src/dsl/problem'
import { pickAction } from '../../../src/engine/actions'
import { failedExamples } from '../../dsl/game'
import { CARAVAN } from '../caravan'
import { compiled, oneFile } from './changing-game'

const withAddOn = (text: string, game = CARAVAN) => [
  ...oneFile(game),
  addOnFile('more', 'more.rules', `ruleset "More" { language 1, extends "caravan" }\n${text}`),
]
const problemsOf = (...given: Parameters<typeof loadAndRehearse>) =>
  loadAndRehearse(...given).problems.map((problem) => formatProblem(problem, 'en'))

describe('an add-on', () => {
  it.each([
    ['change budget quick = 3 { per turn }', 'then ann.quick is 3'],
    ['replace budget quick "Quick" = 4 per turn', 'then ann.quick is 4'],
    ['change stat aim { steps d6, d8, d20 }', 'given dan with aim d20\nthen dan.aim is 20'],
    ['change stat trust from 0 to 2 = 1', 'then ann.trust toward bob is 1'],
    ['change choice element { storm "Storm" }\nchange template scout { resists storm }', 'then ann: resists storm'],
    ['change choice suit { swords "Swords" }', 'then count of pack is 11'],
    ['replace deck pack "Pack" { 1 to 5 of suit }', 'then count of pack is 10'],
    ['replace die boon "Boon" { star, star star }', 'when ann does wish\nthen chance 100% that rolled hit'],
    ['change thing crew { pool heat "Heat" from 0 to 9 = 4 }', 'then crew.heat is 4'],
    [
      'change thing clock { action tick "Tick" by gm { this gains 2 filled } }',
      'given scene with alarm\nwhen tick\nthen alarm.filled is 2',
    ],
    ['remove thing plot\nremove action scheme', 'then ann.vigour is 10'],
    ['remove die boon\nremove check omen\nremove action wish', 'then ann.vigour is 10'],
    [
      'remove deck pack\nremove field hand\nremove action take\nremove action lead\nremove action tidy',
      'then ann.vigour is 10',
    ],
    ['remove budget quick\nremove action help', 'then ann.vigour is 10'],
    [
      'replace moment hurting(victim: character, amount) { victim loses amount + 1 vigour }',
      'when bob does bite on ann\nthen ann.vigour is 6',
    ],
    [
      'change template wolf { action bite "Bite" on target { hurting(target, 5) } }',
      'when bob does bite on ann\nthen ann.vigour is 5',
    ],
    ['change template wolf { not bite }', 'when bob does bite on ann\nthen refused'],
    ['change template scout { on hurting of self { cancel } }', 'when bob does bite on ann\nthen ann.vigour is 10'],
    [
      'change trait hide { after hurting of self { self gains 1 might } }',
      'given dan with hide\nwhen bob does bite on dan\nthen dan: vigour 9, might 3',
    ],
    ['replace trait hide "Hide"', 'given dan with hide\nwhen bob does bite on dan\nthen dan: vigour 7'],
    [
      'change item alarm { action ring "Ring" { actor loses 1 vigour } }',
      'given scene with alarm\nwhen ann does ring\nthen ann.vigour is 9',
    ],
    [
      'change condition forward { lasts until next hurting }',
      'given dan with forward\nwhen bob does bite on dan\nthen dan: not forward',
    ],
    ['change turns { order by lowest might }', 'when encounter starts\nthen ann.initiative is 2'],
  ])('can %s', (text, steps) => {
    const { ruleset } = compiled(withAddOn(`${text}\nexample "It" {\ngiven ann: scout\ngiven bob: wolf\n${steps}\n}`))
    expect(failedExamples(ruleset)).toEqual([])
  })

  it.each([
    ['change deck pack { ace 1 }', 'replace'],
    ['remove deck pack', 'more.rules:2'],
    ['remove moment hurting', 'more.rules:2'],
    ['remove thing crew', 'more.rules:2'],
    ['remove thing plot', 'more.rules:2'],
    ['remove die boon', 'more.rules:2'],
    ['remove budget quick', 'more.rules:2'],
    ['remove stat trust', 'more.rules:2'],
  ])('is told why it cannot %s', (text, advice) => {
    expect(problemsOf(withAddOn(text))).toContainEqual(expect.stringContaining(advice))
  })

  it('translates them, and gives them aliases', () => {
    const { ruleset } = compiled(
      withAddOn(`translation ru {
        "Bite" = "Укус"
        "Fool" = "Шут"
        "Cups" = "кубков"
        "Pack" = "Колода"
        "Crew" = "Шайка"
        "Boon" = "Удача"
        "Hurting" = "Урон"
        "Successes" = "Успехи"
        alias bite "цапнуть"
        alias trust "вера"
        alias clock "часы"
        alias fool "дурак"
      }`),
    )
    const pack = ruleset.decks.get('pack')!
    const titles = [
      pack,
      pack.cards.get('fool'),
      pack.cards.get('2_cups'),
      ruleset.kinds.get('crew'),
      ruleset.dice.get('boon'),
    ]
    expect(titles.map((one) => one!.label.ru)).toEqual(['Колода', 'Шут', '2 кубков', 'Шайка', 'Удача'])
    expect([ruleset.moments.get('hurting')!.ru, ruleset.checks.get('attempt')!.readings[0]!.ru]).toEqual([
      'Урон',
      'Успехи',
    ])
    for (const word of ['укус', 'цапнуть'])
      expect(pickAction(ruleset, word, ({ feature }) => feature?.id === 'rat').id).toBe('rat.bite')
  })
})

it('excuses a newly refused line only in the files that a campaign plays by', () => {
  const line = 'action odd "Odd" { actor loses -2 vigour }'
  const played = oneFile(CARAVAN + line)
  expect(loadAndRehearse(withAddOn('change stat might = 3', CARAVAN + line), played)).toMatchObject({
    ruleset: {},
    problems: [{ severity: 'warning' }],
  })
  expect(loadAndRehearse(withAddOn(`replace ${line}`, CARAVAN + line), played).ruleset).toBeNull()
  expect(problemsOf(withAddOn(`replace ${line.replace('loses -', 'gains ')}`, CARAVAN + line), played)).toEqual([])
  expect(loadAndRehearse(oneFile(`${CARAVAN + line}\n# Edited.`), played).ruleset).toBeNull()
})
