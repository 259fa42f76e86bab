import { holds } from '../dice/dice'
import type { Value } from '../value'
import type { Term, Typed } from './term'

/** Every value that a term could have, or null if there is no telling. */
type Possible = Value[] | null

function possible(term: Term, slots: Map<number, Value[]>): Possible {
  if (term.kind === 'constant') return [term.value]
  if (term.kind === 'slot') return slots.get(term.slot) ?? null
  if (term.kind === 'sequence') {
    const known = new Map(slots)
    for (const step of term.terms) {
      const values = step.kind === 'assign' && possible(step.value, known)
      if (values) known.set(step.slot, values)
    }
    return term.terms.length > 0 ? possible(term.terms.at(-1)!, known) : null
  }
  if (term.kind === 'branch') {
    const [first, ...branches] = term.branches
    if (!first) return possible(term.otherwise, slots)
    const tests = new Set(possible(first.test, slots) ?? [true, false])
    const ends = [...tests].map((met) => possible(met ? first.result : { ...term, branches }, slots))
    return ends.includes(null) ? null : [...new Set(ends.flatMap((end) => end!))]
  }
  if (term.kind !== 'operate') return null
  const { operation } = term
  const [left, right] = term.args.map((arg) => possible(arg, slots))
  if (!left) return null
  if (operation.op === 'not') return left.map((value) => !value)
  if (operation.op === 'rank')
    return left.flatMap((value) => (value === null ? [] : operation.order.indexOf(value as string)))
  if (operation.op !== 'compare' || !right) return null
  return [
    ...new Set(left.flatMap((one) => right.map((other) => holds(operation.relation, one as number, other as number)))),
  ]
}

/** A check's degrees, less those with which its `passes when` is false whatever its arguments are. None if that ignores them. */
export function degreesThatMayPass(passes: Term, degree: Typed, args: Typed[]): string[] {
  const slots = new Map<number, Value[]>()
  for (const { term, type } of args)
    if (term.kind === 'slot' && type.kind === 'choice') slots.set(term.slot, [null, ...type.choice.members.keys()])
  const { term, type } = degree
  if (term.kind !== 'slot' || type.kind !== 'choice') return []
  const members = [...type.choice.members.keys()]
  const ends = members.map((member) => possible(passes, slots.set(term.slot, [member])))
  return ends.every((end) => end === null) ? [] : members.filter((_, place) => ends[place]?.includes(true) ?? true)
}
