import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { StatementOf } from '../syntax/tree'
import { NUMBER } from '../types'
import { checkExpression, expect } from './expressions'
import type { Local, Scope } from './scope'
import { assign, NOTHING, operate, type Term, type Typed } from './term'

export function refuseDerived({ checker }: Scope, stat: Term, at: Place): void {
  const id = stat.kind === 'constant' ? (stat.value as string) : ''
  if (checker.ruleset.stats.get(id)?.role === 'derived') checker.report(at, messages.derivedIsFixed(id))
}

/** Turns the reading of a value into the writing of it. */
export function write(scope: Scope, current: Typed & Partial<Local>, value: Term, at: Place): Term {
  const { term, type } = current
  if (type.kind === 'unknown') return NOTHING
  if (current.changeable && term.kind === 'slot') {
    scope.assigned.add(current as Local)
    return assign(term, value)
  }
  if (term.kind === 'operate') {
    const { operation, args } = term
    if (operation.op === 'stat') {
      refuseDerived(scope, args[1]!, at)
      return operate({ op: 'setStat' }, [...args, value], at)
    }
    if (operation.op === 'initiative' || operation.op === 'actionsLeft')
      return operate({ op: operation.op === 'initiative' ? 'setInitiative' : 'setActions' }, [...args, value], at)
    if (operation.op === 'side') return operate({ op: 'setSide' }, [...args, value], at)
    if (operation.op === 'field' || operation.op === 'itemValue' || operation.op === 'held') {
      const op = ({ field: 'setField', itemValue: 'setItemValue', held: 'hold' } as const)[operation.op]
      return operate({ op, id: operation.id }, [...args, value], at)
    }
  }
  return scope.checker.report(at, messages.cannotSet).term
}

export function checkSet(scope: Scope, { target, value }: StatementOf<'set'>): Term {
  const local =
    target.kind === 'name'
      ? scope.checker.refer({ text: target.name, at: target.at }, scope.find(target.name))
      : undefined
  const current = local?.changeable ? local : checkExpression(scope, target, NUMBER)
  return write(scope, current, withoutModifiers(expect(scope, value, current.type), current.term), target.at)
}

const isSameTerm = (one: Term, other: Term): boolean =>
  one.kind === 'operate' && other.kind === 'operate'
    ? one.operation.op === other.operation.op &&
      (one.operation as { id?: string }).id === (other.operation as { id?: string }).id &&
      one.args.every((arg, index) => isSameTerm(arg, other.args[index]!))
    : one.kind === 'slot'
      ? other.kind === 'slot' && one.slot === other.slot
      : one.kind === 'constant' && other.kind === 'constant' && one.value === other.value

/** A stat that is set from itself is read without its modifiers, or they would become part of it. */
function withoutModifiers(term: Term, stat: Term): Term {
  if (stat.kind !== 'operate' || stat.operation.op !== 'stat') return term
  const inner = (part: Term): Term => withoutModifiers(part, stat)
  if (term.kind === 'operate' && isSameTerm(term, stat)) return { ...term, operation: { op: 'base' } }
  if (term.kind === 'operate' || term.kind === 'call') return { ...term, args: term.args.map(inner) }
  if (term.kind !== 'branch') return term
  return {
    ...term,
    branches: term.branches.map(({ test, result }) => ({ test, result: inner(result) })),
    otherwise: inner(term.otherwise),
  }
}
