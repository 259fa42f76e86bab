import type { Ruleset } from '../dsl/ruleset'
import { costOf, type Timing } from '../engine/actions'
import { Play } from '../engine/play'
import { identityOf, type Answer, type Question } from '../engine/question'
import type { World } from '../engine/world'
import { attempt } from '../messages/outcome'
import { answerOf, unprompted } from './answers'
import type { Campaign, Context, GivenAnswer, Waiting } from './campaign'
import type { Circumstances } from './carry-out'
import { heldRolls, rollsIn, standingAnswers } from './posted/queue'
import { playCommand, type Played } from './run'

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
      'actors' in command &&
      command.actors.includes(actor) &&
      isThisRound(one, world) &&
      ruleset.actions.get(command.action)
    const cost = action ? attempt(() => costOf(new Play(ruleset, world), action, actor)) : null
    return held + (cost?.ok ? cost.value : 0)
  }, 0)
}

/** Turn and budget are checked once, when an action begins. One that outlives its round has been paid for. */
function timingOf(waiting: Waiting, { state, waiting: tray }: Campaign): Timing {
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
}

function replayed(context: Context, campaign: Campaign, waiting: Waiting, answering: boolean): Replay {
  const { state } = campaign
  const used: GivenAnswer[] = []
  const asked: Replay['asked'] = []
  const unused = standingAnswers(state, waiting.answers)
  const others = campaign.waiting.filter(({ id }) => id !== waiting.id)
  const held = heldRolls(state, [...others, waiting])
  const answerer = (question: Question): Answer | undefined => {
    const identity = identityOf(question)
    const index = unused.findIndex((given) => given.question === identity)
    const given =
      index >= 0
        ? unused.splice(index, 1)[0]
        : answering
          ? unprompted(context, campaign, { ...waiting, answers: used }, question, held)
          : undefined
    if (!given) return undefined
    used.push(given)
    asked.push(question.who?.id ?? null)
    for (const id of rollsIn([given])) held.add(id)
    return answerOf(given)
  }
  const playing = {
    ...circumstancesOf(context, campaign, waiting),
    entry: campaign.logLength + 1,
    foeNumbers: campaign.forum.foeNumbers,
  }
  return { run: playCommand(context.ruleset, state, waiting.command, playing, answerer), used, asked, unused }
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
