import { calculate } from '../dsl/dice/dice'
import type { Throw } from '../dsl/dice/throw'
import { LIMITS } from '../dsl/limits'
import type { Place } from '../dsl/problem'
import type { Asking, Calculation, Effect, Look, Reading, Routine } from '../dsl/program'
import type { CheckResult, Value } from '../dsl/value'
import { Refusal, refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Localised } from '../messages/text'
import { pose, type OpenQuestion } from './asking'
import { evaluate, something } from './calculations'
import { heldItem, itemValue } from './items'
import { hasMark } from './marks'
import type { Play } from './play'
import type { Answer, Question } from './question'
import { statValue } from './stats'
import type { Do, Program, Step } from './steps'
import { traceAnswer, traceOf, traceStat, type Traces } from './trace'

export interface Frame {
  program: Program
  position: number
  slots: Value[]
  /** Null when no log is kept. */
  traces: Traces | null
  /** The caller's slot for the result; null for a trigger, whose result nobody takes. */
  resultSlot: number | null
}

/** Is handed each step to take. */
export interface Observer {
  observe: (frame: Frame, step: () => void) => void
}

/** A routine to run next, before the current one goes on. */
export interface Call {
  routine: Routine
  args: Value[]
  /** The trait or condition whose trigger it is. Its bearer is the first argument. */
  mark: string | null
}

/** A refusal that is not the rule's own `needs`, but a fault in it. It names the rule's line. */
export class Fault extends Refusal {
  constructor(reason: Localised, { file, line }: Place) {
    super(messages.faultAt(`${file}:${line}`, reason))
  }
}

/** A rule's own "no". */
export class Unmet extends Refusal {}

/** In place of a value that odds will give later, once for each that it may be. The machine stops there. */
export const UNDECIDED = Symbol('undecided')

export const NO_TRACES: Traces = []

export function valuesAt<Held>(slots: Held[], args: number[]): Held[] {
  // A literal is quicker to make, and most operations take one or two.
  if (args.length === 1) return [slots[args[0]!]!]
  if (args.length === 2) return [slots[args[0]!]!, slots[args[1]!]!]
  const values = new Array<Held>(args.length)
  for (let index = 0; index < args.length; index++) values[index] = slots[args[index]!]!
  return values
}

export function frameFor(program: Program, args: Value[], traces: Traces | null, resultSlot: number | null): Frame {
  const slots = slotsFor(program)
  for (let index = 0; index < args.length; index++) slots[index] = args[index]!
  return { program, position: 0, slots, traces: traces && [...traces], resultSlot }
}

export const slotsFor = ({ spareSlots, routine }: Program): Value[] => spareSlots?.pop() ?? routine.slots.slice()

/** Runs compiled rules up to the next question, and on from there once it is answered. All its state is in its frames. */
export class Machine {
  result: Value = null
  /** The slot of the innermost frame that the answer to the open question goes to. */
  answerSlot = 0
  /** It has stopped at a value that is `UNDECIDED`. */
  undecided = false
  private open: OpenQuestion | null = null

  constructor(
    private readonly play: Play,
    readonly frames: Frame[],
  ) {}

  /** Null when the routine has ended. */
  advance(): Question | null {
    while (this.frames.length > 0 && !this.open && !this.undecided) this.go(false)
    return this.open?.question ?? null
  }

  /** Carries out one instruction, and gives the question that it leaves open, if any. */
  step(): Question | null {
    this.go(true)
    return this.open?.question ?? null
  }

  private go(once: boolean): void {
    const frame = this.frames[this.frames.length - 1]!
    try {
      if (this.play.observer) this.play.observer.observe(frame, () => this.run(frame, true))
      else this.run(frame, once)
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Unmet || error instanceof Fault) throw error
      throw new Fault(error.reason, frame.program.steps[frame.position - 1]?.at ?? frame.program.routine.at)
    }
  }

  answer(answer: Answer): void {
    const { take } = this.open!
    this.open = null
    this.frames.at(-1)!.slots[this.answerSlot] = take(answer)
  }

  private descend(): void {
    // Triggers queued side by side have not started, and are not inside one another.
    const deep =
      this.frames.length > LIMITS.nesting && this.frames.filter(({ position }) => position > 0).length > LIMITS.nesting
    if (deep) refuse(messages.tooDeep(LIMITS.nesting))
  }

  /** Goes on until another frame is innermost, or a question is open. */
  private run(frame: Frame, once: boolean): void {
    const { play } = this
    const { slots, traces } = frame
    const { steps } = frame.program
    const numbers = slots as number[]
    do {
      const step = steps[frame.position++]!
      const { a, b, to } = step
      play.spend(1)
      // Only cases that are plain numbers become a jump table.
      switch (step.does as number) {
        case 0 satisfies Do.Move:
          slots[to] = slots[a]!
          if (traces) traces[to] = traces[a]
          frame.position = step.next
          break
        case 1 satisfies Do.Jump:
          frame.position = step.goTo
          break
        case 2 satisfies Do.Unless:
          if (!slots[a]) frame.position = step.goTo
          break
        case 3 satisfies Do.Next: {
          const list = slots[a] as Value[] | number
          const index = numbers[b]!
          if (index >= (typeof list === 'number' ? list : list.length)) frame.position = step.goTo
          else {
            slots[to] = typeof list === 'number' ? index : list[index]!
            slots[b] = index + 1
          }
          break
        }
        case 4 satisfies Do.Call:
          return this.call(frame, step)
        case 5 satisfies Do.Return:
          return this.leave(frame, a)
        case 6 satisfies Do.Ask:
          if (this.ask(frame, step)) return
          break
        case 7 satisfies Do.Operate:
          if (this.operate(frame, step)) return
          break
        case 8 satisfies Do.Add:
          slots[to] = calculate('+', numbers[a]!, numbers[b]!)
          break
        case 9 satisfies Do.Subtract:
          slots[to] = calculate('-', numbers[a]!, numbers[b]!)
          break
        case 10 satisfies Do.Multiply:
          slots[to] = calculate('*', numbers[a]!, numbers[b]!)
          break
        case 11 satisfies Do.Divide:
          slots[to] = calculate('/', numbers[a]!, numbers[b]!)
          break
        case 12 satisfies Do.Less:
          slots[to] = numbers[a]! < numbers[b]!
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 13 satisfies Do.AtMost:
          slots[to] = numbers[a]! <= numbers[b]!
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 14 satisfies Do.Greater:
          slots[to] = numbers[a]! > numbers[b]!
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 15 satisfies Do.AtLeast:
          slots[to] = numbers[a]! >= numbers[b]!
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 16 satisfies Do.Same:
          slots[to] = slots[a] === slots[b]
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 17 satisfies Do.Different:
          slots[to] = slots[a] !== slots[b]
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 18 satisfies Do.Not:
          slots[to] = !slots[a]
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 19 satisfies Do.Rank:
          slots[to] = step.order!.indexOf(something(slots[a]))
          break
        case 20 satisfies Do.Calculate:
          slots[to] = evaluate(step.operation as Calculation, valuesAt(slots, step.args))
          break
        case 21 satisfies Do.Look:
          if (this.stopsFor(play.lookAt(step.operation as Look, slots[a] as Throw, slots[b]), slots, to)) return
          break
        case 22 satisfies Do.Part:
          slots[to] = something<Record<string, Value>>(slots[a])[(step.operation as Calculation & { op: 'part' }).part]!
          break
        case 23 satisfies Do.Argument:
          slots[to] = (slots[a] as CheckResult).args[(step.operation as Calculation & { op: 'argument' }).index]!
          break
        case 24 satisfies Do.Marked:
          slots[to] = hasMark(play, slots[a] as string | null, step.id)
          frame.position = slots[to] ? step.next : step.goTo
          break
        case 25 satisfies Do.Stat:
          slots[to] = statValue(play, slots[a] as string | null, something(slots[b]))
          break
        case 26 satisfies Do.Held:
          slots[to] = heldItem(play, slots[a] as string | null, step.id)
          break
        case 27 satisfies Do.ItemValue:
          slots[to] = itemValue(play, something(slots[a]), step.id)
          break
      }
    } while (!once)
  }

  private call({ slots, traces }: Frame, { routine, args, to }: Step): void {
    this.descend()
    const program = this.play.programOf(routine!, args.length)
    this.frames.push(frameFor(program, valuesAt(slots, args), traces && valuesAt(traces, args), to))
  }

  private leave({ program, slots, traces, resultSlot }: Frame, from: number): void {
    const { frames } = this
    frames.pop()
    program.spareSlots?.push(slots)
    if (frames.length === 0) this.result = slots[from]!
    else if (resultSlot !== null) {
      const caller = frames[frames.length - 1]!
      caller.slots[resultSlot] = slots[from]!
      if (caller.traces) caller.traces[resultSlot] = traces?.[from]
    }
  }

  private stopsFor(value: Value | typeof UNDECIDED, slots: Value[], to: number): boolean {
    if (value === UNDECIDED) this.answerSlot = to
    else slots[to] = value
    return (this.undecided = value === UNDECIDED)
  }

  /** Whether it left a question open. */
  private ask({ program, slots, traces }: Frame, { operation, args, to }: Step): boolean {
    const values = valuesAt(slots, args)
    const foregone = this.play.foregoneAnswer(operation as Asking, values)
    if (foregone !== undefined) return this.stopsFor(foregone, slots, to)
    const operands = traces ? valuesAt(traces, args) : NO_TRACES
    if (traces) traces[to] = traceAnswer(operation as Asking, values, operands)
    const posed = pose(this.play, program.routine.name, operation as Asking, values, operands)
    if ('question' in posed) [this.open, this.answerSlot] = [posed, to]
    else slots[to] = posed.settled
    return this.open !== null
  }

  /** Whether it set off triggers, which run before this frame goes on. */
  private operate({ slots, traces }: Frame, { operation, args, to }: Step): boolean {
    const { play } = this
    const values = valuesAt(slots, args)
    const operands = traces ? valuesAt(traces, args) : NO_TRACES
    if (traces && operation!.op === 'stat' && values[1] !== null) {
      ;[slots[to], traces[to]] = traceStat(play, values[0] as string | null, values[1] as string, operands[1])
      return false
    }
    const triggered: Call[] = []
    const value = (slots[to] = play.perform(operation as Calculation | Reading | Effect, values, triggered, operands))
    if (traces) traces[to] = traceOf(play, operation!, values, operands, value)
    if (triggered.length === 0) return false
    this.descend()
    for (const call of triggered.reverse())
      this.frames.push(frameFor(play.programOf(call.routine, call.args.length), call.args, traces && [], null))
    return true
  }
}
