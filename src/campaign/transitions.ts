import { roll } from '../dsl/dice/roll'
import { readTypedRoll } from '../dsl/dice/typed'
import type { Ruleset } from '../dsl/ruleset'
import { phraseOf } from '../dsl/value'
import type { Event } from '../engine/events'
import { identityOf, type Answer, type Question } from '../engine/question'
import { campaignMessages as messages } from '../messages/campaign'
import { logMessages } from '../messages/log'
import { attempt, refuse, valueOf, type Outcome } from '../messages/outcome'
import { joinTexts, verbatim, type Text } from '../messages/text'
import type { Campaign, GivenAnswer, Step, Table, Waiting } from './campaign'
import { movesTime, type Command } from './command'
import { requireNote } from './edits'
import { commit } from './history'
import { replay } from './replay'
import { seal } from './secrecy'

/** Dice and answers in a few words, for telling the GM which no longer apply. */
export function describeAnswers({ questions }: Ruleset, answers: GivenAnswer[]): Text {
  const described = answers.map(({ question, answer }) => {
    const [, id, , dice] = JSON.parse(question) as string[]
    if (typeof answer !== 'string') return verbatim(`${dice} = ${answer.total}`)
    return questions.get(id!)?.answers?.members.get(answer) ?? verbatim(answer)
  })
  return joinTexts(described, ', ')
}

const remark = (text: Text): Event => ({ kind: 'override', phrase: phraseOf(text), audience: 'all' })

const without = (campaign: Campaign, id: number): Campaign => ({
  ...campaign,
  waiting: campaign.waiting.filter((one) => one.id !== id),
})

/** Plays as far as it can: to the end, which is logged, or to a question, which waits. */
function proceed(table: Table, campaign: Campaign, waiting: Waiting): Step {
  const { run, notebook, used, unused } = replay(table, campaign, waiting, 'playing')
  if (run.status === 'refused') refuse(run.reason)
  if (run.status === 'asking') {
    const tray = [...without(campaign, waiting.id).waiting, { ...waiting, answers: [...used, ...unused] }].sort(
      (a, b) => a.id - b.id,
    )
    return { campaign: { ...campaign, waiting: tray }, entry: null }
  }
  const events =
    unused.length > 0
      ? [...run.events, remark(logMessages.setAside(describeAnswers(table.ruleset, unused)))]
      : run.events
  const sealed = seal(
    table.ruleset,
    campaign,
    waiting.command,
    { ...campaign.state, world: run.world, notebook },
    events,
  )
  return commit(table, without(campaign, waiting.id), sealed.state, sealed.events)
}

export function waitingFor({ serial, state: { world } }: Campaign, command: Command): Waiting {
  return { id: serial + 1, command, answers: [], round: world.encounter?.round ?? null, clock: world.clock }
}

export function begin(table: Table, campaign: Campaign, command: Command): Outcome<Step> {
  return attempt(() => {
    if (movesTime(command) && campaign.waiting.some((one) => movesTime(one.command))) refuse(messages.timeIsWaiting)
    const waiting = waitingFor(campaign, command)
    return proceed(table, { ...campaign, serial: waiting.id }, waiting)
  })
}

const waitingWith = (campaign: Campaign, id: number): Waiting =>
  campaign.waiting.find((one) => one.id === id) ?? refuse(messages.notWaiting)

/** For a roll, null has the console throw the dice. */
function readReply(table: Table, question: Question, reply: string | null): Answer {
  if (question.kind === 'roll')
    return reply === null
      ? { ...roll(question.dice, table.faces), typed: false }
      : { ...valueOf(readTypedRoll(question.dice, reply)), typed: true }
  if (question.kind === 'choice')
    return question.answers.find(({ id }) => id === reply)?.id ?? refuse(messages.questionChanged)
  const words = requireNote(reply ?? '').trim()
  return words === '' && !question.optional ? refuse(messages.needsWords) : words
}

export interface Reply {
  waiting: number
  /** The identity of the question that the GM was shown; null when it had none left, and only has to be finished. */
  question: string | null
  reply: string | null
}

export function answer(table: Table, campaign: Campaign, { waiting: id, question, reply }: Reply): Outcome<Step> {
  return attempt(() => {
    const waiting = waitingWith(campaign, id)
    const { run, used, unused } = replay(table, campaign, waiting, 'looking')
    if (run.status === 'refused') refuse(run.reason)
    if ((run.status === 'asking' ? identityOf(run.question) : null) !== question) refuse(messages.questionChanged)
    const given =
      run.status === 'asking' ? [{ question: question!, answer: readReply(table, run.question, reply) }] : []
    return proceed(table, campaign, { ...waiting, answers: [...used, ...given, ...unused] })
  })
}

/** Cancelling after a roll leaves the dice in the GM's log. */
export function cancel(table: Table, campaign: Campaign, id: number): Outcome<Step> {
  return attempt(() => {
    const waiting = waitingWith(campaign, id)
    const rolls = waiting.answers.filter((given) => typeof given.answer !== 'string')
    if (rolls.length === 0) return { campaign: without(campaign, id), entry: null }
    const { run } = replay(table, campaign, waiting, 'looking')
    const seen = run.status === 'refused' ? [] : run.events.filter(({ kind }) => kind === 'action')
    const events = [...seen, remark(logMessages.cancelled(describeAnswers(table.ruleset, rolls)))]
    return commit(
      table,
      without(campaign, id),
      campaign.state,
      events.map((event) => ({ ...event, audience: 'gm' })),
    )
  })
}
