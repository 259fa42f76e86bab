import { LIMITS } from '../dsl/limits'
import type { Place } from '../dsl/problem'
import type { Instruction, Routine } from '../dsl/program'
import type { Value } from '../dsl/value'
import { Refusal, refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Text } from '../messages/text'
import { accept, pose } from './asking'
import type { Part } from './events'
import { explain } from './explanation'
import { perform } from './operations'
import type { Play } from './play'
import type { Answer, Question } from './question'
import { explainStat } from './stats'

/** What each slot's number is made of. Kept apart from the slots, and only when there is a log to explain it in. */
export type Reasons = (Part[] | undefined)[]

interface Frame {
  routine: Routine
  position: number
  slots: Value[]
  reasons: Reasons | null
  /** The caller's slot for the result; null for a trigger, whose result nobody takes. */
  resultSlot: number | null
}

/** A routine to run next, before the current one goes on. */
export interface Call {
  routine: Routine
  args: Value[]
}

/** A refusal that is not the rule's own `needs`, but a fault in it. It names the rule's line. */
export class Fault extends Refusal {
  constructor(reason: Text, { file, line }: Place) {
    super(messages.faultAt(`${file}:${line}`, reason))
  }
}

/** A rule's own "no". */
export class Unmet extends Refusal {}

/** Runs compiled rules up to the next question, and on from there once it is answered. All its state is in its frames. */
export class Machine {
  result: Value = null
  private readonly frames: Frame[] = []
  private waiting: { question: Question; to: number } | null = null

  constructor(
    private readonly play: Play,
    { routine, args }: Call,
    reasons: Reasons = [],
  ) {
    this.enter(routine, args, reasons, null)
  }

  private enter(routine: Routine, args: Value[], reasons: Reasons, resultSlot: number | null): void {
    const slots = routine.slots.slice()
    for (let index = 0; index < args.length; index++) slots[index] = args[index]!
    this.frames.push({ routine, position: 0, slots, reasons: this.play.log ? reasons : null, resultSlot })
  }

  /** Null when the routine has ended. */
  advance(): Question | null {
    let instruction: Instruction | undefined
    let frame = this.frames.at(-1)
    try {
      for (; frame && !this.waiting; frame = this.frames.at(-1)) {
        this.play.spend(1)
        instruction = frame.routine.code[frame.position++]!
        this.step(frame, instruction)
      }
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Unmet || error instanceof Fault) throw error
      throw new Fault(error.reason, instruction && 'at' in instruction ? instruction.at : frame!.routine.at)
    }
    return this.waiting?.question ?? null
  }

  answer(answer: Answer): void {
    const { question, to } = this.waiting!
    this.waiting = null
    const frame = this.frames.at(-1)!
    frame.slots[to] = accept(this.play, question, answer)
    if (frame.reasons) frame.reasons[to] = undefined
  }

  private descend(): void {
    // Triggers queued side by side have not started, and are not inside one another.
    const deep =
      this.frames.length > LIMITS.nesting && this.frames.filter(({ position }) => position > 0).length > LIMITS.nesting
    if (deep) refuse(messages.tooDeep(LIMITS.nesting))
  }

  private step(frame: Frame, instruction: Instruction): void {
    const { slots, reasons } = frame
    switch (instruction.kind) {
      case 'move':
        slots[instruction.to] = slots[instruction.from]!
        if (reasons) reasons[instruction.to] = reasons[instruction.from]
        return
      case 'jump':
        frame.position = instruction.goTo
        return
      case 'unless':
        if (!slots[instruction.test]) frame.position = instruction.goTo
        return
      case 'ifQuiet':
        if (!reasons) frame.position = instruction.goTo
        return
      case 'next': {
        const [list, index] = [slots[instruction.list] as Value[] | number, slots[instruction.index] as number]
        const counts = typeof list === 'number'
        if (index >= (counts ? list : list.length)) frame.position = instruction.goTo
        else [slots[instruction.to], slots[instruction.index]] = [counts ? index : list[index]!, index + 1]
        return
      }
      case 'call': {
        const { routine, args, to } = instruction
        this.descend()
        return this.enter(
          routine,
          args.map((slot) => slots[slot]!),
          reasons ? args.map((slot) => reasons[slot]) : [],
          to,
        )
      }
      case 'return': {
        this.frames.pop()
        const caller = this.frames.at(-1)
        if (!caller) this.result = slots[instruction.from]!
        else if (frame.resultSlot !== null) {
          caller.slots[frame.resultSlot] = slots[instruction.from]!
          if (caller.reasons) caller.reasons[frame.resultSlot] = reasons?.[instruction.from]
        }
        return
      }
      case 'operate':
        return this.operate(frame, instruction)
    }
  }

  private operate(
    { routine, slots, reasons }: Frame,
    { operation, args, to }: Instruction & { kind: 'operate' },
  ): void {
    const values = args.map((slot) => slots[slot]!)
    const parts = reasons ? args.map((slot) => reasons[slot]) : []
    if (operation.op === 'roll' || operation.op === 'choose' || operation.op === 'write') {
      const posed = pose(this.play, routine.name, operation, values, parts)
      if ('question' in posed) this.waiting = { question: posed.question, to }
      else slots[to] = posed.settled
      return
    }
    // Worked out once for both: a stat made of stats would otherwise take twice as long for each one below it.
    if (reasons && operation.op === 'stat' && values[1] !== null) {
      const explained = explainStat(this.play, values[0] as string | null, values[1] as string)
      slots[to] = explained.value
      reasons[to] = explained.parts
      return
    }
    const triggered: Call[] = []
    const value = (slots[to] = perform(this.play, operation, values, triggered))
    if (reasons) reasons[to] = explain(this.play, operation, values, parts, value)
    if (triggered.length > 0) this.descend()
    for (const call of triggered.reverse()) this.enter(call.routine, call.args, [], null)
  }
}
