import { declarationMessages } from '../../messages/declarations'
import { typeMessages as messages } from '../../messages/types'
import { formatPair, type Dice, type Pair } from '../dice/dice'
import type { Bounds, Expression } from '../syntax/tree'
import { canBeNothing, NUMBER, type Type } from '../types'
import { storedList, textOfPhrase, type Phrase, type Stored } from '../value'
import type { Checker } from './checker'
import { checkExpression, convert } from './expressions'
import { Scope } from './scope'
import { MISTAKEN, NOTHING, type Typed } from './term'

/** An expression that must be known before play. Its type is `wanted`, or its own when that is null. */
export function checkConstant(checker: Checker, expression: Expression, wanted: Type | null): Typed {
  const scope = new Scope(checker, '', expression.at, true)
  const typed = checkExpression(scope, expression, wanted)
  const term = wanted ? convert(scope, typed, wanted, expression.at) : typed.term
  if (term === NOTHING) return MISTAKEN
  return term.kind === 'constant'
    ? { term, type: wanted ?? typed.type }
    : checker.report(expression.at, messages.notFixed)
}

export const canBeStored = (type: Type): boolean =>
  type.kind === 'list'
    ? canBeNothing(type.of) && canBeStored(type.of)
    : !['item', 'result', 'void', 'nothing', 'character', 'scene', 'thrown', 'alike'].includes(type.kind)

/** A constant as a campaign would keep it. */
export function stored(checker: Checker, { term, type }: Typed): Stored {
  const value = term.kind === 'constant' ? term.value : null
  if (value === null || typeof value !== 'object') return value
  if (type.kind === 'list') return storedList(value as string[])
  if (type.kind === 'text') return textOfPhrase(value as Phrase)[checker.ruleset.language]
  return type.kind === 'pair' ? formatPair(value as Pair) : type.kind === 'dice' ? (value as Dice).text : null
}

export const storedConstant = (checker: Checker, expression: Expression, type: Type): Stored =>
  stored(checker, checkConstant(checker, expression, type))

export const fixedNumber = (checker: Checker, expression: Expression | null | undefined): number | null =>
  expression ? (storedConstant(checker, expression, NUMBER) as number | null) : null

/** A number written out, with or without a minus. */
export function literalNumber(expression: Expression | null | undefined): number | null {
  if (expression?.kind === 'negative' && expression.operand.kind === 'number') return 0 - expression.operand.value
  return expression?.kind === 'number' ? expression.value : null
}

/** Play keeps a value inside its range, so a start outside it would be changed in silence. */
export function checkFixedRange(checker: Checker, { min, max, value }: Bounds & { value: Expression | null }): void {
  const [low, high, start] = [literalNumber(min) ?? -Infinity, literalNumber(max) ?? Infinity, literalNumber(value)]
  const dashed = !max && min?.kind === 'arithmetic' && min.operator === '-' && min.left.kind === 'number'
  if (dashed && min.right.kind === 'number') checker.report(min.at, declarationMessages.dashedRange, 'warning')
  if (low > high) checker.report(min!.at, declarationMessages.backwardRange)
  else if (start !== null && (start < low || start > high))
    checker.report(value!.at, declarationMessages.startsOutside(start))
}
