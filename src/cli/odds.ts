import { oddsOfDice } from '../analysis/odds/dice-odds'
import { samplingError } from '../analysis/odds/effort'
import type { ActionScene } from '../analysis/scene'
import { findRuleset } from '../disk/rulesets'
import { readRoll } from '../dsl/dice/notation'
import { fromMap, meanOf, type Distribution } from '../dsl/dice/spread'
import type { Ruleset } from '../dsl/ruleset'
import { cliMessages, help } from '../messages/cli'
import { oddsMessages as messages, percent } from '../messages/odds'
import { attempt, refuse, valueOf } from '../messages/outcome'
import type { Language } from '../messages/text'
import { actionOdds, oddsOfAction } from '../views/gm/odds/action-odds'
import { readDiceQuestion, testOf, type DiceQuestion } from '../views/gm/odds/dice-view'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { actionText, diceText } from './odds-text'
import { withSceneOptions } from './options'
import { diceOfGame } from './roll'
import { readScene, type SceneOptions } from './scene-flags'
import { castJson } from './scene-json'
import { symbolDice } from './symbols'

type OddsOptions = SceneOptions & { json?: boolean; rules?: string }

/** Some seconds: no players are waiting here. */
export const BUDGET = 200_000_000

const exactness = (samples: number | null): object =>
  samples === null ? { exact: true } : { exact: false, samples, error: samplingError(samples) }

const outcomesJson = ({ values, chances }: Distribution): object[] =>
  values.map((value, index) => ({ value, p: chances[index] }))

function diceOdds({ out, language }: CliContext, { dice, test }: DiceQuestion, json?: boolean): void {
  const odds = oddsOfDice(dice)
  const tested = test && testOf(odds, test)
  const symbols = [...symbolDice(dice)].map(([text, counting]) => ({
    counting: { ...counting, text },
    odds: oddsOfDice(counting),
  }))
  const hasTotal = symbols.length === 0 || dice.min < dice.max
  if (test && !hasTotal) refuse(cliMessages.noTotalToTest)
  if (!json) {
    const answer = tested ? ['', `${dice.text} ${tested.text}: ${percent(tested.chance, language, 2)}`] : []
    const tables = [...(hasTotal ? [{ counting: dice, odds }] : []), ...symbols]
    return out(
      [tables.map((one) => diceText(one.counting, one.odds, language).join('\n')).join('\n\n'), ...answer].join('\n'),
    )
  }
  out(
    JSON.stringify({
      ...exactness(odds.samples),
      expression: dice.text,
      mean: meanOf(odds),
      ...(tested && { p: tested.chance }),
      outcomes: outcomesJson(odds),
      ...(symbols.length > 0 && {
        symbols: Object.fromEntries(symbols.map((one) => [one.counting.text, outcomesJson(one.odds)])),
      }),
    }),
  )
}

/** A refused action changes nothing, so it is an outcome too, and the chances add up to 1. */
export function actionJson(ruleset: Ruleset, scene: ActionScene & { budget: number }, language: Language): object {
  const { world, roles } = scene
  const odds = valueOf(oddsOfAction(ruleset, scene))
  const ends = [
    ...odds.outcomes.map((outcome) => [outcome.chance, castJson(ruleset, outcome.world, roles)] as const),
    ...odds.refusals.map(
      ({ chance, reason }) => [chance, { ...castJson(ruleset, world, roles), refused: reason[language] }] as const,
    ),
  ]
  // Worlds may differ in what no sheet shows, such as who a condition came from.
  const outcomes = new Map<string, { p: number }>()
  for (const [chance, sheets] of ends) {
    const key = JSON.stringify(sheets)
    outcomes.set(key, { p: (outcomes.get(key)?.p ?? 0) + chance, ...sheets })
  }
  return {
    ...exactness(odds.samples),
    outcomes: [...outcomes.values()].sort((a, b) => b.p - a.p),
    checks: odds.checks.map(({ who, label, check, degrees, passes, readings }) => ({
      who,
      check: check.id,
      label: label[language],
      passed: passes,
      outcomes: Object.fromEntries(degrees),
      readings: readings.map((chances, index) => ({
        label: check.readings[index]![language],
        outcomes: outcomesJson(fromMap(chances)),
      })),
    })),
  }
}

function printActionOdds(context: CliContext, rulesetName: string, actionName: string, options: OddsOptions): void {
  const { out, language } = context
  const ruleset = playable(openRuleset(context, rulesetName))
  const scene = { ...readScene(ruleset, actionName, options, language), budget: BUDGET }
  if (options.json) out(JSON.stringify(actionJson(ruleset, scene, language)))
  else out(actionText(actionOdds(ruleset, { ...scene, language }), language).join('\n'))
}

/** Words that read as dice are dice, unless a scene is given. */
function oddsCommand(context: CliContext, words: string[], options: OddsOptions): void {
  const { actor, target, other, thing, answer, option, encounter } = options
  const staged =
    !encounter || [actor, target, other, thing, options.with, answer, option].some((list) => list.length > 0)
  const { dice } = diceOfGame(context, options.rules)
  const roll = readRoll(words.join(' '), dice)
  const [first, second] = words
  const named =
    attempt(() => findRuleset(context.folders, first!)).ok || (words.length === 2 && !/\d|%/.test(words.join('')))
  if (!staged && (roll.ok || !named || options.rules !== undefined))
    return diceOdds(
      context,
      readDiceQuestion(words.join(' '), dice) ?? { dice: valueOf(roll).dice, test: null },
      options.json,
    )
  if (second === undefined || words.length > 2) refuse(messages.needsAction(roll.ok ? 'RULESET' : first!))
  printActionOdds(context, first!, second, options)
}

export const declareOdds: Subcommand = (program, context) => {
  const { language } = context
  withSceneOptions(program.command('odds'), language)
    .description(messages.help.command[language])
    .argument('<words...>', messages.help.words[language])
    .option('--rules <ruleset>', help.rules[language])
    .option('--json', help.json[language])
    .action((words: string[], options: OddsOptions) => oddsCommand(context, words, options))
}
