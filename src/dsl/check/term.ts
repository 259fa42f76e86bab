import type { Keeping } from '../dice/throw'
import type { Place } from '../problem'
import { hasEffect, type Effect, type Operation, type Routine } from '../program'
import type { Arithmetic } from '../syntax/tree'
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
  /** To write 0 into `listSlot` ends it. */
  | { kind: 'loop'; slot: number; list: Term; body: Term; listSlot?: number }
  /** Its value is its last term's. */
  | { kind: 'sequence'; terms: Term[] }
  | { kind: 'return'; value: Term }
  /** Needed only for the log; nothing when no log is kept. */
  | { kind: 'narration'; term: Term }

export interface GuardedTerm {
  test: Term
  result: Term
  at?: Place
}

export interface Typed {
  term: Term
  type: Type
  /** Of a number that is one die of a roll: that die. */
  die?: Term
  /** Of a number that is a roll's total: the roll. */
  rolled?: KeptRoll
}

/** A slot that holds a roll: its total alone, unless some rule turns out to look at its dice. */
export interface KeptRoll {
  term: Term
  keeping: Keeping
}

/** A routine that has been checked and not yet compiled. */
export interface Checked {
  routine: Routine
  slotCount: () => number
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

export const assign = ({ slot }: Term & { kind: 'slot' }, value: Term): Term => ({ kind: 'assign', slot, value })

export const negation = (test: Term, at: Place): Term => operate({ op: 'not' }, [test], at)

export const partOf = (whole: Term, part: string, at: Place): Term => operate({ op: 'part', part }, [whole], at)

export const calculated = (operator: Arithmetic, left: Term, right: Term, at: Place): Term =>
  operate({ op: 'calculate', operator }, [left, right], at)

export const isPositive = (number: Term, at: Place): Term =>
  operate({ op: 'compare', relation: '>' }, [number, constant(0)], at)

export const called = (routine: Routine, args: Term[], at: Place): Term => ({ kind: 'call', routine, args, at })

/** The same term, with every change that it makes itself kept as bookkeeping. What it calls is left as it is. */
export function quieted(term: Term): Term {
  switch (term.kind) {
    case 'operate':
      return hasEffect(term.operation) ? { ...term, operation: { ...term.operation, quiet: true } as Effect } : term
    case 'assign':
      return { ...term, value: quieted(term.value) }
    case 'branch': {
      const branches = term.branches.map((branch) => ({ ...branch, result: quieted(branch.result) }))
      return { ...term, branches, otherwise: quieted(term.otherwise) }
    }
    case 'loop':
      return { ...term, body: quieted(term.body) }
    case 'sequence':
      return sequence(term.terms.map(quieted))
    default:
      return term
  }
}
