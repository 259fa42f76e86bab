import { calculate, combine, fixed, holds, makePool, type Dice } from '../dsl/dice/dice'
import type { Calculation } from '../dsl/program'
import type { CheckResult, ItemHandle, Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'

export const something = <Found>(value: Value | undefined): Found => (value ?? refuse(messages.nothing)) as Found

/** The operands of a `result` that come before the check's own arguments. */
export const RESULT_PARTS = ['roller', 'roll', 'target', 'margin', 'degree', 'passed']

export function flatPart(dice: Dice): number {
  if (dice.kind === 'fixed') return dice.min
  const adds = dice.kind === 'arithmetic' && (dice.operator === '+' || dice.operator === '-')
  return adds ? calculate(dice.operator, flatPart(dice.left), flatPart(dice.right)) : 0
}

export const poolsOf = (dice: Dice): string[] =>
  dice.kind === 'arithmetic' ? [...poolsOf(dice.left), ...poolsOf(dice.right)] : dice.kind === 'pool' ? [dice.text] : []

/** The dice without the plain numbers that are added to them. Null where such a number is not merely added. */
export function bareDice(dice: Dice): Dice | null {
  if (dice.kind !== 'arithmetic') return dice.kind === 'fixed' ? fixed(0) : dice
  const adds = dice.operator === '+' || dice.operator === '-'
  const [left, right] = [bareDice(dice.left), bareDice(dice.right)]
  if (!left || !right || (!adds && (left.text !== dice.left.text || right.text !== dice.right.text))) return null
  return left.diceCount === 0 && dice.operator === '+' ? right : combine(dice.operator, left, right)
}

/** Gives the value of an operation that works on its arguments alone. */
export function evaluate(operation: Calculation, values: Value[]): Value {
  const a = values[0]
  const b = values[1]
  switch (operation.op) {
    case 'calculate':
      return calculate(operation.operator, a as number, b as number)
    case 'compare':
      return holds(operation.relation, a as number, b as number)
    case 'not':
      return !a
    case 'min':
    case 'max':
      return (values as number[]).reduce((best, value) => Math[operation.op as 'min' | 'max'](best, value))
    case 'abs':
      return Math.abs(a as number)
    case 'rank':
      return operation.order.indexOf(something(a))
    case 'label':
      return a!
    case 'noRow':
      return refuse(messages.noRow)
    case 'toDice':
      return fixed(a as number)
    case 'flatPart':
      return flatPart(a as Dice)
    case 'combine':
      return combine(operation.operator, a as Dice, b as Dice)
    case 'pool': {
      const marks = operation.marks.map((mark, index) => ({ ...mark, amount: values[index + 2] as number | null }))
      return makePool(a as number, operation.fudge ? 'fudge' : (b as number), marks)
    }
    case 'part':
      return something<Record<string, Value>>(a)[operation.part]!
    case 'argument':
      return (a as CheckResult).args[operation.index]!
    case 'result': {
      const [roller, roll, target, margin, degree, passed] = values
      const args = values.slice(RESULT_PARTS.length)
      return { check: operation.check, roller, roll, target, margin, degree, passed, args } as CheckResult
    }
    case 'definition':
      return (a as ItemHandle | null)?.item.definition ?? null
  }
}
