import { nameMessages } from '../../messages/names'
import { valueOf } from '../../messages/outcome'
import { typeMessages as messages } from '../../messages/types'
import { calculate, combine, fixed, withinLimit, type Dice } from '../dice/dice'
import { readPair } from '../dice/notation'
import type { Place } from '../problem'
import type { Arithmetic, Expression, ExpressionOf } from '../syntax/tree'
import { CHARACTER, DICE, fits, FLAG, NUMBER, type Type } from '../types'
import { checkCall } from './calls'
import { checkJoins } from './changes'
import { cardWritten, checkDraws } from './decks'
import { checkColoured, checkDice, checkGroup, dieNamed } from './dice'
import { changedList, checkFold, checkGroups, checkSearch, checkWithin } from './lists'
import { checkField, checkName, checkStatOf, checkToward } from './names'
import { checkPhrase } from './phrases'
import { checkAmong, checkCan, checkRelation, withAlternative } from './relations'
import { checkCounted, checkRolls, partOfRoll, rollOf } from './rolls'
import type { Scope } from './scope'
import { wordIn, wordOf } from './setups'
import { constant, either, MISTAKEN, narration, NOTHING, operate, type Term, type Typed } from './term'
import { FOLDS, GROUPINGS } from './vocabulary'

/** `typed` as a value of the wanted type. A number can stand for dice, one value for a list of it, and a roll for its dice. */
export function convert(scope: Scope, typed: Typed, wanted: Type, at: Place): Term {
  const { term, type } = typed
  if (
    wanted.kind === 'list' &&
    type.kind !== 'list' &&
    type.kind !== 'unknown' &&
    (type.kind === 'nothing' || fits(type, wanted.of))
  ) {
    if (term.kind === 'constant') return constant(term.value === null ? [] : [term.value])
    return operate({ op: 'without' }, [operate({ op: 'list' }, [term], at), constant([null])], at)
  }
  const roll = wanted.kind === 'thrown' && rollOf(scope, typed, at)
  if (roll) return partOfRoll(scope, roll, 'dice', at).term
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

/** Adds to a list or takes from it, where the left side is one. */
function checkSum(scope: Scope, { operator, left, right, at }: ExpressionOf<'arithmetic'>, hint: Type | null): Typed {
  const first = checkExpression(scope, left, hint?.kind === 'list' ? hint : null)
  const type = first.type.kind === 'list' ? first.type : hint?.kind === 'list' ? hint : null
  if (!type || !'+-'.includes(operator))
    return checkArithmetic(
      scope,
      operator,
      [
        [first, left.at],
        [checkExpression(scope, right), right.at],
      ],
      at,
    )
  const list = { term: convert(scope, first, type, left.at), type }
  return { term: changedList(list, operator === '+', expect(scope, right, type), at), type }
}

/** All that `of` can mean. The rules' own names come first. */
function checkOf(scope: Scope, expression: ExpressionOf<'of'>): Typed {
  const { checker } = scope
  const { stat, owner, each, at } = expression
  const word = stat.kind === 'name' && !scope.defines(stat.name) ? wordIn(stat) : null
  const how = word && checker.builtIn(FOLDS, word)
  if (how) return checkFold(scope, how, word, expression)
  if (each)
    return checker.unknown(
      wordOf(checker, stat),
      nameMessages.unknown(checker.wording(stat.at)),
      FOLDS.like(checker.wording(stat.at)),
    )
  const of = word && checker.builtIn(GROUPINGS, word)
  if (of) return checkGroups(scope, of, word, owner)
  if (dieNamed(scope, owner))
    return checkDice(scope, { kind: 'dice', count: stat, sides: owner, digits: false, marks: [], at })
  return checkStatOf(scope, expect(scope, owner, CHARACTER), stat)
}

function checkIf(scope: Scope, { test, whenYes, whenNo }: ExpressionOf<'if'>, hint: Type | null): Typed {
  const condition = expect(scope, test, FLAG)
  const yes = checkExpression(scope, whenYes, hint)
  const no = checkExpression(scope, whenNo, hint ?? yes.type)
  const type = commonType([yes.type, no.type])
  return { term: either(condition, convert(scope, yes, type, whenYes.at), convert(scope, no, type, whenNo.at)), type }
}

/** `hint` is the type that the place wants, if it is known. It tells which `hard` or `might` a bare word means. */
export function checkExpression(scope: Scope, expression: Expression, hint: Type | null = null): Typed {
  const { checker } = scope
  const { at } = expression
  checker.allowance.spend()
  const operand = (inner: Expression): [Typed, Place] => [checkExpression(scope, inner), inner.at]
  if (hint?.kind === 'pair' && expression.kind === 'arithmetic')
    return checker.fold(at, () => ({ term: constant(valueOf(readPair(checker.wording(at)))), type: hint }))
  const single = hint?.kind === 'list' ? hint.of : hint
  const card =
    single?.kind === 'card' &&
    !(expression.kind === 'name' && scope.find(expression.name)) &&
    cardWritten(scope, single.deck, expression)
  if (card) return card
  if (hint?.kind === 'list' && expression.kind === 'logic' && expression.operator === 'and')
    return checkSum(scope, { ...expression, kind: 'arithmetic', operator: '+' }, hint)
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
    case 'group':
      return checkGroup(scope, expression)
    case 'coloured':
      return checkColoured(scope, expression)
    case 'between':
    case 'oneOf':
      return checkAmong(scope, expression)
    case 'within':
      return checkWithin(scope, expression)
    case 'toward':
      return checkToward(scope, expression)
    case 'draws':
      return checkDraws(scope, expression)
    case 'joins':
      return checkJoins(scope, expression)
    case 'negative':
      return checkArithmetic(scope, '-', [[{ term: constant(0), type: NUMBER }, at], operand(expression.operand)], at)
    case 'not':
      return { term: operate({ op: 'not' }, [expect(scope, expression.operand, FLAG)], at), type: FLAG }
    case 'arithmetic':
      return checkSum(scope, expression, hint)
    case 'logic': {
      const widened = withAlternative(scope, expression)
      if (widened) return checkExpression(scope, widened, hint)
      const [left, right] = [expect(scope, expression.left, FLAG), expect(scope, expression.right, FLAG)]
      const term =
        expression.operator === 'and' ? either(left, right, constant(false)) : either(left, constant(true), right)
      return { term, type: FLAG }
    }
    case 'relation':
      return checkRelation(scope, expression)
    case 'field': {
      const { owner, field } = expression
      const isStranger = owner.kind === 'name' && !scope.defines(owner.name)
      return checkField(scope, checkExpression(scope, owner, isStranger ? CHARACTER : undefined), field)
    }
    case 'of':
      return checkOf(scope, expression)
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
      return checkRolls(scope, expression, hint)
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
