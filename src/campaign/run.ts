import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import { ringAlarms } from '../engine/alarms'
import { mentionedIn, type Audience, type GameEvent, type Versioned } from '../engine/events'
import { factOf } from '../engine/facts'
import { runOn, type Play } from '../engine/play'
import type { Answerer, Question } from '../engine/question'
import { isFriendly } from '../engine/roster'
import type { World } from '../engine/world'
import { inBoth } from '../knowledge/audience'
import { WitnessedPlay, type Concealment } from '../knowledge/run/witnessed-play'
import type { Localised } from '../messages/text'
import { targetsOf } from './attacks'
import { carryOut, type Circumstances } from './carry-out'
import { withoutDeparted } from './cast'
import { movesTime, type Command, type PlayCommand } from './command'
import { bringReinforcements } from './prepared'
import { Rewinding, type Delay, type Snapshot } from './snapshots'
import { renumbered, staged, withNpcs } from './staging'
import type { PreparedMember, State } from './state'

/** Where a command stopped. Its events are told as far as it got. */
export type Played =
  | { status: 'done'; state: State; events: GameEvent[] }
  | { status: 'asking'; question: Question; asked: Versioned<Question>; events: GameEvent[]; world: World }
  | { status: 'refused'; reason: Localised }

/** The turn and the clock are everybody's. Where sides take turns, one character's may end in secret. */
export const audienceOf = ({ turns }: Ruleset, command: PlayCommand): Audience =>
  movesTime(command) && !(command.kind === 'endTurn' && command.who !== null && turns.order !== 'fixed')
    ? 'all'
    : (command.audience ?? 'all')

/** Those who are brought on stage by taking part in it, if only for its audience. */
export const takingPart = (command: Command | null): string[] =>
  command && 'actors' in command ? [...command.actors, ...command.targets] : []

/** Whether a command is bookkeeping: what it changes is no secret, but it is no part of the story either. */
function isQuiet(ruleset: Ruleset, before: State, after: World, command: PlayCommand, events: GameEvent[]): boolean {
  const edit = command.kind === 'edit' ? command.edit.kind : null
  if (edit === 'notes' || edit === 'standingAnswer' || edit === 'realDice') return true
  // Somebody whom the players know by another name is not renamed without a word.
  if (command.kind === 'edit' && edit === 'name' && before.secrets.has(factOf(command.who, 'name'))) return false
  if (edit !== null && !after.encounter && !['gain', 'lose', 'ownCondition'].includes(edit)) return true
  const isInPlay = (who: string): boolean =>
    [before.world, after].some((world) => isFriendly(ruleset, world, who) || world.encounter?.combatants.has(who))
  const kinds = (command.kind === 'several' ? command.steps : [command]).map(({ kind }) => kind)
  return kinds.every((kind) => ['add', 'edit', 'remove'].includes(kind)) && !events.flatMap(mentionedIn).some(isInPlay)
}

export const forGm = ({ seems: _, ...event }: GameEvent): GameEvent => ({ ...event, audience: 'gm' })

/** The state that a run leaves, with newcomers put on or off stage and numbered without a gap. */
export function stateAfter(
  play: WitnessedPlay,
  before: State,
  introduced: string[] = [],
): { state: State; remarks: GameEvent[] } {
  const state = { ...before, secrets: play.secrets(), world: withoutDeparted(play.world), hidden: play.hidden }
  return renumbered(play.ruleset, before, staged(play.ruleset, before, state, introduced))
}

/** A fight takes the players' screen back. `entry` is null for a command that is not for them all. */
function onShowAfter(
  { onShow, world }: State,
  after: World,
  command: PlayCommand,
  entry: number | null,
): State['onShow'] {
  if (command.kind === 'show' && entry !== null) return { entry, title: command.title.slice(0, LIMITS.name) }
  return after.encounter && !world.encounter ? undefined : onShow
}

export interface Playing extends Circumstances {
  /** The entry that it is, or will be. */
  entry: number
  foeNumbers: boolean
  concealed?: Concealment
  snapshots?: Snapshot[]
  delay?: Delay | undefined
  /** Is shown the run before it begins. */
  watch?: ((play: Play) => void) | undefined
}

/** Runs a command from its start. It is a function of its arguments alone, so an entry can be played again. */
export function playCommand(
  ruleset: Ruleset,
  state: State,
  command: PlayCommand,
  playing: Playing,
  answerer: Answerer,
): Played {
  const { entry, foeNumbers, concealed } = playing
  const meant = audienceOf(ruleset, command)
  const audience = movesTime(command) ? meant : inBoth(meant, concealed?.all ?? 'all')
  const introduced = takingPart(command)
  const put: Answerer = (question) => {
    rewinding.asking(question)
    return answerer(question)
  }
  const play = new WitnessedPlay(ruleset, state, Object.assign(put, answerer), {
    entry,
    audience,
    introduced,

    foeNumbers,
    concealed,
    language: playing.language,
  })
  playing.watch?.(play)
  const rewinding: Rewinding = new Rewinding(play, state, playing.snapshots ?? [], targetsOf(command))
  let reinforcements: PreparedMember[] = []
  const run = runOn(play, () => {
    rewinding.around(() => carryOut(play, state, { ...command, audience }, playing), playing.delay)
    reinforcements = bringReinforcements(play, state, playing, command)
    if (play.world.clock !== state.world.clock) play.openly(() => ringAlarms(play))
  })
  if (run.status === 'refused') return run
  const events = play.events()
  if (run.status === 'asking')
    return { status: 'asking', question: run.question, asked: play.asked!, events, world: play.world }
  const after = stateAfter(play, state, audience === 'all' ? introduced : [])
  const quiet = isQuiet(ruleset, state, run.world, command, events)
  return {
    status: 'done',
    state: {
      ...withNpcs(state, after.state, command),
      reinforcements: reinforcements.length > 0 ? reinforcements : undefined,
      onShow: onShowAfter(state, run.world, command, audience === 'all' ? entry : null),
    },
    events: [...(quiet ? events.filter(({ aside }) => !aside).map(forGm) : events), ...after.remarks],
  }
}
