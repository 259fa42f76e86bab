import { phraseOf } from '../dsl/value'
import type { GameEvent } from '../engine/events'
import { identityOf, type Question } from '../engine/question'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { attempt, refuse, type Outcome } from '../messages/outcome'
import { postedMessages } from '../messages/posted'
import type { Localised } from '../messages/text'
import { describeAnswers, readReply, settingAside, takeMatch } from './answers'
import type { Campaign, GivenAnswer, Step, Context, Waiting } from './campaign'
import { movesTime, type Command } from './command'
import { commit } from './history'
import { spendRolls } from './posted/logging'
import { idsOf, matchesFor, sureMatch } from './posted/matching'
import { freeRolls, rollsIn, type QueuedRoll } from './posted/queue'
import { remember, replay, type Replay } from './replay'
import { seal } from './secrecy'

const remark = (text: Localised): GameEvent => ({ kind: 'override', phrase: phraseOf(text), audience: 'all' })

const without = (campaign: Campaign, id: number): Campaign => ({
  ...campaign,
  waiting: campaign.waiting.filter((one) => one.id !== id),
})

/** Plays as far as it can: to the end, which is logged, or to a question, which waits. */
function proceed(context: Context, campaign: Campaign, waiting: Waiting): Step {
  const played = replay(context, campaign, waiting, 'playing')
  const { run, used, unused } = played
  if (run.status === 'refused') refuse(run.reason)
  if (run.status === 'asking') {
    const stopped = { ...waiting, answers: [...used, ...unused] }
    const next = {
      ...campaign,
      waiting: [...without(campaign, waiting.id).waiting, stopped].sort((a, b) => a.id - b.id),
    }
    remember(context, next, stopped, played)
    return { campaign: next, entry: null }
  }
  const setAside = settingAside(context.ruleset, unused)
  const notebook = spendRolls(played.notebook, waiting.id, run.events, used)
  const sealed = seal(
    context.ruleset,
    campaign,
    waiting.command,
    { ...campaign.state, world: run.world, notebook },
    setAside ? [...run.events, remark(setAside)] : run.events,
  )
  return commit(context, without(campaign, waiting.id), sealed.state, sealed.events)
}

export function waitingFor({ serial, state: { world } }: Campaign, command: Command): Waiting {
  return { id: serial + 1, command, answers: [], round: world.encounter?.round ?? null, clock: world.clock }
}

export function begin(context: Context, campaign: Campaign, command: Command): Outcome<Step> {
  return attempt(() => {
    if (movesTime(command) && campaign.waiting.some((one) => movesTime(one.command))) refuse(messages.timeIsWaiting)
    const waiting = waitingFor(campaign, command)
    return proceed(context, { ...campaign, serial: waiting.id }, waiting)
  })
}

const waitingWith = (campaign: Campaign, id: number): Waiting =>
  campaign.waiting.find((one) => one.id === id) ?? refuse(messages.notWaiting)

export interface Reply {
  waiting: number
  /** The identity of the question that the GM was shown; null when it had none left, and only has to be finished. */
  question: string | null
  reply: string | null
}

/** Goes on with the answer that `give` makes, if the action still asks what the GM was shown. */
function goOn(
  context: Context,
  campaign: Campaign,
  { waiting: id, question }: Omit<Reply, 'reply'>,
  give: (question: Question, sofar: Replay) => GivenAnswer,
): Outcome<Step> {
  return attempt(() => {
    const waiting = waitingWith(campaign, id)
    const sofar = replay(context, campaign, waiting, 'looking')
    const { run, used, unused } = sofar
    if (run.status === 'refused') refuse(run.reason)
    if ((run.status === 'asking' ? identityOf(run.question) : null) !== question) refuse(messages.questionChanged)
    const given = run.status === 'asking' ? [give(run.question, sofar)] : []
    const taken = rollsIn(given)
    const later = unused.filter((one) => !rollsIn([one]).some((roll) => taken.includes(roll)))
    return proceed(context, campaign, { ...waiting, answers: [...used, ...given, ...later] })
  })
}

export const answer = (context: Context, campaign: Campaign, reply: Reply): Outcome<Step> =>
  goOn(context, campaign, reply, (question, { used }) =>
    readReply(context, campaign, question, reply.reply, rollsOpenTo(campaign, reply.waiting, used)),
  )

/** The queued rolls that an action may still take: those that it holds for questions it no longer asks among them. */
export function rollsOpenTo(campaign: Campaign, id: number, used: GivenAnswer[]): QueuedRoll[] {
  const taken = rollsIn(used)
  return freeRolls(without(campaign, id)).filter((roll) => !taken.includes(roll.id))
}

export interface RollsChosen extends Omit<Reply, 'reply'> {
  /** Queued rolls that the question offered together. */
  rolls: string[]
}

export const answerWithRolls = (context: Context, campaign: Campaign, chosen: RollsChosen): Outcome<Step> =>
  goOn(context, campaign, chosen, (question, { used }) => {
    if (question.kind !== 'roll') refuse(messages.questionChanged)
    const match = matchesFor(question, rollsOpenTo(campaign, chosen.waiting, used)).find(
      (one) => idsOf(one).join() === chosen.rolls.join(),
    )
    return takeMatch(context, question, match ?? refuse(postedMessages.rollGone))
  })

/** Lets a waiting action go on, if it asks for a roll of this character's that is now in the queue. Otherwise null. */
export function takeUpRolls(context: Context, campaign: Campaign, id: number, who: string): Outcome<Step> | null {
  const waiting = waitingWith(campaign, id)
  const { run } = replay(context, campaign, waiting, 'looking')
  const question = run.status === 'asking' ? run.question : null
  return question?.kind === 'roll' &&
    question.who?.id === who &&
    sureMatch(context.ruleset, waiting.command, question, freeRolls(campaign))
    ? attempt(() => proceed(context, campaign, waiting))
    : null
}

/** Cancelling after a roll leaves the dice in the GM's log. Rolls from the queue go back to it. */
export function cancel(context: Context, campaign: Campaign, id: number): Outcome<Step> {
  return attempt(() => {
    const waiting = waitingWith(campaign, id)
    const rolls = waiting.answers.filter((given) => typeof given.answer !== 'string' && rollsIn([given]).length === 0)
    if (rolls.length === 0) return { campaign: without(campaign, id), entry: null }
    const { run } = replay(context, campaign, waiting, 'looking')
    const seen = run.status === 'refused' ? [] : run.events.filter(({ kind }) => kind === 'action')
    const events = [...seen, remark(logMessages.cancelled(describeAnswers(context.ruleset, rolls)))]
    return commit(
      context,
      without(campaign, id),
      campaign.state,
      events.map((event) => ({ ...event, audience: 'gm' })),
    )
  })
}
