import { SCENE } from '../../dsl/types'
import { remark, remarkForGm } from '../../engine/events'
import { copiesBorne } from '../../engine/features'
import { actionWithId } from '../../engine/item-actions'
import { Play } from '../../engine/play'
import { identityOf, type Question } from '../../engine/question'
import { thingsKnown } from '../../knowledge/things'
import { campaignMessages as messages } from '../../messages/campaign'
import { logMessages } from '../../messages/log'
import { refuse } from '../../messages/outcome'
import { postedMessages } from '../../messages/posted'
import { sceneMessages } from '../../messages/scene'
import { describeAnswers, readReply, settingAside, sourceOfRoll, takeMatch } from '../answers'
import { delayOf, isAttackOnPlayer, isBehind, targetsOf } from '../attacks'
import type { Campaign, Context, GivenAnswer, Transaction, Waiting } from '../campaign'
import { movesTime, type CommandOf, type PlayCommand } from '../command'
import { leftovers } from '../posted/leftovers'
import { answerRolledFor, idsOf, matchesFor } from '../posted/matching'
import { asSpent, withRolls } from '../posted/queue'
import { freeRolls, rollsIn, spendRolls, type QueuedRoll } from '../posted/queue'
import { circumstancesOf, remember, replay, type Replay } from '../replay'
import { forGm, takingPart } from '../run'
import { requireRoomToWait, requireStorable } from '../size-limits'
import { snapshotOf } from '../snapshots'

const without = (campaign: Campaign, id: number): Campaign => ({
  ...campaign,
  waiting: campaign.waiting.filter((one) => one.id !== id),
})

/** A foe's attack on a player is fixed as far as each question that it stops at. */
function fixed({ ruleset }: Context, campaign: Campaign, waiting: Waiting, { run, used }: Replay): Waiting {
  const { command, snapshots = [] } = waiting
  const isAttack = command.kind === 'act' && (snapshots.length > 0 || isAttackOnPlayer(ruleset, campaign, command))
  if (!isAttack || run.status !== 'asking' || snapshots.some(({ answers }) => answers >= used.length)) return waiting
  const { world, secrets } = campaign.state
  const latest = snapshotOf(takingPart(command), used.length, world, run.world, [...secrets.keys()])
  return { ...waiting, snapshots: [...snapshots, latest] }
}

/** Plays as far as it can: to the end, which is logged, or to a question, which waits. */
function proceed(context: Context, campaign: Campaign, waiting: Waiting): Transaction {
  const played = replay(context, campaign, waiting, 'playing')
  const { run, used, asked, unused, deferred, given } = played
  const { serial, waiting: others } = without(campaign, waiting.id)
  if (run.status === 'refused') refuse(run.reason)
  if (run.status === 'asking') {
    const stopped = { ...fixed(context, campaign, waiting, played), answers: [...given, ...unused] }
    const aside = { serial, waiting: [...others, stopped].sort((a, b) => a.id - b.id) }
    requireRoomToWait(aside.waiting)
    remember(context, { ...campaign, ...aside }, stopped, played)
    return { aside }
  }
  requireStorable(campaign.state, run.state, run.events)
  const { command, snapshots } = waiting
  const added = [...deferred.values()].map((part, index) => ({ ...part, id: serial + index + 1 }))
  const removed = campaign.waiting.filter((one) => one.id === waiting.id && one.snapshots)
  requireRoomToWait([...others, ...added])
  const { held, ...circumstances } = circumstancesOf(context, campaign, waiting)
  const holding = ('actors' in command ? command.actors : [])
    .map((who) => [who, held(who)] as const)
    .filter(([, cost]) => cost > 0)
  const delay = delayOf(campaign, waiting)
  const setAside = settingAside(context.ruleset, unused)
  const dropped = leftovers(context.ruleset, campaign, waiting, run)
  const remarks = [...(setAside ? [setAside] : []), ...dropped.map(({ line }) => postedMessages.notNeeded(line))]
  return {
    state: withRolls(spendRolls(run.state, waiting.id, used, asked), dropped.map(asSpent)),
    events: [...run.events, ...remarks.map(remarkForGm)],
    aside: { serial: serial + added.length, waiting: [...others, ...added] },
    ...(added.length + removed.length > 0 && { tray: { added, removed } }),
    finishes: {
      command,
      played: {
        ...circumstances,
        answers: used,
        held: new Map(holding),
        foeNumbers: campaign.forum.foeNumbers,
        lines: run.events.length,
        ...(snapshots && { snapshots }),
        ...(delay && { delay }),
        ...(deferred.size > 0 && { deferred: [...deferred.keys()] }),
      },
    },
  }
}

export function waitingFor({ serial, state: { world } }: Campaign, command: PlayCommand): Waiting {
  const { round = null, turn = null } = world.encounter ?? {}
  return { id: serial + 1, command, answers: [], round, clock: world.clock, turn }
}

/** The mere title of the GM's action with a thing would tell the players that there is one. */
function isWithSecretThing({ ruleset }: Context, { state }: Campaign, command: CommandOf<'act'>): boolean {
  const action = actionWithId(ruleset, command.action)
  if (action?.by !== 'gm' || !action.feature) return false
  const meant = copiesBorne(new Play(ruleset, state.world), SCENE, action.feature).filter(
    (key) => key === (action.item ?? key),
  )
  if (action.item !== undefined && meant.length === 0) refuse(sceneMessages.noThing)
  const known = thingsKnown(ruleset, state)
  const secret = meant.filter((key) => !known.has(key))
  if (secret.length > 0 && secret.length < meant.length) refuse(sceneMessages.whichThing(action.label))
  return secret.length > 0
}

export function begin(context: Context, campaign: Campaign, given: PlayCommand): Transaction {
  const isSecret = given.kind === 'act' && isWithSecretThing(context, campaign, given)
  const command: PlayCommand = isSecret && (given.audience ?? 'all') === 'all' ? { ...given, audience: 'gm' } : given
  if (movesTime(command) && campaign.waiting.some((one) => movesTime(one.command))) refuse(messages.timeIsWaiting)
  const waiting = waitingFor(campaign, command)
  return proceed(context, { ...campaign, serial: waiting.id }, waiting)
}

const waitingWith = (campaign: Campaign, id: number): Waiting =>
  campaign.waiting.find((one) => one.id === id) ?? refuse(messages.notWaiting)

/** Goes on with the answer that `give` makes, if the action still asks what the GM was shown. */
function goOn(
  context: Context,
  campaign: Campaign,
  { waiting: id, question }: CommandOf<'answer' | 'answerWithRolls'>,
  give: (question: Question, sofar: Replay) => GivenAnswer,
): Transaction {
  const waiting = waitingWith(campaign, id)
  if (waiting.snapshots && isBehind(context.ruleset, campaign, waiting)) refuse(messages.earlierAttackFirst)
  const sofar = replay(context, campaign, waiting, 'looking')
  const { run, given: earlier, unused } = sofar
  if (run.status === 'refused') refuse(run.reason)
  if ((run.status === 'asking' ? identityOf(run.question) : null) !== question) refuse(messages.questionChanged)
  const given = run.status === 'asking' ? [give(run.question, sofar)] : []
  const taken = rollsIn(given)
  const later = unused.filter((one) => !rollsIn([one]).some((roll) => taken.includes(roll)))
  return proceed(context, campaign, { ...waiting, answers: [...earlier, ...given, ...later] })
}

export const answer = (context: Context, campaign: Campaign, reply: CommandOf<'answer'>): Transaction =>
  goOn(context, campaign, reply, (question, { used }) =>
    readReply(context, campaign, question, reply.reply, rollsOpenTo(campaign, reply.waiting, used)),
  )

/** The queued rolls that an action may still take: those that it holds for questions it no longer asks among them. */
export function rollsOpenTo(campaign: Campaign, id: number, used: GivenAnswer[]): QueuedRoll[] {
  const taken = rollsIn(used)
  return freeRolls(without(campaign, id)).filter((roll) => !taken.includes(roll.id))
}

export const answerWithRolls = (
  context: Context,
  campaign: Campaign,
  chosen: CommandOf<'answerWithRolls'>,
): Transaction =>
  goOn(context, campaign, chosen, (question, { used }) => {
    if (question.kind !== 'roll') refuse(messages.questionChanged)
    const match = matchesFor(question, rollsOpenTo(campaign, chosen.waiting, used)).find(
      (one) => idsOf(one).join() === chosen.rolls.join(),
    )
    return takeMatch(context, question, match ?? refuse(postedMessages.rollGone))
  })

/** Whether a waiting action asks this character something that no longer needs a person. */
export function isAnsweredByQueue(context: Context, campaign: Campaign, waiting: Waiting, who: string): boolean {
  const { run, used } = replay(context, campaign, waiting, 'looking')
  const question = run.status === 'asking' ? run.question : null
  const occasion = { ruleset: context.ruleset, campaign, waiting: { ...waiting, answers: used } }
  if (question?.who?.id !== who || question.kind === 'text') return false
  return question.kind === 'roll'
    ? sourceOfRoll(occasion, question, freeRolls(campaign)) !== 'person'
    : answerRolledFor(occasion, question, freeRolls(campaign)) !== undefined
}

export const resumeWaiting = (context: Context, campaign: Campaign, id: number): Transaction =>
  proceed(context, campaign, waitingWith(campaign, id))

/** Cancelling after a roll leaves the dice in the GM's log. Rolls from the queue go back to it. */
export function cancel(context: Context, campaign: Campaign, id: number): Transaction {
  const waiting = waitingWith(campaign, id)
  const rolls = waiting.answers.filter((given) => typeof given.answer !== 'string' && rollsIn([given]).length === 0)
  const aside = { waiting: without(campaign, id).waiting }
  if (rolls.length === 0 && !waiting.snapshots) return { aside }
  const { run } = replay(context, campaign, waiting, 'looking')
  const cast = waiting.snapshots?.[0]?.cast ?? []
  const names = (aimedAt: boolean): string[] =>
    cast.filter(({ id }) => targetsOf(waiting.command).includes(id) === aimedAt).map(({ name }) => name)
  const seen =
    run.status !== 'refused'
      ? run.events.filter(({ kind }) => kind === 'action').map(forGm)
      : cast.length > 0
        ? [remarkForGm(messages.cameToNothing(names(false), names(true), run.reason))]
        : []
  const cancelled = remark(
    rolls.length > 0 ? logMessages.cancelled(describeAnswers(context.ruleset, rolls)) : messages.attackCancelled,
  )
  return {
    aside,
    ...(waiting.snapshots && { tray: { added: [], removed: [waiting] } }),
    events: [...seen, { ...cancelled, audience: 'gm' }],
  }
}
