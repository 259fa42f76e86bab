import type { Ruleset } from '../dsl/ruleset'
import { costOf, type Timing } from '../engine/actions'
import { Play, run, type Run } from '../engine/play'
import { identityOf, type Answer, type Question } from '../engine/question'
import type { World } from '../engine/world'
import { attempt } from '../messages/outcome'
import { unprompted } from './answers'
import type { Campaign, GivenAnswer, Context, Waiting } from './campaign'
import { carryOut, type Circumstances } from './carry-out'
import { standingEntry } from './history'
import type { Notebook } from './notebook'
import { withComments } from './posted/logging'
import { heldRolls, rollsIn, standingAnswers } from './posted/queue'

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
    notebook: campaign.state.notebook,
    standing: (id) => standingEntry(context, campaign, id),
    timing: timingOf(waiting, campaign),
    held: (actor) => heldBy(context.ruleset, campaign.state, others, actor),
  }
}

export interface Replay {
  run: Run
  notebook: Notebook
  /** The answers that this run used, old and new, in order. */
  used: GivenAnswer[]
  /** Earlier answers to questions that it no longer asked. */
  unused: GivenAnswer[]
}

function replayed(context: Context, campaign: Campaign, waiting: Waiting, playing: boolean): Replay {
  const { state } = campaign
  const used: GivenAnswer[] = []
  const unused = standingAnswers(state.notebook, waiting.answers)
  const others = campaign.waiting.filter(({ id }) => id !== waiting.id)
  const held = heldRolls(state.notebook, [...others, waiting])
  const answerer = (question: Question): Answer | undefined => {
    const identity = identityOf(question)
    const index = unused.findIndex((given) => given.question === identity)
    const given =
      index >= 0
        ? unused.splice(index, 1)[0]
        : playing
          ? unprompted(context, state, waiting.command, question, held)
          : undefined
    if (!given) return undefined
    used.push(given)
    for (const id of rollsIn([given])) held.add(id)
    return given.answer
  }
  const circumstances = circumstancesOf(context, campaign, waiting)
  const played = run(context.ruleset, state.world, answerer, (play) => carryOut(play, waiting.command, circumstances))
  return {
    run: played.status === 'refused' ? played : { ...played, events: withComments(played.events, used) },
    notebook: circumstances.notebook,
    used,
    unused,
  }
}

/** Every view of the board looks at every waiting action, so each is replayed only when one of these has changed. */
const groundsOf = ({ ruleset, language }: Context, { state, waiting, logLength }: Campaign): unknown[] => [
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
