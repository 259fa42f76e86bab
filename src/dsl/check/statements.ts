import { nameMessages } from '../../messages/names'
import { typeMessages as messages } from '../../messages/types'
import type { Statement, StatementOf } from '../syntax/tree'
import { CHARACTER, FLAG, NUMBER } from '../types'
import { checkCounted } from './calls'
import { checkChange, checkSet } from './changes'
import type { Checker } from './checker'
import { checkEach, checkExpression, convert, expect } from './expressions'
import { checkPhrase } from './phrases'
import { checkAsk } from './questions'
import type { Scope } from './scope'
import { either, narration, NOTHING, operate, sequence, type Term } from './term'
import { GLOBALS } from './vocabulary'

function checkGive(scope: Scope, { value, at }: StatementOf<'give'>): Term {
  const { checker, gives } = scope
  if (!value) return gives ? checker.report(at, messages.mustGive(gives)).term : { kind: 'return', value: NOTHING }
  if (gives === false) return checker.report(at, messages.giveNotHere).term
  const typed = checkExpression(scope, value, gives)
  scope.gives ??= typed.type
  return { kind: 'return', value: convert(scope, typed, gives ?? typed.type, value.at) }
}

function checkCount(scope: Scope, { name, roll, at }: StatementOf<'count'>): Term {
  const local = scope.checker.refer(name, scope.find(name.text))
  if (local?.term.kind !== 'slot')
    return scope.checker.unknown(name, nameMessages.unknown(name.text), scope.localNames()).term
  const [keep, counted] = scope.hold(checkCounted(scope, local, roll, at).term)
  const report = narration(operate({ op: 'recount' }, [local.term, counted], at))
  return sequence([keep, report, { kind: 'assign', slot: local.term.slot, value: counted }])
}

function checkSay(scope: Scope, { quoted, to, at }: StatementOf<'say'>): Term {
  const phrase = checkPhrase(scope, quoted).term
  if (!to) return operate({ op: 'say' }, [phrase], at)
  // Odds skip the whole line, so it must not roll or change anything.
  const listener = scope.purely(() => expect(scope, to, CHARACTER))
  const isGm = to.kind === 'name' && GLOBALS.find(to.name) === 'gm' && listener.kind === 'constant'
  return isGm
    ? operate({ op: 'say', to: 'gm' }, [phrase], at)
    : operate({ op: 'say', to: 'character' }, [phrase, listener], at)
}

function isPure({ callables }: Checker, name: string): boolean {
  const signature = callables.get(name)?.signature
  return typeof signature === 'object' && signature?.pure === true
}

export function checkStatement(scope: Scope, statement: Statement): Term {
  const { checker } = scope
  const { at } = statement
  checker.allowance.spend()
  switch (statement.kind) {
    case 'let': {
      const { term, type } = checkExpression(scope, statement.value)
      if (type.kind === 'void' || type.kind === 'nothing') checker.report(statement.value.at, messages.nothingToName)
      const [keep, slot] = scope.hold(term)
      scope.declare(statement.name, { term: slot, type, changeable: true })
      return keep
    }
    case 'set':
      return checkSet(scope, statement)
    case 'if': {
      const branches = statement.branches.map(({ test, body }) => ({
        test: expect(scope, test, FLAG),
        result: checkBlock(scope, body),
      }))
      return { kind: 'branch', branches, otherwise: checkBlock(scope, statement.otherwise) }
    }
    case 'each':
      return checkEach(scope, statement.each, () => checkBlock(scope, statement.body))
    case 'repeat': {
      const list = expect(scope, statement.count, NUMBER)
      return { kind: 'loop', slot: scope.newSlot().slot, list, body: checkBlock(scope, statement.body) }
    }
    case 'say':
      return narration(checkSay(scope, statement))
    case 'give':
      return checkGive(scope, statement)
    case 'needs': {
      const test = scope.purely(() => expect(scope, statement.test, FLAG))
      return either(test, NOTHING, operate({ op: 'refuse' }, [checkPhrase(scope, statement.reason).term], at))
    }
    case 'count':
      return checkCount(scope, statement)
    case 'ask':
      return checkAsk(scope, statement)
    case 'do': {
      const { term, type } = checkExpression(scope, statement.value)
      const calls = term.kind === 'call' && !isPure(checker, term.routine.name)
      const acts = statement.value.kind === 'rolls' || calls || type.kind === 'unknown'
      return acts ? term : checker.report(at, messages.doesNothing).term
    }
    default:
      return checkChange(scope, statement)
  }
}

/** Whether every way through these statements ends at a `give` or a `stop`. */
export function alwaysLeaves(statements: Statement[]): boolean {
  return statements.some((statement) => {
    if (statement.kind === 'if')
      return alwaysLeaves(statement.otherwise) && statement.branches.every(({ body }) => alwaysLeaves(body))
    if (statement.kind === 'ask')
      return statement.offers.length > 0 && statement.offers.every(({ body }) => alwaysLeaves(body))
    return statement.kind === 'give'
  })
}

export function checkBlock(scope: Scope, statements: Statement[]): Term {
  const unreached = statements.find((_, index) => index > 0 && alwaysLeaves([statements[index - 1]!]))
  if (unreached) scope.checker.report(unreached.at, messages.unreachableLine, 'warning')
  return scope.inBlock(() => sequence(statements.map((statement) => checkStatement(scope, statement))))
}
