import { actionWithId } from '../engine/item-actions'
import type { Ruleset } from '../dsl/ruleset'
import { costOf, type Timing } from '../engine/actions'
import { Play, runOn } from '../engine/play'
import { identityOf, type Answer, type Question } from '../engine/question'
import type { World } from '../engine/world'
import type { WitnessedPlay } from '../knowledge/run/witnessed-play'
import { attempt } from '../messages/outcome'
import { answerOf, unprompted } from './answers'
import { delayOf, followsAny, isAttackOnPlayer, isBehind, targetsOf } from './attacks'
import type { Campaign, Context, GivenAnswer, Waiting } from './campaign'
import { carryOut, type Circumstances } from './carry-out'
import type { PlayCommand } from './command'
import { postOf } from './posted/players'
import { freeRolls, heldRolls, rollsIn, standingAnswers } from './posted/queue'
import { playCommand, takingPart, type Played } from './run'
import { snapshotOf } from './snapshots'

const isThisRound = ({ round, clock }: Waiting, world: World): boolean =>
  round === (world.encounter?.round ?? null) && clock === world.clock

/** What an actor's waiting actions have set aside of this round's budget. */
export function heldBy(
  ruleset: Ruleset,
  { world }: Campaign['state'],
  waiting: readonly Waiting[],
  actor: string,
): number {
  return waiting.reduce((held, one) => {
    const { command } = one
    const action =
      !one.paid &&
      'actors' in command &&
      command.actors.includes(actor) &&
      isThisRound(one, world) &&
      actionWithId(ruleset, command.action)
    const cost = action ? attempt(() => costOf(new Play(ruleset, world), action, actor)) : null
    return held + (cost?.ok ? cost.value : 0)
  }, 0)
}

/** Turn and budget are checked once, when an action begins. One that outlives its round has been paid for. */
function timingOf(waiting: Waiting, { state, waiting: tray }: Campaign): Timing {
  if (waiting.paid) return 'paid'
  if (!isThisRound(waiting, state.world)) return 'free'
  if ('override' in waiting.command && waiting.command.override) return 'overridden'
  return tray.some(({ id }) => id === waiting.id) ? 'lenient' : 'strict'
}

/** What a command is carried out in, besides the world. */
export function circumstancesOf(context: Context, campaign: Campaign, waiting: Waiting): Circumstances {
  const others = campaign.waiting.filter(({ id }) => id !== waiting.id)
  return {
    serial: waiting.id,
    language: context.language,

    timing: timingOf(waiting, campaign),
    held: (actor) => heldBy(context.ruleset, campaign.state, others, actor),
  }
}

export interface Replay {
  run: Played
  /** The answers that this run used, old and new, in order. */
  used: GivenAnswer[]
  /** Whom each of those was put to. */
  asked: (string | null)[]
  /** Earlier answers to questions that it no longer asked. */
  unused: GivenAnswer[]
  /** The parts of a mob's turn that are to wait on their own, by their places. They have no ids yet. */
  deferred: Map<number, Waiting>
  /** The answers of this run and of those parts, in order. */
  given: GivenAnswer[]
}

const hasRollsAtHand = (campaign: Campaign, who: string): boolean =>
  postOf(campaign, who)?.absent || freeRolls(campaign).some((roll) => roll.who === who)

function replayed(context: Context, campaign: Campaign, waiting: Waiting, answering: boolean): Replay {
  const { state } = campaign
  const used: GivenAnswer[] = []
  const asked: Replay['asked'] = []
  const unused = standingAnswers(state, waiting.answers)
  const others = campaign.waiting.filter(({ id }) => id !== waiting.id)
  const held = heldRolls(state, [...others, waiting])
  const deferred: Replay['deferred'] = new Map()
  const given: GivenAnswer[] = []
  /** Nothing is answered for those who are `spared`. */
  const next = (question: Question, sofar: Waiting, spared: string[]): GivenAnswer | undefined => {
    const identity = identityOf(question)
    const index = unused.findIndex((one) => one.question === identity)
    if (index >= 0) return unused.splice(index, 1)[0]
    const isSpared = spared.includes(question.who?.id ?? '')
    return answering && !isSpared ? unprompted(context, campaign, sofar, question, held) : undefined
  }
  const spared =
    waiting.command.kind === 'act' && isBehind(context.ruleset, campaign, waiting) ? waiting.command.targets : []
  const answerer = (question: Question): Answer | undefined => {
    const found = next(question, { ...waiting, answers: used }, spared)
    if (!found) return undefined
    used.push(found)
    given.push(found)
    asked.push(question.who?.id ?? null)
    for (const id of rollsIn([found])) held.add(id)
    return answerOf(found)
  }
  const circumstances = circumstancesOf(context, campaign, waiting)
  /** Tries a part on a copy, as far as its target's first question. One that comes to its end keeps its dice for the real run. */
  const defers = (place: number, command: PlayCommand, play: Play): boolean => {
    const part: Waiting = { ...waiting, command, answers: [] }
    const [before, targets] = [play.draft.checkpoint(), targetsOf(command)]
    const isAttack = isAttackOnPlayer(context.ruleset, campaign, command)
    const tried = (question: Question): Answer | undefined => {
      const found = next(question, part, isAttack ? targets : [])
      if (found) part.answers.push(found)
      return found && answerOf(found)
    }
    const trial = new Play(context.ruleset, before, tried, [])
    const { status } = runOn(trial, () => carryOut(trial, state, command, { ...circumstances, timing: 'free' }))
    const jumpsQueue =
      followsAny([...others, ...deferred.values()], command) &&
      targets.some((who) => trial.world.characters.get(who) !== before.characters.get(who))
    // What can be settled at once belongs to this turn, so the turn's end comes after it.
    const comesLater =
      command.kind === 'endTurn' &&
      [...deferred.values()].some((one) => targetsOf(one.command).some((who) => hasRollsAtHand(campaign, who)))
    if (status !== 'asking' && !jumpsQueue && !comesLater) {
      unused.unshift(...part.answers)
      return false
    }
    given.push(...part.answers)
    for (const id of rollsIn(part.answers)) held.add(id)
    const secret = [...(play as WitnessedPlay).secrets().keys()]
    const snapshots = [snapshotOf(takingPart(command), part.answers.length, before, trial.world, secret)]
    deferred.set(
      place,
      command.kind === 'act' ? { ...part, paid: true, ...(targets.length > 0 && { snapshots }) } : part,
    )
    return true
  }
  const playing = {
    ...circumstances,
    ...(isAttackOnPlayer(context.ruleset, campaign, waiting.command) && { defers }),
    ...(waiting.snapshots && { snapshots: waiting.snapshots }),
    delay: delayOf(campaign, waiting),
    entry: campaign.logLength + 1,
    foeNumbers: campaign.forum.foeNumbers,
  }
  return {
    run: playCommand(context.ruleset, state, waiting.command, playing, answerer),
    used,
    asked,
    unused,
    deferred,
    given,
  }
}

/** Every view of the board looks at every waiting action, so each is replayed only when one of these has changed. */
const groundsOf = ({ ruleset, language }: Context, { state, waiting, logLength, forum }: Campaign): unknown[] => [
  forum,
  ruleset,
  language,
  state,
  logLength,
  waiting.map(({ id }) => id).join(),
]

const looks = new WeakMap<Waiting, { grounds: unknown[]; replay: Replay }>()

/** For an action that has just been played as far as a question, and would look the same if it were replayed. */
export function remember(context: Context, campaign: Campaign, waiting: Waiting, replay: Replay): Replay {
  looks.set(waiting, { grounds: groundsOf(context, campaign), replay })
  return replay
}

/** Runs a command from its start on the current state, with the answers it has. `looking` gives it no new ones. */
export function replay(context: Context, campaign: Campaign, waiting: Waiting, mode: 'playing' | 'looking'): Replay {
  if (mode === 'playing') return replayed(context, campaign, waiting, true)
  const known = looks.get(waiting)
  return known && groundsOf(context, campaign).every((ground, index) => ground === known.grounds[index])
    ? known.replay
    : remember(context, campaign, waiting, replayed(context, campaign, waiting, false))
}
