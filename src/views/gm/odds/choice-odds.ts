import { computeOdds } from '../../../analysis/odds/odds'
import type { Assumptions } from '../../../analysis/optimiser/assumed-answers'
import type { Campaign, Context } from '../../../campaign/campaign'
import { carryOut } from '../../../campaign/carry-out'
import { circumstancesOf, replay } from '../../../campaign/replay'
import type { Routine } from '../../../dsl/program'
import type { Ruleset } from '../../../dsl/ruleset'
import type { Value } from '../../../dsl/value'
import { allTriggers } from '../../../engine/moments'
import { Play, runOn } from '../../../engine/play'
import type { Answer, Question } from '../../../engine/question'
import type { Traces } from '../../../engine/trace'
import type { World } from '../../../engine/world'
import type { Language } from '../../../messages/text'
import { oddsView, type OddsView } from './view'

/**
 * The action or trigger that a waiting command has stopped in, from its start. What the command does afterwards, such
 * as the next attack of a mob, has no bearing on the choice.
 */
export interface WaitingChoice extends Required<Omit<Assumptions, 'answers'>> {
  /** Its place among the ruleset's `entryPoints`, since this is handed to another thread. */
  routine: number
  args: Value[]
  world: World
  question: string
  offers: string[]
  who: string | null
  language: Language
}

const entryPoints = (ruleset: Ruleset): (Routine | null)[] => [
  ruleset.turns.initiative,
  ...[...ruleset.actions.values()].map(({ body }) => body),
  ...allTriggers(ruleset).map(({ routine }) => routine),
]

/** Remembers how the outermost routine that is running began, and what it has been answered. */
class WatchedPlay extends Play {
  begun: { routine: Routine; args: Value[]; world: World; given: [Question, Answer][] } | null = null

  override call(routine: Routine, args: Value[], traces?: Traces): Value {
    if (this.depth === 0) this.begun = { routine, args, world: this.draft.checkpoint(), given: [] }
    return super.call(routine, args, traces)
  }

  override ask(question: Question): Answer {
    const answer = super.ask(question)
    this.begun?.given.push([question, answer])
    return answer
  }
}

/** Null unless that command is waiting for a choice. */
export function choiceQuestion(context: Context, campaign: Campaign, id: number): WaitingChoice | null {
  const { ruleset, language } = context
  const waiting = campaign.waiting.find((one) => one.id === id)
  if (!waiting) return null
  const { used, deferred } = replay(context, campaign, waiting, 'looking')
  const answers = used.map(({ answer }) => answer)
  const play = new WatchedPlay(ruleset, campaign.state.world, () => answers.shift())
  const run = runOn(play, () =>
    carryOut(play, campaign.state, waiting.command, {
      ...circumstancesOf(context, campaign, waiting),
      defers: (place) => deferred.has(place),
    }),
  )
  if (run.status !== 'asking' || run.question.kind !== 'choice') return null
  const { routine, args, world, given } = play.begun!
  return {
    routine: entryPoints(ruleset).indexOf(routine),
    args,
    world,
    rolls: given.flatMap(([, answer]) => (typeof answer === 'string' ? [] : [answer])),
    firstAnswers: given.flatMap(([{ id }, answer]) => (typeof answer === 'string' ? [{ question: id, answer }] : [])),
    question: run.question.id,
    offers: run.question.answers.map((offer) => offer.id),
    who: run.question.who?.id ?? null,
    language,
  }
}

/** Null for an answer that the rules would refuse. */
export type ChoiceOdds = { answer: string; odds: OddsView | null }[]

export function choiceOdds(ruleset: Ruleset, choice: WaitingChoice): ChoiceOdds {
  const { world, args, question, rolls, who, language } = choice
  const routine = entryPoints(ruleset)[choice.routine]!
  const setting = { ruleset, world, answers: [], cast: who === null ? [] : [who], language }
  return choice.offers.map((answer) => {
    const firstAnswers = [...choice.firstAnswers, { question, answer }]
    const odds = computeOdds({ ...setting, rolls, firstAnswers, work: (play) => void play.call(routine, args) })
    if (!odds.ok) return { answer, odds: null }
    const questions = odds.value.questions.filter((other) => firstAnswers.every((given) => given.question !== other))
    return { answer, odds: oddsView(setting, [{ ...odds.value, questions }]) }
  })
}
