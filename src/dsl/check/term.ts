import type { Place } from '../problem'
import type { Operation, Routine } from '../program'
import { UNKNOWN, type Type } from '../types'
import type { Value } from '../value'

/** A piece of a rule with every name resolved: what the checker hands to the compiler. */
export type Term =
  | { kind: 'constant'; value: Value }
  | { kind: 'slot'; slot: number }
  | { kind: 'assign'; slot: number; value: Term }
  | { kind: 'operate'; operation: Operation; args: Term[]; at: Place }
  | { kind: 'call'; routine: Routine; args: Term[]; at: Place }
  | { kind: 'branch'; branches: GuardedTerm[]; otherwise: Term }
  | { kind: 'loop'; slot: number; list: Term; body: Term }
  /** Its value is its last term's. */
  | { kind: 'sequence'; terms: Term[] }
  | { kind: 'return'; value: Term }
  /** Needed only for the log; nothing when no log is kept. */
  | { kind: 'narration'; term: Term }

export interface GuardedTerm {
  test: Term
  result: Term
}

export interface Typed {
  term: Term
  type: Type
}

/** A routine that has been checked and not yet compiled. */
export interface Checked {
  routine: Routine
  slotCount: number
  body: Term
}

export const constant = (value: Value): Term => ({ kind: 'constant', value })
export const NOTHING = constant(null)
export const MISTAKEN: Typed = { term: NOTHING, type: UNKNOWN }

export const operate = (operation: Operation, args: Term[], at: Place): Term => ({
  kind: 'operate',
  operation,
  args,
  at,
})
export const sequence = (terms: Term[]): Term => ({ kind: 'sequence', terms })
export const narration = (term: Term): Term => ({ kind: 'narration', term })

export const either = (test: Term, result: Term, otherwise: Term = NOTHING): Term => ({
  kind: 'branch',
  branches: [{ test, result }],
  otherwise,
})

export const equal = (left: Term, right: Term, at: Place): Term =>
  operate({ op: 'compare', relation: 'is' }, [left, right], at)
