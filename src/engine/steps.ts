import type { Place } from '../dsl/problem'
import { isAsking, isCalculation, isLook, type Instruction, type Operation, type Routine } from '../dsl/program'
import type { Value } from '../dsl/value'

/** The kinds of instruction, and then the commonest operations, which the machine does itself when it keeps no log. */
export enum Do {
  Move,
  Jump,
  Unless,
  Next,
  Call,
  Return,
  Ask,
  Operate,
  Add,
  Subtract,
  Multiply,
  Divide,
  Less,
  AtMost,
  Greater,
  AtLeast,
  Same,
  Different,
  Not,
  Rank,
  Calculate,
  Look,
  Part,
  Argument,
  Marked,
  Stat,
  Held,
  ItemValue,
}

const ARITHMETIC = { '+': Do.Add, '-': Do.Subtract, '*': Do.Multiply, '/': Do.Divide }
const OWN_STEPS: Partial<Record<Operation['op'], Do>> = {
  not: Do.Not,
  rank: Do.Rank,
  part: Do.Part,
  argument: Do.Argument,
}
const READINGS: typeof OWN_STEPS = { marked: Do.Marked, stat: Do.Stat, held: Do.Held, itemValue: Do.ItemValue }
const RELATIONS = { '<': Do.Less, '<=': Do.AtMost, '>': Do.Greater, '>=': Do.AtLeast, is: Do.Same }

/** An instruction with every field present. One shape and a numbered kind make the machine several times as quick. */
export interface Step {
  does: Do
  /** The first two of `args`. */
  a: number
  b: number
  args: number[]
  to: number
  /** Where a move goes on, and a comparison that holds; one that fails goes to `goTo`. */
  next: number
  goTo: number
  operation: Operation | null
  routine: Routine | null
  order: string[] | null
  /** What a reading is of. */
  id: string
  at: Place | null
}

/** A routine made ready for the machine. */
export interface Program {
  routine: Routine
  steps: Step[]
  /** Slots that earlier runs are done with; null where a run needs fresh ones. */
  spareSlots: Value[][] | null
}

function kindOfOperation(operation: Operation, logged: boolean): Do {
  if (isAsking(operation)) return Do.Ask
  if (logged) return Do.Operate
  if (isLook(operation)) return Do.Look
  if (operation.op === 'calculate') return ARITHMETIC[operation.operator]
  if (operation.op === 'compare') return operation.relation === 'is not' ? Do.Different : RELATIONS[operation.relation]
  return OWN_STEPS[operation.op] ?? (isCalculation(operation) ? Do.Calculate : Do.Operate)
}

function stepOf(instruction: Instruction, position: number, logged: boolean): Step {
  const step = (does: Do, args: number[], to = 0, goTo = position + 1): Step => ({
    does,
    a: args[0] ?? 0,
    b: args[1] ?? 0,
    args,
    to,
    next: position + 1,
    goTo,
    operation: instruction.kind === 'operate' ? instruction.operation : null,
    routine: instruction.kind === 'call' ? instruction.routine : null,
    order: instruction.kind === 'operate' && instruction.operation.op === 'rank' ? instruction.operation.order : null,
    id: instruction.kind === 'operate' && 'id' in instruction.operation ? instruction.operation.id : '',
    at: ('at' in instruction && instruction.at) || null,
  })
  switch (instruction.kind) {
    case 'operate':
      return step(kindOfOperation(instruction.operation, logged), instruction.args, instruction.to)
    case 'call':
      return step(Do.Call, instruction.args, instruction.to)
    case 'move':
      return step(Do.Move, [instruction.from], instruction.to)
    case 'jump':
      return step(Do.Jump, [], 0, instruction.goTo)
    case 'ifQuiet':
      return step(Do.Jump, [], 0, logged ? position + 1 : instruction.goTo)
    case 'unless':
      return step(Do.Unless, [instruction.test], 0, instruction.goTo)
    case 'next':
      return step(Do.Next, [instruction.list, instruction.index], instruction.to, instruction.goTo)
    case 'return':
      return step(Do.Return, [instruction.from])
  }
}

const decides = ({ does }: Step): boolean => (does >= Do.Less && does <= Do.Not) || does === Do.Marked

/** Lets a move take the jump that follows it, and a step that gives yes or no the test of it, in the same step. */
function shortCut({ steps, routine }: Program): void {
  const pastJump = (position: number): number => (steps[position]?.does === Do.Jump ? steps[position].goTo : position)
  for (const step of steps) {
    if (step.does === Do.Move) step.next = pastJump(step.next)
    const test = steps[step.next]
    if (test?.does !== Do.Unless || test.a !== step.to) continue
    const [yes, no] = [pastJump(test.next), pastJump(test.goTo)]
    const constant = routine.slots[step.a]
    if (decides(step)) [step.next, step.goTo] = [yes, no]
    else if (step.does === Do.Move && typeof constant === 'boolean') step.next = constant ? yes : no
  }
}

/** With `readsDirectly` the machine makes the commonest readings itself, for a run whose `perform` takes no notice of them. */
export function programFrom(routine: Routine, logged: boolean, readsDirectly = false): Program {
  const steps = routine.code.map((instruction, position) => stepOf(instruction, position, logged))
  for (const step of readsDirectly ? steps : [])
    step.does = (step.operation && READINGS[step.operation.op]) ?? step.does
  const program = { routine, steps, spareSlots: null }
  if (!logged) shortCut(program)
  return program
}

const PREPARED = { logged: new WeakMap<Routine, Program>(), quiet: new WeakMap<Routine, Program>() }

export function programOf(routine: Routine, logged: boolean): Program {
  const prepared = logged ? PREPARED.logged : PREPARED.quiet
  let program = prepared.get(routine)
  if (!program) prepared.set(routine, (program = programFrom(routine, logged)))
  return program
}
