import { hasEffect, slotsRead, slotsWritten, successorsOf, type Instruction } from '../../dsl/program'
import type { Value } from '../../dsl/value'

const matters = (instruction: Instruction): boolean =>
  instruction.kind === 'operate'
    ? hasEffect(instruction.operation)
    : instruction.kind === 'call' || instruction.kind === 'return'

const goesBack = (instruction: Instruction, position: number): instruction is Instruction & { kind: 'jump' } =>
  instruction.kind === 'jump' && instruction.goTo <= position

/** Who decides whether each instruction runs, and where the ways from each meet again. A loop counts as run at most once. */
function controlOf(code: Instruction[]): { deciders: number[][]; meeting: number[] } {
  const deciders = code.map((): number[] => [])
  const meeting = new Array<number>(code.length)
  for (let position = code.length - 1; position >= 0; position--) {
    const instruction = code[position]!
    const ways = goesBack(instruction, position)
      ? [(code[instruction.goTo] as Instruction & { kind: 'next' }).goTo]
      : successorsOf(instruction, position)
    let [one = code.length, other = one] = ways
    while (one !== other) {
      const earlier = Math.min(one, other)
      deciders[earlier]!.push(position)
      ;[one, other] = [meeting[earlier]!, Math.max(one, other)]
    }
    meeting[position] = one
  }
  return { deciders, meeting }
}

/** What changes something or asks something, and all that goes into it or decides whether it happens. */
function neededIn(code: Instruction[], deciders: number[][]): Set<number> {
  const writers = new Map<number, number[]>()
  const loopEnds = new Map<number, number>()
  code.forEach((instruction, position) => {
    for (const slot of slotsWritten(instruction)) writers.set(slot, [...(writers.get(slot) ?? []), position])
    if (goesBack(instruction, position)) loopEnds.set(instruction.goTo, position)
  })
  const needed = new Set(code.flatMap((instruction, position) => (matters(instruction) ? [position] : [])))
  // A set is gone through to its end, even as it grows.
  for (const position of needed) {
    for (const slot of slotsRead(code[position]!)) for (const writer of writers.get(slot) ?? []) needed.add(writer)
    for (const decider of deciders[position]!) needed.add(decider)
    if (loopEnds.has(position)) needed.add(loopEnds.get(position)!)
  }
  return needed
}

/** The needed instructions alone, with a jump wherever the next to run is not the next in line. */
function sweep(code: Instruction[], needed: Set<number>, meeting: number[]): Instruction[] {
  const landing = new Array<number>(code.length)
  for (let position = code.length - 1; position >= 0; position--)
    landing[position] = needed.has(position) ? position : landing[meeting[position]!]!
  const kept = [...needed].sort((a, b) => a - b)
  const starts = new Map<number, number>()
  const swept: Instruction[] = []
  kept.forEach((position, index) => {
    const instruction = code[position]!
    starts.set(position, swept.length)
    swept.push('goTo' in instruction ? { ...instruction, goTo: landing[instruction.goTo]! } : instruction)
    const goesOn = instruction.kind !== 'jump' && successorsOf(instruction, position).length > 0
    if (goesOn && landing[position + 1] !== kept[index + 1]) swept.push({ kind: 'jump', goTo: landing[position + 1]! })
  })
  return swept.map((one) => ('goTo' in one ? { ...one, goTo: starts.get(one.goTo)! } : one))
}

function withSlots(instruction: Instruction, slotOf: (slot: number) => number): Instruction {
  const renamed = { ...instruction }
  if ('args' in renamed) renamed.args = renamed.args.map(slotOf)
  if ('to' in renamed) renamed.to = slotOf(renamed.to)
  if ('from' in renamed) renamed.from = slotOf(renamed.from)
  if (renamed.kind === 'unless') renamed.test = slotOf(renamed.test)
  if (renamed.kind === 'next') [renamed.list, renamed.index] = [slotOf(renamed.list), slotOf(renamed.index)]
  return renamed
}

/** Leaves out whatever cannot change how a run ends, and the slots that only that used. */
export function prune(
  code: Instruction[],
  slots: Value[],
  argumentCount: number,
): { code: Instruction[]; slots: Value[] } {
  const { deciders, meeting } = controlOf(code)
  const places = new Map(Array.from({ length: argumentCount }, (_, slot) => [slot, slot]))
  const slotOf = (slot: number): number => places.get(slot) ?? places.set(slot, places.size).size - 1
  const kept = sweep(code, neededIn(code, deciders), meeting).map((instruction) => withSlots(instruction, slotOf))
  return { code: kept, slots: [...places.keys()].map((slot) => slots[slot]!) }
}
