import { slotsRead, slotsWritten, successorsOf, type Routine } from '../../dsl/program'

const known = new WeakMap<Routine, ReadonlySet<number>[]>()

/** For each position, the slots whose values may still be read from there on. */
export function liveSlots(routine: Routine): ReadonlySet<number>[] {
  const { code } = routine
  const live = known.get(routine) ?? code.map(() => new Set<number>())
  // Going backwards, one pass is enough but for loops.
  for (let grew = !known.has(routine); grew;) {
    grew = false
    for (let position = code.length - 1; position >= 0; position--) {
      const instruction = code[position]!
      const here = new Set(successorsOf(instruction, position).flatMap((next) => [...live[next]!]))
      for (const slot of slotsWritten(instruction)) here.delete(slot)
      for (const slot of slotsRead(instruction)) here.add(slot)
      grew ||= instruction.kind === 'next' && here.size > live[position]!.size
      live[position] = here
    }
  }
  known.set(routine, live)
  return live
}
