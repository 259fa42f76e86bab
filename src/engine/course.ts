import type { Place } from '../dsl/problem'
import type { Instruction, Routine } from '../dsl/program'
import { FLAG, NUMBER, type Type } from '../dsl/types'
import { textOfPhrase, totalOf, type CheckResult, type ItemHandle, type Value } from '../dsl/value'
import { attempt } from '../messages/outcome'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import { phraseOfValue } from './display'
import { fieldOfItem, nameOfItem } from './items'
import type { Frame, Observer } from './machine'
import type { Play } from './play'
import { labelOfStat } from './stats'

/** Something that a rule did or saw, at a line of its text. `time` counts the steps of the run. */
export type Observation = { time: number; at: Place } & (
  | { kind: 'test'; holds: boolean }
  /** A value of the world under its title, or one of the rule's own under its name. */
  | { kind: 'value'; of: Localised | string; value: Localised }
)

/** One run of one routine. */
export interface Visit {
  routine: Routine
  observations: Observation[]
  /** Those that it called, and that chose among rows or branches. */
  called: Visit[]
  ended: number
  /** Where it is, or last was. */
  at: Place
}

/** Where the rules were as a line was logged, the outermost first. */
export interface CallStack {
  time: number
  visits: { visit: Visit; at: Place }[]
}

const UNSHOWN: Type['kind'][] = ['void', 'thrown', 'alike', 'scene', 'unknown']

/** Follows a run step by step, to tell afterwards how each line of its log came about. */
export class RunCourse implements Observer {
  private readonly stacks: CallStack[] = []
  private readonly open: { frame: Frame; visit: Visit }[] = []
  /** Those that no other called, each with how long the log was as it began. */
  readonly outermost: { visit: Visit; lines: number }[] = []
  private time = 0
  private isStepping = false

  constructor(private readonly play: Play) {}

  stackAt(line: number): CallStack | undefined {
    this.stamp()
    return this.stacks[line]
  }

  observe(frame: Frame, step: () => void): void {
    // What a step itself sets going only works out a bound or a modifier.
    if (this.isStepping) return step()
    this.stamp()
    const visit = this.visitOf(frame)
    const instruction = frame.program.routine.code[frame.position]!
    if ('at' in instruction && instruction.at && instruction.at.file === visit.routine.at.file)
      visit.at = instruction.at
    this.isStepping = true
    try {
      step()
    } finally {
      this.isStepping = false
    }
    this.time++
    if (instruction.kind === 'return') this.leave(visit)
    else this.note(visit, frame, instruction)
  }

  private stamp(): void {
    const { length } = this.play.log!
    this.stacks.length = Math.min(this.stacks.length, length)
    while (this.stacks.length < length)
      this.stacks.push({ time: this.time, visits: this.open.map(({ visit }) => ({ visit, at: visit.at })) })
  }

  private visitOf(frame: Frame): Visit {
    const last = this.open.at(-1)
    if (last?.frame === frame) return last.visit
    const { routine } = frame.program
    const visit: Visit = { routine, observations: [], called: [], ended: Infinity, at: routine.at }
    if (!last) this.outermost.push({ visit, lines: this.play.log!.length })
    this.open.push({ frame, visit })
    for (const { slot, name, type, at } of routine.names ?? [])
      if (frame.slots[slot] !== null) this.see(visit, at, name, type, frame.slots[slot]!)
    return visit
  }

  private leave(visit: Visit): void {
    this.open.pop()
    visit.ended = this.time
    const chose = visit.called.length > 0 || visit.observations.some(({ kind }) => kind === 'test')
    if (chose) this.open.at(-1)?.visit.called.push(visit)
  }

  private note(visit: Visit, { slots }: Frame, instruction: Instruction): void {
    const { play, time } = this
    if (instruction.kind === 'unless' && instruction.at)
      visit.observations.push({ kind: 'test', time, at: instruction.at, holds: Boolean(slots[instruction.test]) })
    const named = 'to' in instruction && visit.routine.names?.find(({ slot }) => slot === instruction.to)
    if (named)
      this.see(visit, visit.at.line > named.at.line ? visit.at : named.at, named.name, named.type, slots[named.slot]!)
    if (instruction.kind !== 'operate') return
    const { operation, args, to, at } = instruction
    const [first, second] = args.map((slot) => slots[slot])
    const whose = (label: Localised): Localised => joinTexts([verbatim(play.who(first as string).name), label], ' · ')
    const see = (of: Localised, type: Type): void => this.see(visit, at, of, type, slots[to]!)
    if (operation.op === 'stat') see(whose(labelOfStat(play.ruleset, second as string)), NUMBER)
    else if (operation.op === 'marked' && slots[to]) see(whose(play.ruleset.marks.get(operation.id)!.label), FLAG)
    else if (operation.op === 'field' || operation.op === 'option') {
      const { label, type } = play.ruleset[operation.op === 'field' ? 'fields' : 'options'].get(operation.id)!
      see(operation.op === 'field' ? whose(label) : label, type)
    } else if (operation.op === 'itemValue') {
      const { label, type } = fieldOfItem(play, first as ItemHandle, operation.id)
      see(joinTexts([nameOfItem(play.ruleset, (first as ItemHandle).item), label], ' · '), type)
    }
  }

  private see(visit: Visit, at: Place, of: Localised | string, type: Type, value: Value): void {
    if (UNSHOWN.includes((type.kind === 'list' ? type.of : type).kind)) return
    const shown = type.kind === 'number' && value !== null ? totalOf(value as CheckResult['roll']) : value
    const words = attempt(() => textOfPhrase(phraseOfValue(this.play, type, shown)))
    if (words.ok) visit.observations.push({ kind: 'value', time: this.time, at, of, value: words.value })
  }
}
