import { mechanicMessages } from '../../messages/mechanics'
import { playMessages } from '../../messages/play'
import { typeMessages as messages } from '../../messages/types'
import { LIMITS } from '../limits'
import type { Statement, StatementOf } from '../syntax/tree'
import { CHARACTER, FLAG, NUMBER } from '../types'
import { phraseOf } from '../value'
import { checkChange } from './changes'
import type { Checker } from './checker'
import { checkPlays, checkShuffle } from './decks'
import { checkExpression, convert, expect } from './expressions'
import { checkCancel } from './hooks'
import { checkEach } from './lists'
import { checkPhrase } from './phrases'
import { checkAsk } from './questions'
import { checkCount, checkReroll } from './rolls'
import type { Scope } from './scope'
import { wordIn } from './setups'
import { subjectsInSight } from './sight'
import { constant, either, equal, narration, NOTHING, operate, quieted, sequence, type Term } from './term'
import { resolveType } from './type-names'
import { COMMANDS, GLOBALS } from './vocabulary'
import { checkSet } from './writing'

function checkGive(scope: Scope, { value, at }: StatementOf<'give'>): Term {
  const { checker, gives } = scope
  if (!value)
    return gives
      ? checker.report(at, messages.mustGive(gives)).term
      : { kind: 'return', value: scope.hook?.ending(false) ?? NOTHING }
  if (gives === false) return checker.report(at, messages.giveNotHere).term
  const typed = checkExpression(scope, value, gives)
  scope.gives ??= typed.type
  return { kind: 'return', value: convert(scope, typed, gives ?? typed.type, value.at) }
}

function checkLet(scope: Scope, { name, type: stated, value }: StatementOf<'let'>): Term {
  const { checker } = scope
  const wanted = stated && resolveType(checker, stated)
  const choices = !wanted && value.kind === 'name' && !scope.defines(value.name) ? checker.choicesWith(value.name) : []
  const typed =
    choices.length > 1
      ? checker.report(
          value.at,
          mechanicMessages.letNeedsType(
            checker.wording(value.at),
            choices.map(({ id }) => id),
          ),
        )
      : checkExpression(scope, value, wanted)
  const type = wanted ?? typed.type
  if (type.kind === 'void' || type.kind === 'nothing') checker.report(value.at, messages.nothingToName)
  const [keep, term] = scope.hold(wanted ? convert(scope, typed, wanted, value.at) : typed.term)
  // A copy of its own, so that to reroll one name leaves another as it was.
  const [keepRoll, roll] = typed.rolled && type.kind === 'number' ? scope.hold(typed.rolled.term) : []
  scope.declare(name, { term, type, changeable: true, ...(roll && { rolled: { ...typed.rolled!, term: roll } }) })
  return keepRoll ? sequence([keep, keepRoll]) : keep
}

/** After the block, the test can see the names that the block has given. */
function checkWhile(scope: Scope, { test, afterwards, body, at }: StatementOf<'while'>): Term {
  const tooOften = operate({ op: 'refuse' }, [constant(phraseOf(playMessages.repeatsTooOften(LIMITS.list)))], at)
  return scope.loop(constant(LIMITS.list + 1), (round, end) => {
    const guard = either(equal(round, constant(LIMITS.list), at), tooOften)
    if (!afterwards) return either(expect(scope, test, FLAG), sequence([guard, checkBlock(scope, body)]), end)
    return scope.inBlock(() =>
      sequence([guard, checkLines(scope, body), either(expect(scope, test, FLAG), NOTHING, end)]),
    )
  })
}

function checkSay(scope: Scope, { quoted, outcome, to, at }: StatementOf<'say'>): Term {
  const phrase = checkPhrase(scope, quoted).term
  if (scope.hook) scope.hook.speaks = true
  const say = { op: 'say', ...(outcome && { outcome }) } as const
  if (!to) return operate(say, [phrase], at)
  // Odds skip the whole line, so it must not roll or change anything.
  const listener = scope.purely(() => expect(scope, to, CHARACTER))
  const isGm = to.kind === 'name' && GLOBALS.find(to.name) === 'gm' && listener.kind === 'constant'
  return isGm
    ? operate({ ...say, to: 'gm' }, [phrase], at)
    : operate({ ...say, to: 'character' }, [phrase, listener], at)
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
    case 'let':
      return checkLet(scope, statement)
    case 'while':
      return checkWhile(scope, statement)
    case 'reroll':
      return checkReroll(scope, statement)
    case 'shuffle':
      return checkShuffle(scope, statement)
    case 'plays':
      return checkPlays(scope, statement)
    case 'set':
      return checkSet(scope, statement)
    case 'if': {
      const branches = statement.branches.map(({ test, body }) => ({
        test: expect(scope, test, FLAG),
        result: checkBlock(scope, body),
        at: test.at,
      }))
      return { kind: 'branch', branches, otherwise: checkBlock(scope, statement.otherwise) }
    }
    case 'each':
      return checkEach(scope, statement.each, () => checkBlock(scope, statement.body))
    case 'repeat': {
      const list = expect(scope, statement.count, NUMBER)
      return { kind: 'loop', slot: scope.newSlot().slot, list, body: checkBlock(scope, statement.body) }
    }
    case 'quietly':
      return quieted(checkBlock(scope, statement.body))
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
      if (statement.value.kind === 'name')
        checker.index?.offer({ text: statement.value.name, at: statement.value.at }, () => subjectsInSight(scope))
      const { value } = statement
      if (value.kind === 'name' && !scope.defines(value.name) && checker.builtIn(COMMANDS, wordIn(value)))
        return checkCancel(scope, at)
      const { term, type } = checkExpression(scope, value)
      const calls = term.kind === 'call' && !isPure(checker, term.routine.name)
      const acts = ['rolls', 'draws', 'joins'].includes(value.kind) || calls || type.kind === 'unknown'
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
    return statement.kind === 'quietly' ? alwaysLeaves(statement.body) : statement.kind === 'give'
  })
}

function checkLines(scope: Scope, statements: Statement[]): Term {
  const unreached = statements.find((_, index) => index > 0 && alwaysLeaves([statements[index - 1]!]))
  if (unreached) scope.checker.report(unreached.at, messages.unreachableLine, 'warning')
  return sequence(statements.map((statement) => checkStatement(scope, statement)))
}

export const checkBlock = (scope: Scope, statements: Statement[]): Term =>
  scope.inBlock(() => checkLines(scope, statements))
