import { poolsOf } from '../dsl/dice/dice'
import { seededFaces } from '../dsl/dice/random'
import { roll } from '../dsl/dice/roll'
import { defaultAnswer, identityOf, type Answer, type Question } from '../engine/question'
import type { Pending, WaitingAction } from '../knowledge/chronicle'
import { sourceOfRoll } from './answers'
import type { Campaign, Context, GivenAnswer, Waiting } from './campaign'
import { callOf } from './needs'
import { freeRolls, type QueuedRoll } from './posted/queue'
import { heldBy, replay } from './replay'
import { audienceOf, takingPart, type Played } from './run'

const MOST_QUESTIONS_AHEAD = 60

/** `before` has the answers that led to it. */
type Asking = Played & { status: 'asking'; before: GivenAnswer[] }

function extremeAnswer(question: Question, end: 'min' | 'max'): Answer {
  if (question.kind === 'roll') {
    const { dice, needsFaces, purpose } = question
    if (!needsFaces && !purpose.totalless) return { total: dice[end], thrown: [], typed: true }
    // A die that is rerolled until it shows something else would never stop on one face.
    const rerolls = poolsOf(dice).some((pool) => pool.rerolls)
    return { ...roll(dice, rerolls ? seededFaces(0) : (low, high) => (end === 'min' ? low : high)), typed: true }
  }
  if (question.kind === 'text' && question.range)
    return `${question.range[end === 'min' ? 0 : 1] ?? defaultAnswer(question)}`
  return question.kind === 'choice' ? question.answers.at(end === 'min' ? 0 : -1)!.id : '…'
}

/** What an action would go on to ask, if every answer were its first or lowest, or its last or highest. */
function questionsAhead(context: Context, campaign: Campaign, waiting: Waiting, end: 'min' | 'max'): Asking[] {
  const asked: Asking[] = []
  let { answers } = waiting
  while (asked.length < MOST_QUESTIONS_AHEAD) {
    const { run, used } = replay(context, campaign, { ...waiting, answers }, 'looking')
    if (run.status !== 'asking') break
    asked.push({ ...run, before: used })
    answers = [...answers, { question: identityOf(run.question), answer: extremeAnswer(run.question, end) }]
  }
  return asked
}

const keyOf = ({ question }: Asking): string =>
  JSON.stringify([
    identityOf(question),
    question.kind === 'roll' && [question.purpose.target?.value, question.purpose.note],
  ])

function pendingOf(context: Context, campaign: Campaign, waiting: Waiting, queue: Set<QueuedRoll>): Pending[] {
  const path = questionsAhead(context, campaign, waiting, 'min')
  const otherwise = questionsAhead(context, campaign, waiting, 'max').map(keyOf)
  const real = path[0]?.events ?? []
  const start = real.findLastIndex(({ kind }) => kind === 'action' || kind === 'heading')
  return path.map((run, index) => {
    const { question, asked, events } = run
    const twin = otherwise.indexOf(keyOf(run))
    const sure = twin >= 0 && otherwise.splice(twin, 1).length > 0
    const character = campaign.state.world.characters.get(question.who?.id ?? '')
    const occasion = { ruleset: context.ruleset, campaign, waiting: { ...waiting, answers: run.before } }
    const source = question.kind === 'roll' ? sourceOfRoll(occasion, question, [...queue]) : null
    const needsPerson = source ? source !== 'console' : !character?.answers.has(question.id)
    // A roll that its player has posted already will answer it, and nothing else.
    const match = sure && typeof source === 'object' && source
    for (const roll of match ? match.rolls : []) queue.delete(roll)
    return {
      question: asked,
      action: events.findLast(({ kind }) => kind === 'action'),
      // Only the first question is reached without made-up answers.
      sofar: index === 0 ? real.slice(Math.max(start, 0)) : [],
      sure,
      open: !match && (index === 0 || needsPerson),
    }
  })
}

export function waitingActionsOf(context: Context, campaign: Campaign): WaitingAction[] {
  const { ruleset } = context
  let pending: Pending[][] | undefined
  const allPending = (): Pending[][] => {
    const queue = new Set(freeRolls(campaign))
    return campaign.waiting.map((waiting) => pendingOf(context, campaign, waiting, queue))
  }
  return campaign.waiting.map((waiting, index) => ({
    id: waiting.id,
    call: waiting.snapshots ? (enquiry) => callOf(context, campaign, waiting, enquiry, extremeAnswer) : null,
    audience: audienceOf(ruleset, waiting.command),
    introduced: takingPart(waiting.command),
    holds: (who) => heldBy(ruleset, campaign.state, [waiting], who),
    isReady: () => replay(context, campaign, waiting, 'looking').run.status === 'done',
    questions: () => (pending ??= allPending())[index]!,
  }))
}
