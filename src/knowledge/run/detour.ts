import isEqual from 'fast-deep-equal/es6/index.js'
import type { Dice } from '../../dsl/dice/dice'
import { hasEffect, type Asking, type Operation } from '../../dsl/program'
import { SCENE } from '../../dsl/types'
import type { CheckResult, Phrase, Value } from '../../dsl/value'
import { saying, type Happened, type Verdict } from '../../engine/events'
import type { Frame, Machine } from '../../engine/machine'
import { verdictOf } from '../../engine/operations'
import { Do, type Step } from '../../engine/steps'
import { phraseResting, union } from '../../engine/trace'
import { attempt } from '../../messages/outcome'
import type { Origin } from '../beliefs'
import { believedChange, toldOperands } from './believed-changes'
import { believedAnswer, hears, type Asked } from './believed-questions'
import type { Shadow } from './shadow'
import { unknownAmong, unknownTrace, type Operands } from './shadow-trace'

/** A roll, a question or a change on the true way. */
export interface TrueStep {
  operation: Operation
  truths: Value[]
  asked?: Asked
}

/**
 * A stretch in which a secret sends a witness another way through a rule than the true one. The true way is gone first,
 * unseen. Then the shadow goes its own, and the witness is told what it says. It rolls, asks and changes only what the true
 * way did too, with the true faces and amounts, and passes over whatever would need more.
 *
 * Compiled rules jump back only to repeat a loop, so two ways meet when whichever is behind runs until it is not.
 */
export class Detour {
  readonly trueSteps: TrueStep[] = []
  private readonly lines: Happened[] = []
  /** How many of the lines lead up to something that really happened. */
  private borneOut = 0
  private stoppedShort = false
  /** It has passed over something, so what it goes on to say may be of that. */
  private hasGap = false
  private readonly noticed: number
  /** How the check came out that it has just rolled. */
  private verdict: Verdict | null = null

  constructor(
    private readonly shadow: Shadow,
    readonly origins: Origin[],
    /** Where the two ways meet, unless one of them ends the rule. */
    private readonly join = 0,
  ) {
    this.noticed = shadow.witness.noticed
  }

  /** Passes over the rest of its way, whose results the witness then lacks. */
  private stopShort(depth: number, position: number, target: number): void {
    const { shadow } = this
    const { frames } = shadow.machine
    const trace = unknownTrace('unmade', this.origins)
    this.stoppedShort = true
    // A call that was under way has been passed already.
    const from = frames.length > depth ? frames[depth - 1]!.position - 1 : position
    frames.length = depth
    const { frame } = shadow
    for (frame.position = from; frame.position < target && shadow.next.does !== Do.Return;) {
      const { does, goTo } = shadow.next
      if (does === Do.Unless || does === Do.Next) shadow.passOver(shadow.next, trace)
      else if (does === Do.Jump) frame.position = Math.max(goTo, frame.position + 1)
      else shadow.forgetWrites(frame.position, ++frame.position, trace)
    }
  }

  /** The first thing on the true way that `makes` something of. It counts only once. */
  private match<Made>(step: Step, makes: (trueStep: TrueStep) => Made | null): Made | null {
    const nameOf = (operation: Operation): unknown =>
      'mark' in operation
        ? operation.mark
        : 'deck' in operation
          ? operation.deck
          : 'moment' in operation
            ? operation.moment
            : 'id' in operation && operation.id
    for (const [index, trueStep] of this.trueSteps.entries()) {
      const isAlike =
        trueStep.operation.op === step.operation!.op && nameOf(trueStep.operation) === nameOf(step.operation!)
      const made = isAlike ? makes(trueStep) : null
      if (made === null) continue
      this.trueSteps.splice(index, 1)
      return made
    }
    return null
  }

  private ask(step: Step, { values }: Operands): boolean {
    const { shadow } = this
    const isFirstThrow = step.operation!.op === 'roll'
    if (!hears(shadow.witness, step.operation!, values)) return false
    const expected = isFirstThrow && (values[1] as Dice).diceCount
    if (expected === 0 && !(step.operation as Asking & { op: 'roll' }).ofCheck)
      return attempt(() => shadow.machine.step()).ok
    const heard = this.match(step, ({ operation, truths, asked }) => {
      if (
        isFirstThrow
          ? !hears(shadow.witness, operation, truths) || !asked!.event
          : operation !== step.operation && !isEqual(operation, step.operation)
      )
        return null
      const one = believedAnswer(shadow, step, truths, asked!)
      this.verdict = asked!.event?.kind === 'roll' ? asked!.event.verdict : null
      return one.trace?.unknown ? null : { ...one, value: one.value ?? asked!.value }
    })
    if (!heard) return false
    if (heard.told) this.borneOut = this.lines.push(heard.told)
    shadow.take(step, heard.value, heard.trace)
    return true
  }

  private change(step: Step): boolean {
    const { shadow } = this
    // Their keys would differ from the true ones, which have been given out by now.
    const { op } = step.operation!
    if (op === 'create' || (op === 'addItem' && shadow.operands(step).values[0] === SCENE)) return false
    const instead = this.match(step, ({ truths }) => believedChange(shadow, step, truths))
    const lines = instead && shadow.witness.suppose(() => shadow.operate(step, instead))
    if (lines) this.borneOut = this.lines.push(...lines)
    return lines !== null
  }

  /** One instruction. False if it cannot go on. */
  private step(): boolean {
    const { shadow } = this
    const step = shadow.next
    const { operation } = step
    const operands = shadow.operands(step)
    const { values, traces } = operands
    const isCarried = step.does === Do.Move || step.does === Do.Call || step.does === Do.Return
    if (!isCarried && unknownAmong(traces)) return false
    if (!operation) return attempt(() => shadow.machine.step()).ok
    if (step.does === Do.Ask) return this.ask(step, operands)
    switch (operation.op) {
      case 'result': {
        const { verdict } = this
        this.verdict = null
        if (verdict && !operation.check.degrees.members.has(verdict.degree)) return false
        return shadow.operate(step, verdict ? toldOperands(verdict.degree, verdict.passed) : undefined)
      }
      case 'report':
        this.lines.findLast((line) => line.kind === 'roll')!.verdict = verdictOf(values[0] as CheckResult, traces[0])
        break
      case 'say':
        if (!operation.to && !this.hasGap)
          this.lines.push(saying(operation, phraseResting(values[0] as Phrase, traces[0]?.rests)))
        break
      default:
        return hasEffect(operation) ? this.change(step) : shadow.operate(step)
    }
    shadow.take(step, null)
    return true
  }

  /** Skips a roll or a change that the true way lacks, since what follows it may still have happened. */
  private stepOrSkip(): boolean {
    const { shadow } = this
    const { frame, next } = shadow
    const { position } = frame
    if (this.step()) return true
    if (!next.operation || next.operation.op === 'refuse' || shadow.frame !== frame) return false
    if (!this.hasGap) this.lines.length = this.borneOut
    this.hasGap = true
    shadow.forgetWrites(position, (frame.position = position + 1), unknownTrace('unmade', this.origins))
    return true
  }

  /** Goes on as far as `target` in the shadow's innermost routine, or to that routine's end. */
  run(target: number): void {
    const { shadow } = this
    const { frame, machine } = shadow
    const depth = machine.frames.length
    while (machine.frames.length > depth || (frame.position < target && shadow.next.does !== Do.Return)) {
      const { position } = frame
      if (this.stoppedShort || !this.stepOrSkip()) this.stopShort(depth, position, target)
    }
  }

  /** Whether the shadow has come to where the true run is, once it has caught up as far as it can. */
  meets(truth: Machine): boolean {
    const { shadow } = this
    if (truth.frames.length !== shadow.machine.frames.length) return false
    const { position, program } = truth.frames.at(-1)!
    const ends = program.steps[position]!.does === Do.Return
    if (!ends && position < this.join) return false
    this.run(ends ? Infinity : position)
    return ends || shadow.frame.position === position
  }

  /** What the witness is told of it. Nothing is said that could speak of what did not happen. */
  told(): Happened[] {
    return this.stoppedShort || this.noticed !== this.shadow.witness.noticed
      ? this.lines.slice(0, this.borneOut)
      : this.lines
  }

  /** Whatever differs from the true run when the ways meet differs because of this. */
  blame({ slots, program, position }: Frame): void {
    const { frame, traces, next } = this.shadow
    const blame = (slot: number): void => {
      traces[slot] = { ...traces[slot], origins: union([traces[slot]?.origins, this.origins]) }
    }
    frame.slots.forEach((value, slot) => {
      if (value !== slots[slot] && !traces[slot]?.origins && !isEqual(value, slots[slot])) blame(slot)
    })
    const step = program.steps[position]!
    if (step.does === Do.Return && !isEqual(frame.slots[next.a], slots[step.a])) blame(next.a)
  }
}
