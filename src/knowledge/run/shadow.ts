import { slotsWritten } from '../../dsl/program'
import type { Value } from '../../dsl/value'
import type { RollEvent } from '../../engine/events'
import { frameFor, Machine, valuesAt, type Frame } from '../../engine/machine'
import { Do, type Program, type Step } from '../../engine/steps'
import { union, type Traces } from '../../engine/trace'
import { attempt } from '../../messages/outcome'
import type { Operands, ShadowTrace, ShadowTraces } from './shadow-trace'
import type { Witness } from './witness'

/** A rule as it would run in the world that one witness believes in. */
export class Shadow {
  readonly machine: Machine

  /** Whether, since its last roll, dice have decided something otherwise than it would have. */
  contradicted = false
  /** It has rolled, and no check has been reported since. */
  isJudging = false
  /** The checks so far that it was told with another target or margin than their true one. */
  readonly misjudged: RollEvent[] = []

  constructor(
    readonly witness: Witness,
    program: Program,
    args: Value[],
    traces: Traces,
  ) {
    this.machine = new Machine(witness.play, [frameFor(program, args, traces, null)])
  }

  /** Dice have decided otherwise than it would have: within a check, or as checks are set against each other. */
  contradict(): void {
    this.contradicted = true
    if (!this.isJudging) for (const told of this.misjudged) told.verdict = { ...told.verdict!, unlikely: true }
  }

  get frame(): Frame {
    return this.machine.frames.at(-1)!
  }

  get traces(): ShadowTraces {
    return this.frame.traces!
  }

  get next(): Step {
    return this.frame.program.steps[this.frame.position]!
  }

  operands({ args }: Step): Operands {
    return { values: valuesAt(this.frame.slots, args), traces: valuesAt(this.traces, args) }
  }

  /** Passes over the next instruction, with this as its result. */
  take({ to }: Step, value: Value, trace?: ShadowTrace): void {
    this.frame.slots[to] = value
    this.traces[to] = trace
    this.frame.position++
  }

  /** Carries out the next operation, with other values for the operands that `instead` has. False if that goes wrong. */
  operate(step: Step, instead: ReadonlyMap<number, Value> = new Map()): boolean {
    const { slots } = this.frame
    const { values, traces } = this.operands(step)
    for (const [index, value] of instead) slots[step.args[index]!] = value
    this.witness.look()
    const done = attempt(() => this.machine.step()).ok
    for (const index of instead.keys()) slots[step.args[index]!] = values[index]!
    // A check's result is told, whatever went into it; its parts bring their own origins.
    const own = ['result', 'part', 'argument', 'playCards'].includes(step.operation!.op)
    const origins = own ? undefined : union(traces.map((trace) => trace?.origins))
    if (done && origins) this.traces[step.to] = { ...this.traces[step.to], origins }
    return done
  }

  forgetWrites(from: number, to: number, trace: ShadowTrace): void {
    for (const instruction of this.frame.program.routine.code.slice(from, to))
      for (const slot of slotsWritten(instruction)) this.traces[slot] = trace
  }

  /** Where the ways out of a test or a loop meet again. The code for each answer to a test ends by jumping there. */
  endOf({ does, goTo }: Step): number {
    return does === Do.Next ? goTo : this.frame.program.steps[goTo - 1]!.goTo
  }

  /** Passes over all that hangs on a value which the witness lacks. If the rule may end there, that is the rest of it. */
  passOver(step: Step, trace: ShadowTrace): void {
    const { frame } = this
    const { steps } = frame.program
    const end = this.endOf(step)
    const mayEnd = steps.slice(frame.position, end).some(({ does }) => does === Do.Return)
    const to = mayEnd ? steps.length - 1 : end
    this.forgetWrites(frame.position, to, trace)
    if (mayEnd) this.traces[steps[to]!.a] = trace
    frame.position = to
  }
}
