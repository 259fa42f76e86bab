import { valueOf } from '../../messages/outcome'
import { typeMessages as messages } from '../../messages/types'
import { calculate, combine, fixed, makePool, withinLimit, type Dice } from '../dice/dice'
import { readPair } from '../dice/notation'
import type { Place } from '../problem'
import type { Arithmetic, Each, Expression, ExpressionOf } from '../syntax/tree'
import { CHARACTER, DICE, fits, FLAG, NUMBER, UNKNOWN, type Type } from '../types'
import { checkCall, checkCounted, checkRolls } from './calls'
import { checkField, checkName, checkStatOf } from './names'
import { checkPhrase } from './phrases'
import { checkCan, checkRelation } from './relations'
import type { Scope } from './scope'
import { constant, either, equal, MISTAKEN, narration, NOTHING, operate, sequence, type Term, type Typed } from './term'

/** `typed` as a value of the wanted type. The one conversion is that a number can stand for dice. */
export function convert(scope: Scope, { term, type }: Typed, wanted: Type, at: Place): Term {
  if (type.kind === 'number' && wanted.kind === 'dice')
    return term.kind === 'constant' ? constant(fixed(term.value as number)) : operate({ op: 'toDice' }, [term], at)
  return fits(type, wanted) ? term : scope.checker.report(at, messages.mismatch(type, wanted)).term
}

export const expect = (scope: Scope, expression: Expression, wanted: Type): Term =>
  convert(scope, checkExpression(scope, expression, wanted), wanted, expression.at)

/** The type that suits all of several results. */
export function commonType(types: Type[]): Type {
  return types.reduce((common, type) => {
    if (common.kind === 'stat' && type.kind === 'stat')
      return { kind: 'stat', stats: [...common.stats, ...type.stats], groups: [...common.groups, ...type.groups] }
    const widens = !fits(type, common) && (fits(common, type) || (common.kind === 'number' && type.kind === 'dice'))
    return widens ? type : common
  })
}

function checkArithmetic(scope: Scope, operator: Arithmetic, operands: [Typed, Place][], at: Place): Typed {
  if (operands.some(([{ type }]) => type.kind === 'unknown')) return MISTAKEN
  const type = operands.some(([operand]) => operand.type.kind === 'dice') ? DICE : NUMBER
  const [left, right] = operands.map(([operand, place]) => convert(scope, operand, type, place)) as [Term, Term]
  if (left === NOTHING || right === NOTHING) return MISTAKEN
  if (left.kind !== 'constant' || right.kind !== 'constant')
    return { term: operate({ op: type === DICE ? 'combine' : 'calculate', operator }, [left, right], at), type }
  return scope.checker.fold(at, () => {
    const value =
      type === DICE
        ? combine(operator, left.value as Dice, right.value as Dice)
        : calculate(operator, left.value as number, right.value as number)
    return { term: constant(value), type }
  })
}

function checkDice(scope: Scope, { count, sides, marks, at }: ExpressionOf<'dice'>): Typed {
  const number = (expression: Expression | null, fallback: number | null): Term =>
    expression ? expect(scope, expression, NUMBER) : constant(fallback)
  const fudge = sides === 'fudge'
  const args = [
    number(count, 1),
    number(typeof sides === 'string' ? null : sides, 100),
    ...marks.map(({ amount }) => number(amount, null)),
  ]
  if (args.includes(NOTHING)) return MISTAKEN
  if (!args.every((arg) => arg.kind === 'constant'))
    return {
      term: operate({ op: 'pool', fudge, marks: marks.map(({ mark, relation }) => ({ mark, relation })) }, args, at),
      type: DICE,
    }
  const [dice, faces, ...amounts] = args.map(({ value }) => value as number)
  const known = marks.map(({ mark, relation }, index) => ({ mark, relation, amount: amounts[index] ?? null }))
  return scope.checker.fold(at, () => ({
    term: constant(makePool(dice!, fudge ? 'fudge' : faces!, known)),
    type: DICE,
  }))
}

function checkIf(scope: Scope, { test, whenYes, whenNo }: ExpressionOf<'if'>, hint: Type | null): Typed {
  const condition = expect(scope, test, FLAG)
  const yes = checkExpression(scope, whenYes, hint)
  const no = checkExpression(scope, whenNo, hint ?? yes.type)
  const type = commonType([yes.type, no.type])
  return { term: either(condition, convert(scope, yes, type, whenYes.at), convert(scope, no, type, whenNo.at)), type }
}

/** A loop over a list's members that pass the filter. `body` is checked with the loop's name in sight. */
export function checkEach(scope: Scope, { variable, list, filter }: Each, body: (member: Typed) => Term): Term {
  const { term, type } = checkExpression(scope, list)
  if (type.kind !== 'list' && type.kind !== 'unknown') scope.checker.report(list.at, messages.notAList(type))
  return scope.inBlock(() => {
    const member = { term: scope.newSlot(), type: type.kind === 'list' ? type.of : UNKNOWN, changeable: false }
    scope.declare(variable, member)
    const passes = filter && scope.purely(() => expect(scope, filter, FLAG))
    return {
      kind: 'loop',
      slot: member.term.slot,
      list: term,
      body: passes ? either(passes, body(member)) : body(member),
    }
  })
}

function checkSearch(scope: Scope, { mode, each, at }: ExpressionOf<'search'>): Typed {
  const [start, found] = scope.hold(mode === 'first' ? NOTHING : constant(mode === 'any' ? false : 0))
  let type = mode === 'any' ? FLAG : NUMBER
  const keep = (value: Term): Term => ({ kind: 'assign', slot: found.slot, value })
  const loop = checkEach(scope, each, (member) => {
    if (mode === 'any') return keep(constant(true))
    if (mode === 'count') return keep(operate({ op: 'calculate', operator: '+' }, [found, constant(1)], at))
    type = member.type
    return either(equal(found, NOTHING, at), keep(member.term))
  })
  return { term: sequence([start, loop, found]), type }
}

/** `hint` is the type that the place wants, if it is known. It tells which `hard` or `might` a bare word means. */
export function checkExpression(scope: Scope, expression: Expression, hint: Type | null = null): Typed {
  const { checker } = scope
  const { at } = expression
  checker.allowance.spend()
  const operand = (inner: Expression): [Typed, Place] => [checkExpression(scope, inner), inner.at]
  if (hint?.kind === 'pair' && expression.kind === 'arithmetic')
    return checker.fold(at, () => ({ term: constant(valueOf(readPair(checker.wording(at)))), type: hint }))
  switch (expression.kind) {
    case 'number':
      return checker.fold(at, () => ({ term: constant(withinLimit(expression.value)), type: NUMBER }))
    case 'flag':
      // `yes` and `no` are the likeliest answers to a question.
      if (hint?.kind === 'choice' && checker.lookUp(hint.choice.members, { text: checker.wording(at), at }))
        return { term: constant(checker.wording(at)), type: hint }
      return { term: constant(expression.value), type: FLAG }
    case 'text':
      return checkPhrase(scope, expression.quoted)
    case 'name':
      return checkName(scope, { text: expression.name, at }, hint)
    case 'dice':
      return checkDice(scope, expression)
    case 'negative':
      return checkArithmetic(scope, '-', [[{ term: constant(0), type: NUMBER }, at], operand(expression.operand)], at)
    case 'not':
      return { term: operate({ op: 'not' }, [expect(scope, expression.operand, FLAG)], at), type: FLAG }
    case 'arithmetic':
      return checkArithmetic(scope, expression.operator, [operand(expression.left), operand(expression.right)], at)
    case 'logic': {
      const [left, right] = [expect(scope, expression.left, FLAG), expect(scope, expression.right, FLAG)]
      const term =
        expression.operator === 'and' ? either(left, right, constant(false)) : either(left, constant(true), right)
      return { term, type: FLAG }
    }
    case 'relation':
      return checkRelation(scope, expression)
    case 'field':
      return checkField(scope, checkExpression(scope, expression.owner), expression.field)
    case 'of':
      return checkStatOf(scope, expect(scope, expression.owner, CHARACTER), expression.stat)
    case 'call':
      return checkCall(scope, expression.name, expression.args, at)
    case 'if':
      return checkIf(scope, expression, hint)
    case 'passes': {
      const { term, type } = checkExpression(scope, expression.result)
      if (type.kind !== 'result' && type.kind !== 'unknown')
        return checker.report(expression.result.at, messages.notAResult(type))
      return { term: operate({ op: 'part', part: 'passed' }, [term], at), type: FLAG }
    }
    case 'can':
      return checkCan(scope, expression)
    case 'rolls':
      return checkRolls(scope, expression)
    case 'labelled': {
      const args = [expect(scope, expression.value, NUMBER), narration(checkPhrase(scope, expression.label).term)]
      return { term: operate({ op: 'label' }, args, at), type: NUMBER }
    }
    case 'counted':
      return checkCounted(scope, checkExpression(scope, expression.result), expression.roll, at)
    case 'search':
      return checkSearch(scope, expression)
  }
}
