import type { Throw } from '../dsl/dice/throw'
import { LIMITS } from '../dsl/limits'
import type { Asking, Calculation, Effect, GameMoment, Look, Reading, Routine } from '../dsl/program'
import type { Guarded, Ruleset } from '../dsl/ruleset'
import type { Moment } from '../dsl/syntax/keywords'
import type { CheckResult, Value } from '../dsl/value'
import { Refusal, refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Language, Localised } from '../messages/text'
import { lookAt } from './calculations'
import { Draft } from './draft'
import { withBookkeeping, type Audience, type GameEvent, type Happened, type Who } from './events'
import { changedFacts } from './facts'
import { Fault, frameFor, Machine, NO_TRACES, type Call, type Observer, type UNDECIDED } from './machine'
import { perform } from './operations'
import type { Answer, Answerer, Question } from './question'
import { sizeOf } from './size'
import { Do, programOf, type Program } from './steps'
import type { Traces } from './trace'
import type { HeldMark, Instant, World } from './world'

/** Where a run stopped: at its end, at the first question that it needs a person for, or at a "no". */
export type Run =
  | { status: 'done'; world: World; events: GameEvent[] }
  | { status: 'asking'; question: Question; events: GameEvent[] }
  /** `faulty` tells a rule that went wrong from one that said no. */
  | { status: 'refused'; reason: Localised; faulty?: true }

class Unanswered extends Error {
  constructor(readonly question: Question) {
    super('A question has no answer yet')
  }
}

/** One run in progress: the rules, the world as changed so far, and the log of it. */
export class Play {
  readonly draft: Draft
  steps = 0
  /** How many triggers the passing of moments has come to. */
  fired = 0
  /** How many rolls have been logged. */
  rolls = 0
  /** Which of this run's rolls each check's result came from. */
  readonly rollOf = new Map<CheckResult, number>()
  /** Set where the world is only what somebody believes, which nothing that the rules keep secret may enter. */
  readonly isBelief: boolean = false
  /** Whose players hold that belief. */
  readonly believers: readonly string[] = []
  /** What rules bring in is named in it. */
  language: Language
  /** Where it is set, no condition is waiting for any other moment. */
  readonly awaited: Set<Moment | GameMoment> | null = null
  /** How often it has done what may come out otherwise in the same world: asked, or compared two times. */
  unrepeatable = 0
  /** When its action began, if play has moved on since. What it gives is timed from then. */
  began: Instant | null = null
  /** Told each time that a check has come to its result. */
  onVerdict?: () => void
  observer: Observer | null = null
  /** While set, what changes on a sheet is logged as bookkeeping. */
  private isQuiet = false
  protected depth = 0
  private logSize = 0

  constructor(
    readonly ruleset: Ruleset,
    world: World,
    readonly answerer: Answerer = () => undefined,
    /** Null when only the outcome matters. */
    readonly log: GameEvent[] | null = null,
  ) {
    this.draft = new Draft(world)
    this.language = ruleset.language
  }

  get world(): World {
    return this.draft.world
  }

  who(id: string): Who {
    return { id, name: this.draft.character(id).name }
  }

  /** Whether this world is a belief that something of somebody's may not enter. */
  isKeptFrom(guarded: Partial<Guarded> | null | undefined, who: string | null): boolean {
    return this.isBelief && guarded?.secret === true && !(guarded.private && this.believers.includes(who!))
  }

  /** Counts work against the run's limit. */
  spend(steps: number): void {
    this.steps += steps
    if (this.steps > LIMITS.steps) refuse(messages.tooManySteps(LIMITS.steps))
  }

  /** `audience` is whom the rules mean it for. */
  record(happened: Happened, audience: Audience = 'all'): void {
    if (happened.kind === 'roll') this.rolls++
    if (!this.log) return
    if (this.log.length >= LIMITS.events) refuse(messages.tooManyEvents(LIMITS.events))
    const event = withBookkeeping(this.ruleset, happened, this.isQuiet)
    this.logSize += sizeOf(event, LIMITS.entrySize)
    if (this.logSize > LIMITS.entrySize) refuse(messages.entryTooLarge(LIMITS.entrySize))
    this.log.push({ ...event, audience })
  }

  /** Takes back the last line. */
  retract(): void {
    const { audience: _, ...happened } = this.log!.pop()!
    this.logSize -= sizeOf(happened)
  }

  /**
   * Does `work`, and tells whether it asked, logged and changed nothing. Rules cannot read the clock, so it would then do
   * nothing again at any later time, until something else changes.
   */
  isIdle(work: () => void): boolean {
    const { log, unrepeatable } = this
    const [before, lines] = [log && this.draft.checkpoint(), log?.length]
    work()
    // Without a log, a roll can pass unnoticed.
    if (!before || log!.length !== lines || this.unrepeatable !== unrepeatable) return false
    return changedFacts(before, this.world).length === 0
  }

  ask(question: Question): Answer {
    this.unrepeatable++
    const answer = this.answerer(question)
    if (answer === undefined) throw new Unanswered(question)
    return answer
  }

  /** The machine does all through the next four, so that odds and forecasts can take shorter ways to the same end. */
  programOf(routine: Routine, _argumentCount: number): Program {
    return programOf(routine, this.log !== null)
  }

  perform(
    operation: Calculation | Reading | Effect,
    values: Value[],
    triggered: Call[],
    traces: Traces = NO_TRACES,
  ): Value {
    if (!this.log || !('quiet' in operation)) return perform(this, operation, values, triggered, traces)
    this.isQuiet = true
    try {
      return perform(this, operation, values, triggered, traces)
    } finally {
      this.isQuiet = false
    }
  }

  /** The value of a question that need not be put. */
  foregoneAnswer(_operation: Asking, _values: Value[]): Value | typeof UNDECIDED | undefined {
    return undefined
  }

  lookAt(look: Look, roll: Throw, table: Value | undefined): Value | typeof UNDECIDED {
    return lookAt(look, roll, table)
  }

  /** Whether a change to this stat, trait or condition, or with null to anything else, can move the range of a value. */
  mayMoveBounds(_changed: string | null): boolean {
    return true
  }

  /** Runs a routine to its end, putting its questions to the answerer. */
  call(routine: Routine, args: Value[], traces: Traces = NO_TRACES): Value {
    if (this.depth >= LIMITS.nesting) refuse(messages.tooDeep(LIMITS.nesting))
    const program = this.programOf(routine, args.length)
    // Most bounds and costs are plain numbers, which need no machine.
    if (program.steps.length === 1 && program.steps[0]!.does === Do.Return) {
      const slot = program.steps[0]!.a
      return slot < args.length ? args[slot]! : program.routine.slots[slot]!
    }
    const machine = new Machine(this, [frameFor(program, args, this.log && traces, null)])
    this.depth++
    try {
      for (let question = machine.advance(); question; question = machine.advance()) machine.answer(this.ask(question))
    } finally {
      this.depth--
    }
    return machine.result
  }

  // All that somebody might witness goes through the rest, so that a run can also follow what each reader believes.

  /** Runs a routine that may roll, ask, speak or change things: an action's body, a trigger or an initiative. */
  runRule(routine: Routine, args: Value[], traces?: Traces): Value {
    return this.call(routine, args, traces)
  }

  /** Makes a change, and then runs the triggers that it set off. `work` may be repeated on other worlds than this. */
  change(work: (play: Play, triggered: Call[]) => void): void {
    const triggered: Call[] = []
    work(this, triggered)
    for (const { routine, args } of triggered) this.call(routine, args)
  }

  /** For what nobody can miss, however secret its cause: the passing of the turn. */
  openly(work: () => void): void {
    work()
  }

  /** For what happens among these characters, and whomever it goes on to touch. */
  among(_people: string[], work: () => void): void {
    work()
  }

  /** The traits and conditions that somebody has, or is believed to have. The list is the caller's own. */
  marksOf(who: string): [key: string, held: HeldMark][] {
    const { marks } = this.draft.character(who)
    return marks.size === 0 ? [] : [...marks]
  }

  /** Those of the cast for whom `marksOf` has anything. */
  bearers(): string[] {
    const ids: string[] = []
    for (const { id, gone, marks } of this.world.characters.values())
      if (!gone && (marks.size > 0 || this.isBelievedMarked(id))) ids.push(id)
    return ids
  }

  protected isBelievedMarked(_who: string): boolean {
    return false
  }

  /** Those of these whom the rules can see. */
  inSight(people: string[]): string[] {
    return people
  }

  isOutOfSight(_who: string): boolean {
    return false
  }

  /** Keeps some characters from the players' sight from here on. */
  hide(_people: string[]): void {}
}

/** Does `work` on a copy of the world. A run that stops or fails changes nothing. */
export function run(ruleset: Ruleset, world: World, answerer: Answerer, work: (play: Play) => void): Run {
  return runOn(new Play(ruleset, world, answerer, []), work)
}

export function runOn(play: Play, work: (play: Play) => void): Run {
  const events = play.log ?? []
  try {
    work(play)
    return { status: 'done', world: play.world, events }
  } catch (error) {
    if (error instanceof Unanswered) return { status: 'asking', question: error.question, events }
    if (error instanceof Fault) return { status: 'refused', reason: error.reason, faulty: true }
    if (error instanceof Refusal) return { status: 'refused', reason: error.reason }
    throw error
  }
}
