import type { Campaign, Context } from '../../campaign/campaign'
import { playAgain } from '../../campaign/play-again'
import { amendmentOf } from '../../campaign/state'
import { asRetold, stepsSince } from '../../campaign/timeline'
import { findBuiltIn, spellingsIn } from '../../dsl/built-ins'
import { editionOf } from '../../dsl/editor/edition'
import type { RulePart } from '../../dsl/layers'
import { keyOfPlace, type Place } from '../../dsl/problem'
import { keyOfPart, partAt, titleIn, type RuleText } from '../../dsl/rewrite/rule-text'
import { RunCourse, type Observation, type CallStack, type Visit } from '../../engine/course'
import type { GameEvent } from '../../engine/events'
import type { Play } from '../../engine/play'
import { gmLines } from '../../knowledge/lines'
import { formMessages as messages } from '../../messages/forms'
import { refuse } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { sourceLines, type SourceLine } from '../book/source'

/** `led` is the line that wrote the log's, or that called the rule which did. */
export type WhyLine = SourceLine & { mark: 'led' | 'held' | 'failed' | null; values: string[] }

export interface WhyRule {
  key: string
  title: string
  lines: WhyLine[]
}

export interface WhyView {
  /** The nearest to the line first. */
  rules: WhyRule[]
  remark: string | null
}

interface Seen {
  part: RulePart
  whole: Place
  observations: Observation[]
  led: Place | null
}

const MOST_RULES = 12

/** The rules that the run was in, each followed by the tables and checks that it had consulted, the latest first. */
function rulesAt(rules: RuleText, { time, visits }: CallStack, isRoll: boolean): Seen[] {
  const seen = new Map<string, Seen>()
  function add(visit: Visit, until: number, led: Place | null): void {
    const found = partAt(rules, visit.routine.at)
    if (!found) return
    const key = keyOfPlace(found.whole)
    const isNew = !seen.has(key)
    if (isNew) seen.set(key, { ...found, observations: [], led })
    // A check's rows are read in a routine of their own, straight after the roll.
    const own = visit.called.filter((one) => one.ended <= until && partAt(rules, one.routine.at)?.part === found.part)
    if (isNew)
      seen.get(key)!.observations = [visit, ...own].flatMap(({ observations }) =>
        observations.filter((one) => one.time <= until),
      )
  }
  const consulted = (visit: Visit, until: number): Visit[] =>
    visit.called.filter(({ ended }) => ended <= until).flatMap((one) => [...consulted(one, until), one])
  const inward = visits.toReversed()
  const untilOf = (place: number): number => (isRoll && place === 0 && rolls(inward[0]!.visit) ? Infinity : time)
  const rolls = ({ routine }: Visit): boolean =>
    ['check', 'table'].includes(partAt(rules, routine.at)?.part.keyword ?? '')
  inward.forEach(({ visit, at }, place) => add(visit, untilOf(place), untilOf(place) === time ? at : null))
  inward.forEach(({ visit }, place) => {
    for (const one of consulted(visit, untilOf(place)).toReversed()) add(one, Infinity, null)
  })
  return [...seen.values()].slice(0, MOST_RULES)
}

function ruleView(rules: RuleText, { part, whole, observations, led }: Seen, language: Language): WhyRule {
  const nameOf = (name: string): string => {
    const role = findBuiltIn(name, ['role'])
    return role ? spellingsIn(role, language)[0]! : editionOf(rules.files, language).spell(name)
  }
  const lines = sourceLines(rules.files, whole, language).map((line): WhyLine => {
    const here = observations.filter(({ at }) => at.line === line.number && at.file === whole.file)
    const test = here.findLast((one) => one.kind === 'test')
    const values = new Map(
      here.flatMap((one) =>
        one.kind === 'value'
          ? [
              [
                typeof one.of === 'string' ? nameOf(one.of) : one.of[language],
                one.value[language].replace(/^[a-z_]+$/, nameOf),
              ] as const,
            ]
          : [],
      ),
    )
    return {
      ...line,
      mark: led?.line === line.number ? 'led' : test ? (test.holds ? 'held' : 'failed') : null,
      values: [...values].map(([of, value]) => `${of}: ${value}`),
    }
  })
  return { key: keyOfPart(part), title: titleIn(rules, part, language), lines }
}

/** Plays an entry again, by the rules that it was played by, to find what wrote one of its lines. */
export function whyView(
  context: Context,
  campaign: Campaign,
  rulesOf: (digest: string) => RuleText,
  id: number,
  place: number,
): WhyView {
  const { language } = context
  const step = asRetold(context, campaign.state, stepsSince(context, campaign, id)[0]!)
  const nothing = { rules: [], remark: messages.noRule[language] }
  if (!step.entry.played) return nothing
  let course!: RunCourse
  let log!: GameEvent[]
  const watch = (play: Play): void => {
    play.observer = course = new RunCourse(play)
    log = play.log!
  }
  const { concealed } = amendmentOf(campaign.state, id)
  if (!playAgain(context, step, step.before, { concealed, watch })) refuse(messages.cannotReplay)
  const ruleset = context.rulesetOf(step.before.rules)
  const wordsOf = (event: GameEvent | undefined): string =>
    `${event?.kind} ${event && gmLines([event], ruleset, 'en')[0]?.text}`
  // The entry may have remarks of its own among the run's lines.
  const stored = step.entry.events
    .filter(({ aside }) => !aside)
    .slice(0, place + 1)
    .map(wordsOf)
  const alike = [...log.keys()].filter((index) => wordsOf(log[index]) === stored[place])
  const line = alike[stored.filter((words) => words === stored[place]).length - 1]
  if (line === undefined) return nothing
  const [event, rules] = [log[line]!, rulesOf(step.before.rules)]
  const body =
    event.kind === 'action' &&
    course.outermost.find(
      ({ lines, visit }) =>
        lines > line && [...ruleset.actions.values()].some((action) => action.body === visit.routine),
    )?.visit
  const stack = body ? { time: Infinity, visits: [{ visit: body, at: body.routine.at }] } : course.stackAt(line)!
  const seen = rulesAt(rules, stack, event.kind === 'roll')
  // A condition that runs out does so by its own words.
  const mark = event.kind === 'mark' && [...ruleset.marks.values()].find(({ label }) => label === event.label)
  const part = mark && rules.parts.find((one) => keyOfPart(one) === keyOfPart({ keyword: 'condition', name: mark.id }))
  if (seen.length === 0 && part)
    seen.push({
      part,
      whole: part.whole,
      observations: [],
      led: part.declaration.clauses.find(({ keyword }) => keyword === 'lasts')?.at ?? null,
    })
  return seen.length === 0 ? nothing : { rules: seen.map((one) => ruleView(rules, one, language)), remark: null }
}
