import isEqual from 'fast-deep-equal/es6/index.js'
import { changesSheet, type GameEvent } from '../engine/events'
import { Play } from '../engine/play'
import { defaultAnswer, identityOf, type Answerer, type Question } from '../engine/question'
import { turnsInRound } from '../engine/turns'
import type { World } from '../engine/world'
import type { Localised } from '../messages/text'
import { answerOf } from './answers'
import type { Campaign, Context, GivenAnswer, PlayRecord, Retelling } from './campaign'
import { changesBetween } from './changes'
import type { PlayCommand } from './command'
import { disclosed } from './commands/reveal'
import { occasionOf } from './play-again'
import { playCommand, type Played } from './run'
import { sessionsOf } from './sessions'
import { amendmentOf, type State } from './state'
import { amendedEvents, asRetold, moved, playedPart, stepsBack, type PastStep } from './timeline'

/** What the GM does to an earlier entry: strikes it out, or gives the answer at one place anew. */
export interface Mend {
  entry: number
  answer: number | null
  /** To whatever is asked that was not asked the first time, in order. */
  given: GivenAnswer[]
}

const MOST_REPLAYED = 1000

/** These keep no dice, but what they did can be done again. */
const REPEATABLE = ['import', 'hide', 'reveal', 'conceal', 'strike', 'mend']

export const changesPlay = ({ before, after }: PastStep): boolean =>
  changesBetween(playedPart(before), playedPart(after)).length > 0 ||
  changesBetween(before.secrets, after.secrets).length > 0

function canRepeat(step: PastStep): boolean {
  const { entry, before, after } = step
  if (entry.lost || before.rules !== after.rules) return false
  return entry.played !== undefined || REPEATABLE.includes(entry.command?.kind ?? '') || !changesPlay(step)
}

/** From an entry to the newest, as they were recorded. Null if it lies before this game session and this encounter. */
export function stepsToReplay(context: Context, { state, logLength }: Campaign, id: number): PastStep[] | null {
  const sessionStart = sessionsOf(state).at(-1)?.first ?? 0
  const steps: PastStep[] = []
  let isInEncounter = true
  for (const step of stepsBack(context, state, logLength)) {
    isInEncounter &&= step.after.world.encounter !== null
    if ((step.entry.id < sessionStart && !isInEncounter) || !canRepeat(step)) return null
    if (steps.push(step) > MOST_REPLAYED) return null
    if (step.entry.id === id) return steps.reverse()
  }
  return null
}

/** What has become of one entry. */
export interface Replayed {
  id: number
  was: GameEvent[]
  retelling: Retelling
  /** Why the rules now refuse it. */
  refusal: Localised | null
}

export type Mending =
  | { status: 'asking'; question: Question; sofar: GameEvent[]; world: World }
  | { status: 'done'; state: State; entries: Replayed[] }

type Stop = Exclude<Played, { status: 'done' }>
type Repeated = { status: 'done'; state: State; events: GameEvent[]; played?: PlayRecord } | Stop

class Replay {
  private readonly given: GivenAnswer[]

  constructor(
    private readonly context: Context,
    private readonly now: State,
    private readonly mend: Mend,
  ) {
    this.given = [...mend.given]
  }

  /** Whether the turn in `world` has yet to come as far as it had in `goal`. */
  private isBehind(world: World, goal: World): boolean {
    const [is, was] = [world.encounter, goal.encounter]
    if (!is || !was || is.round !== was.round) return !!is && !!was && is.round < was.round
    const turns = turnsInRound(new Play(this.context.ruleset, world))
    return turns.indexOf(is.turn!) < turns.indexOf(was.turn!)
  }

  private answerer(state: State, old: (GivenAnswer | string)[], used: GivenAnswer[]): Answerer {
    return (question) => {
      const identity = identityOf(question)
      const place = old.findIndex((one) => (typeof one === 'string' ? one : one.question) === identity)
      const [kept] = place < 0 ? [] : old.splice(place, 1)
      const standing = state.world.characters.get(question.who?.id ?? '')?.answers.get(question.id)
      let found = typeof kept === 'object' ? kept : undefined
      if (!kept && question.kind === 'choice' && standing !== undefined) {
        const answer = question.answers.some(({ id }) => id === standing) ? standing : defaultAnswer(question)
        found = { question: identity, answer }
      }
      if (!found && this.given[0]?.question === identity) found = this.given.shift()
      if (found) used.push(found)
      return found && answerOf(found)
    }
  }

  /** Somebody who is now on their feet lets their turn go by, and the turn of somebody who is now down is not ended twice. */
  private playAgain({ entry, before, after }: PastStep, start: State): Repeated {
    const command = entry.command as PlayCommand
    const isMended = (place: number): boolean => entry.id === this.mend.entry && place === this.mend.answer
    // The answer that is to be given anew keeps its place, so that no later one moves up into it.
    const old = entry.played!.answers.map((given, place) => (isMended(place) ? given.question : given))
    const answers: GivenAnswer[] = []
    const occasion = occasionOf(entry, amendmentOf(this.now, entry.id).concealed)
    const events: GameEvent[] = []
    let state = start
    const play = (next: PlayCommand): Stop | null => {
      const playing = next === command ? occasion : { ...occasion, snapshots: [], delay: undefined }
      const run = playCommand(this.context.ruleset, state, next, playing, this.answerer(state, old, answers))
      if (run.status !== 'done') return run
      events.push(...run.events)
      state = run.state
      return null
    }
    const passedTurn = this.isBehind(before.world, after.world)
    const isPast = command.kind === 'endTurn' && passedTurn && !this.isBehind(state.world, after.world)
    const isAnybodys = command.kind === 'endTurn' && passedTurn && this.isBehind(state.world, before.world)
    let stop = isPast || isAnybodys ? null : play(command)
    const most = 2 * (state.world.encounter?.order.length ?? 0)
    for (let turns = 0; !stop && passedTurn && turns < most && this.isBehind(state.world, after.world); turns++)
      stop = play({ kind: 'endTurn', who: null })
    return stop ?? { status: 'done', state, events, played: { ...entry.played!, answers, lines: events.length } }
  }

  repeat(step: PastStep, state: State, told: GameEvent[]): Repeated {
    const { entry, before, after } = step
    const { command } = entry
    const isStruck = amendmentOf(this.now, entry.id).struck && !changesPlay(step)
    const isTarget = entry.id === this.mend.entry && this.mend.answer === null
    // A turn that has passed stays passed, even if the entry that passed it is gone.
    if (isStruck || isTarget || ['conceal', 'strike', 'mend'].includes(command?.kind ?? ''))
      return { status: 'done', state, events: told }
    if (entry.played) return this.playAgain(step, state)
    if (command?.kind === 'reveal') {
      const { secrets, events } = disclosed(this.context.ruleset, state, command)
      const story = told.filter((event) => !changesSheet(event))
      return { status: 'done', state: { ...state, secrets }, events: [...story, ...events.filter(changesSheet)] }
    }
    const changes = changesBetween(
      ...([before, after].map((end) => ({ ...playedPart(end), secrets: end.secrets })) as [State, State]),
    )
    return { status: 'done', state: moved(state, changes, 'after'), events: told }
  }
}

export const retellingOf = (
  recorded: Pick<PastStep, 'before' | 'after'>,
  before: State,
  after: State,
  events: GameEvent[],
  played?: PlayRecord,
): Retelling => ({
  events,
  before: changesBetween(recorded.before.secrets, before.secrets),
  after: changesBetween(recorded.after.secrets, after.secrets),
  mended: {
    before: changesBetween(playedPart(recorded.before), playedPart(before)),
    after: changesBetween(playedPart(recorded.after), playedPart(after)),
    ...(played && { played }),
  },
})

/** Things are made under the keys that they had, by which later commands name them. */
function withPlay(state: State, played: State): State {
  const world = played.world.made < state.world.made ? { ...played.world, made: state.world.made } : played.world
  return { ...state, ...playedPart(played), world, secrets: played.secrets }
}

/** Plays `steps` again with their own dice and answers, through the rules, so it ends only where they can. */
export function replayWith(context: Context, now: State, steps: PastStep[], mend: Mend): Mending {
  const replay = new Replay(context, now, mend)
  const entries: Replayed[] = []
  let state = asRetold(context, now, steps[0]!).before
  for (const recorded of steps) {
    const step = asRetold(context, now, recorded)
    const was = amendedEvents(context, now, recorded.entry)
    const before = withPlay(step.before, state)
    const run = replay.repeat(step, before, was)
    if (run.status === 'asking')
      return { status: 'asking', question: run.question, sofar: run.events, world: run.world }
    const done = run.status === 'done' ? run : { state: before, events: was, played: undefined }
    const retelling = retellingOf(recorded, before, done.state, done.events, done.played ?? step.entry.played)
    const isSame = isEqual(retelling, retellingOf(recorded, step.before, step.after, was, step.entry.played))
    const refusal = run.status === 'refused' ? run.reason : null
    if (!isSame || refusal) entries.push({ id: recorded.entry.id, was, retelling, refusal })
    state = done.state
  }
  return { status: 'done', state: withPlay(now, state), entries }
}
