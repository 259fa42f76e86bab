import { declarationMessages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { Expression, ExpressionOf, Relation } from '../syntax/tree'
import { CHARACTER, fits, FLAG, NUMBER } from '../types'
import { isCondition, withCondition } from './conditions'
import { literalNumber } from './constants'
import { cardPart, describesCard } from './decks'
import { describesDie } from './dice'
import { checkExpression, convert, expect } from './expressions'
import { checkHas } from './lists'
import type { Candidate } from './name-notes'
import { checkField } from './names'
import { partOfRoll, rollOf } from './rolls'
import type { Scope } from './scope'
import { wordIn } from './setups'
import { namesInSight } from './sight'
import { constant, either, equal, isPositive, NOTHING, operate, partOf, sequence, type Term, type Typed } from './term'
import { ABILITIES, GLOBALS } from './vocabulary'

const flag = (term: Term): Typed => ({ term, type: FLAG })

/** `target is dazed`, `actor has rope`, `target is guard`: what a character is or has, by one word. */
function describesCharacter(scope: Scope, who: Term, word: Expression): Term | null {
  if (word.kind !== 'name' || scope.find(word.name)) return null
  const { checker } = scope
  const { marks, items, kinds, templates, sides } = checker.ruleset
  const { name: id, at } = word
  checker.refer({ text: id, at }, marks.get(id) ?? items.get(id) ?? kinds.get(id))
  checker.index?.offer({ text: id, at }, () => [
    ...marks,
    ...items,
    ...templates,
    ...sides,
    ...namesInSight(scope, null),
  ])
  if (marks.has(id)) return operate({ op: 'marked', id }, [who], at)
  if (items.has(id)) return operate({ op: 'carries', id }, [who], at)
  if (kinds.has(id) && !checker.names.has(id))
    return isPositive(partOf(operate({ op: 'itemsOf', id }, [who], at), 'length', at), at)
  if (checker.names.has(id) || sides.has(id) || GLOBALS.find(id)) return null
  const known = [
    ...marks.keys(),
    ...items.keys(),
    ...kinds.keys(),
    ...templates.keys(),
    ...sides.keys(),
    ...scope.localNames(),
  ]
  return checker.unknown({ text: id, at }, nameMessages.noSuch(nameMessages.mark, id), known).term
}

function checkSameness(scope: Scope, left: Typed, other: Expression, at: Place): Term {
  const { checker } = scope
  if (left.type.kind === 'list' || left.type.kind === 'thrown') return checkHas(scope, left, other, at)
  const word = other.kind === 'name' ? wordIn(other) : null
  const told =
    word &&
    (left.die
      ? describesDie(scope, left.die, word)
      : left.type.kind === 'card' && describesCard(scope, left.term, left.type.deck, word))
  if (told) return told
  const [low, high] =
    other.kind === 'arithmetic' && other.operator === '-' ? [other.left, other.right].map(literalNumber) : []
  if (low != null && high != null && low < high) checker.tighten(other.at, mechanicMessages.dashedRange(low, high))
  if (left.type.kind === 'character' || left.type.kind === 'scene') {
    const described = describesCharacter(scope, left.term, other)
    if (described) return described
  }
  if (left.type.kind === 'item' && other.kind === 'name' && !scope.find(other.name)) {
    const { fields } = checker.ruleset.kinds.get(left.type.itemKind)!
    const field = fields.get(other.name)
    const flags = (): Candidate[] => [...fields].filter(([, { type }]) => type.kind === 'flag')
    checker.index?.offer({ text: other.name, at: other.at }, () => [...flags(), ...namesInSight(scope, left.type)])
    if (field?.type.kind === 'flag') return checkField(scope, left, { text: other.name, at: other.at }).term
  }
  if (left.type.kind === 'unknown' && other.kind === 'name') return NOTHING
  const right = comparable(scope, checkExpression(scope, other, left.type), at)
  const [a, b] = [left.type, right.type]
  if (a.kind === 'unknown' || b.kind === 'unknown') return NOTHING
  if (a.kind === 'character' && (b.kind === 'template' || b.kind === 'side'))
    return equal(operate({ op: b.kind }, [left.term], at), right.term, at)
  if (a.kind === 'character' && isCondition(scope, right))
    return withCondition(scope, right, at, ({ id }) => operate({ op: 'marked', id }, [left.term], at))
  if (a.kind === 'text' && b.kind === 'text') return operate({ op: 'sameText' }, [left.term, right.term], at)
  if (a.kind === 'card' && b.kind === 'number') return equal(cardPart(left.term, a.deck, 'value', at), right.term, at)
  if (a.kind === 'item' && b.kind === 'item') {
    const [[keepOne, one], [keepOther, another]] = [scope.hold(left.term), scope.hold(right.term)]
    const definition = operate({ op: 'definition' }, [one], at)
    const alike = equal(definition, operate({ op: 'definition' }, [another], at), at)
    // Two made-up items have no definition, and are the same only if they are one.
    const same = isPositive(operate({ op: 'occurrences' }, [operate({ op: 'list' }, [one], at), another], at), at)
    return sequence([
      keepOne,
      keepOther,
      either(equal(definition, NOTHING, at), either(one, same, constant(false)), alike),
    ])
  }
  if ([a, b].some(({ kind }) => ['dice', 'pair', 'text', 'list', 'thrown', 'alike', 'void'].includes(kind)))
    return checker.report(
      at,
      [a, b].some(({ kind }) => kind === 'dice')
        ? messages.mismatch({ kind: 'dice' }, NUMBER)
        : messages.cannotCompare(a, b),
    ).term
  if (!fits(a, b) && !fits(b, a) && !(a.kind === 'stat' && b.kind === 'stat'))
    return checker.report(at, messages.cannotCompare(a, b)).term
  return equal(left.term, right.term, at)
}

/** A check's result is compared by its degree. */
const comparable = (scope: Scope, typed: Typed, at: Place): Typed =>
  typed.type.kind === 'result' ? checkField(scope, typed, { text: 'degree', at }) : typed

export function compare(scope: Scope, operator: Relation, subject: Typed, other: Expression, at: Place): Term {
  const left = comparable(scope, subject, at)
  if (operator === 'is') return checkSameness(scope, left, other, at)
  if (operator === 'is not') return operate({ op: 'not' }, [checkSameness(scope, left, other, at)], at)
  const right = comparable(scope, checkExpression(scope, other, left.type), at)
  if (left.type.kind === 'unknown' || right.type.kind === 'unknown') return NOTHING
  let operands: Term[]
  if (left.type.kind === 'choice' && right.type.kind === 'choice') {
    const wider = fits(right.type, left.type) ? left.type : right.type
    const order = [...wider.choice.members.keys()]
    operands = [left, right].map((operand) => operate({ op: 'rank', order }, [convert(scope, operand, wider, at)], at))
  } else if (left.type.kind === 'card' || right.type.kind === 'card') {
    const part = left.type.kind === right.type.kind ? 'place' : 'value'
    operands = [left, right].map((one) =>
      one.type.kind === 'card' ? cardPart(one.term, one.type.deck, part, at) : convert(scope, one, NUMBER, at),
    )
  } else operands = [convert(scope, left, NUMBER, at), convert(scope, right, NUMBER, other.at)]
  return operate({ op: 'compare', relation: operator }, operands, at)
}

export const isBetween = (scope: Scope, value: Typed, low: Expression, high: Expression, at: Place): Term =>
  either(compare(scope, '>=', value, low, at), compare(scope, '<=', value, high, at), constant(false))

/** The value is worked out once, as it may be a roll. */
export function checkAmong(scope: Scope, expression: ExpressionOf<'between' | 'oneOf'>): Typed {
  const { at } = expression
  const typed = checkExpression(scope, expression.value, expression.kind === 'between' ? NUMBER : null)
  const [keep, term] = scope.hold(typed.term)
  const value = { term, type: typed.type }
  if (expression.kind === 'between') {
    const [low, high] = [expression.low, expression.high].map(literalNumber)
    if (low != null && high != null && low > high)
      scope.checker.report(expression.low.at, declarationMessages.backwardRange)
    return flag(sequence([keep, isBetween(scope, value, expression.low, expression.high, at)]))
  }
  const branches = expression.options.map((option) => ({
    test: compare(scope, 'is', value, option, at),
    result: constant(true),
  }))
  return flag(sequence([keep, { kind: 'branch', branches, otherwise: constant(false) }]))
}

/** A word that is no test by itself, and so can only be one more thing that a value may be. */
function isAlternative(scope: Scope, word: Expression): boolean {
  if (word.kind !== 'name' || scope.find(word.name)) return false
  const { checker } = scope
  const { marks, templates, sides } = checker.ruleset
  if (marks.has(word.name)) return !scope.self
  const isMember = !checker.names.has(word.name) && checker.choicesWith(word.name).length > 0
  return isMember || templates.has(word.name) || sides.has(word.name)
}

/** `grade is hit or great`: the last word joins the comparison before it. Null for any other `or`. */
export function withAlternative(scope: Scope, { operator, left, right }: ExpressionOf<'logic'>): Expression | null {
  if (operator !== 'or' || !isAlternative(scope, right)) return null
  const widen = (test: Expression): Expression | null => {
    const { at } = test
    if (test.kind === 'oneOf') return { ...test, options: [...test.options, right] }
    if (test.kind === 'relation' && (test.operator === 'is' || test.operator === 'is not')) {
      const among: Expression = { kind: 'oneOf', value: test.left, options: [test.right, right], at }
      return test.operator === 'is' ? among : { kind: 'not', operand: among, at }
    }
    if (test.kind === 'not') {
      const operand = widen(test.operand)
      return operand && { ...test, operand }
    }
    if (test.kind !== 'logic') return null
    const earlier = withAlternative(scope, test)
    if (earlier) return widen(earlier)
    const last = widen(test.right)
    return last && { ...test, right: last }
  }
  return widen(left)
}

export function checkRelation(scope: Scope, { operator, left, right, at }: ExpressionOf<'relation'>): Typed {
  const ordered = operator !== 'is' && operator !== 'is not'
  const typed = checkExpression(scope, left, ordered ? NUMBER : null)
  // A roll is its total, but what it has are dice.
  const sign = scope.checker.wording({ ...at, start: left.at.end, end: right.at.start })
  const roll = !ordered && literalNumber(right) !== null && /has|имеет/.test(sign) && rollOf(scope, typed, left.at)
  return flag(compare(scope, operator, roll ? partOfRoll(scope, roll, 'dice', left.at) : typed, right, at))
}

export function checkCan(scope: Scope, { who, ability, at }: ExpressionOf<'can'>): Typed {
  const { checker } = scope
  const id = checker.builtIn(ABILITIES, ability) ?? ability.text
  checker.refer(ability, `ability ${id}`)
  checker.abilitiesAsked.add(id)
  if (!checker.abilities.has(id)) checker.unknown(ability, nameMessages.neverForbidden(id), checker.abilities)
  return flag(operate({ op: 'can', id }, [expect(scope, who, CHARACTER)], at))
}
