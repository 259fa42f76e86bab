import { samplingError } from '../../../analysis/odds/effort'
import type { Odds } from '../../../analysis/odds/odds'
import type { CheckOdds } from '../../../analysis/odds/tally'
import { answersIn } from '../../../analysis/optimiser/assumed-answers'
import { plannedFor } from '../../../analysis/script'
import { fromMap, meanOf } from '../../../dsl/dice/spread'
import type { Ruleset } from '../../../dsl/ruleset'
import type { PlannedAnswer } from '../../../dsl/scene'
import type { World } from '../../../engine/world'
import { NO_CHANCE, oddsMessages as messages } from '../../../messages/odds'
import type { Language } from '../../../messages/text'
import { barsOf, type Bar } from './bars'
import { fatesIn, type FateView } from './fates'
import { headlineOf, type HeadlineChance } from './headline'

export interface CheckView {
  id: string
  who: string | null
  label: string
  /** The chance that it is rolled. The others are of the result that stands last, once it is. */
  times: number
  /** Says so, unless it is always rolled. */
  remark: string | null
  passes: number
  /** Best first. */
  degrees: { id: string; label: string; passed: boolean; chance: number }[]
  /** The values that the log shows beside its degree. */
  readings: { id: string; label: string; mean: number; bars: Bar[] }[]
}

export interface OddsView {
  headline: HeadlineChance[]
  checks: CheckView[]
  fates: FateView[]
  /** The likeliest things for the rules to say. */
  sayings: { text: string; chance: number }[]
  refusals: { text: string; chance: number }[]
  /** Each question on the way, with the answers taken for it. */
  assumptions: string[]
  /** Null where the odds are exact. */
  estimate: string | null
  /** Nothing is left to chance. */
  certain: boolean
}

/** What some odds were worked out for. The characters in `cast` are shown first. */
export interface OddsContext {
  ruleset: Ruleset
  world: World
  answers: PlannedAnswer[]
  cast: string[]
  language: Language
}

const MOST_SAYINGS = 8
const MOST_READ = 20

function checkView(
  { world, language }: OddsContext,
  { who, label, check, repeats, degrees, passing, passes, readings }: CheckOdds,
): CheckView {
  const times = [...degrees.values()].reduce((sum, chance) => sum + chance, 0)
  const remark = times < 1 - NO_CHANCE ? messages.rolledIn(times) : null
  return {
    id: JSON.stringify([who, check.id, label]),
    who: world.characters.get(who ?? '')?.name ?? null,
    label: (repeats ? messages.lastOf(label) : label)[language],
    times,
    remark: remark?.[language] ?? null,
    passes: passes / times,
    degrees: [...check.degrees.members].reverse().flatMap(([id, name]) => {
      const chance = (degrees.get(id) ?? 0) / times
      return chance > NO_CHANCE ? [{ id, label: name[language], passed: passing.has(id), chance }] : []
    }),
    readings: readings.map((values, index) => {
      const spread = fromMap(new Map([...values].map(([value, chance]) => [value, chance / times])))
      const label = check.readings[index]![language]
      return { id: `${index}`, label, mean: meanOf(spread), bars: barsOf(spread, MOST_READ) }
    }),
  }
}

/** As in "Which way? Left (Ann: Right)". Only the standing answers of `involved` are told. */
export function describeAssumptions(
  { ruleset, world, answers, language }: Omit<OddsContext, 'cast'>,
  questions: Iterable<string>,
  involved: ReadonlySet<string>,
): string[] {
  const planned = answersIn(world, { answers })
  const had = new Set([
    ...[...world.things.values()].map(({ definition }) => definition),
    ...[...world.characters.values()].flatMap(({ template, marks, items }) => [
      template,
      ...[...marks.values()].map(({ id }) => id),
      ...[...items.values()].map(({ definition }) => definition),
    ]),
  ])
  return [...new Set(questions)].flatMap((id) => {
    const question = ruleset.questions.get(id)
    if (!question || question.form === 'text' || question.within?.some((one) => had.has(one)) === false) return []
    const { form, answers: choice } = question
    const said = (answer: string): string =>
      choice?.members.get(answer)?.[language].replace(/\s*\([^()]*…[^()]*\)/g, '') ?? answer
    const plain =
      form === 'choice' && choice
        ? said([...choice.members.keys()][0]!)
        : messages[form === 'number' ? 'leastNumber' : 'firstOffered'][language]
    const answersOf = (who: string | null): string =>
      plannedFor(planned, id, who)
        .map(({ answer }) => said(answer))
        .join(', ') || plain
    const usual = answersOf(null)
    const own = [...involved].flatMap((who) =>
      answersOf(who) === usual || !world.characters.has(who)
        ? []
        : `${world.characters.get(who)!.name}: ${answersOf(who)}`,
    )
    return [`${question.prompt[language]} — ${usual}${own.length > 0 ? ` (${own.join('; ')})` : ''}`]
  })
}

/** Several odds are those of actors or targets who do not affect one another. */
export function oddsView(setting: OddsContext, parts: Odds[]): OddsView {
  const { ruleset, world, cast, language } = setting
  const samples = Math.min(...parts.map((odds) => odds.samples ?? Infinity))
  const involved = new Set([...cast, ...parts.flatMap(({ touched }) => [...touched])])
  const checks = parts.flatMap((odds) => odds.checks.map((check) => checkView(setting, check)))
  const sayings = parts.flatMap((odds) => odds.sayings).filter(({ chance }) => chance < 1 - NO_CHANCE)
  const view = {
    checks,
    fates: parts.flatMap((odds) => fatesIn(ruleset, world, odds, cast, language)),
    sayings: sayings
      .sort((a, b) => b.chance - a.chance)
      .slice(0, MOST_SAYINGS)
      .map(({ text, chance }) => ({ text: text[language].replaceAll('….', '…'), chance })),
    refusals: parts.flatMap((odds) => odds.refusals.map(({ reason, chance }) => ({ text: reason[language], chance }))),
    assumptions: describeAssumptions(
      setting,
      parts.flatMap(({ questions }) => questions),
      involved,
    ),
    estimate: samples === Infinity ? null : messages.estimate(samples, samplingError(samples))[language],
    certain:
      sayings.length === 0 &&
      checks.every(
        ({ degrees, readings }) => degrees.length === 1 && readings.every(({ bars }) => bars.length === 1),
      ) &&
      parts.every(({ outcomes, refusals }) => outcomes.length + refusals.length === 1),
  }
  return { ...view, headline: headlineOf(ruleset, view, language) }
}
