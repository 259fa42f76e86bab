import type { Place } from '../problem'
import type { Mark } from '../ruleset'
import type { Scope } from './scope'
import { constant, equal, sequence, type Term, type Typed } from './term'

export const isCondition = ({ checker }: Scope, { type }: Typed): boolean =>
  type.kind === 'choice' && type.choice === checker.conditions

/** Does `work` with whichever condition a value turns out to be. With `nothing` it does nothing, and gives no. */
export function withCondition(scope: Scope, value: Typed, at: Place, work: (mark: Mark) => Term): Term {
  const { conditions, ruleset, allowance } = scope.checker
  allowance.spend(conditions.members.size)
  const [keep, held] = scope.hold(value.term)
  const branches = [...conditions.members.keys()].map((id) => ({
    test: equal(held, constant(id), at),
    result: work(ruleset.marks.get(id)!),
  }))
  return sequence([keep, { kind: 'branch', branches, otherwise: constant(false) }])
}
