import { declarationMessages as messages } from '../../messages/declarations'
import type { Dice } from '../dice/dice'
import type { Expression, Relation, RuleRow } from '../syntax/tree'
import { Caught } from './caught'
import type { Checker } from './checker'
import { literalNumber } from './constants'

/** A test that holds just when the value called `key` is from `low` to `high`. */
interface Span {
  key: string
  low: number
  high: number
}

const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', is: 'is' } as const

/** `goal + 4` is the words `goal` and the number 4. */
function sideOf(checker: Checker, side: Expression): { words: string; number: number } {
  const number = literalNumber(side)
  if (number !== null) return { words: '', number }
  if (side.kind === 'arithmetic' && '+-'.includes(side.operator) && literalNumber(side.right) !== null) {
    const rest = sideOf(checker, side.left)
    return { ...rest, number: rest.number + (side.operator === '+' ? 1 : -1) * literalNumber(side.right)! }
  }
  return { words: checker.wording(side.at).replace(/\s+/g, ' '), number: 0 }
}

function spanOf(checker: Checker, { test, upTo }: RuleRow, subjects: string[]): Span | null {
  const [value, last] = [literalNumber(test), literalNumber(upTo ?? test)]
  if (value !== null) return last === null ? null : { key: '\n', low: value, high: last }
  if (!test || upTo) return null
  if (test.kind !== 'relation' || test.operator === 'is not')
    return { key: checker.wording(test.at).replace(/\s+/g, ' '), low: 0, high: 0 }
  let [left, right] = [sideOf(checker, test.left), sideOf(checker, test.right)]
  let relation: Relation = test.operator
  if (left.words < right.words) [left, right, relation] = [right, left, MIRRORED[test.operator]]
  const bound = right.number - left.number
  return {
    key: `${subjects.includes(left.words) ? '' : left.words}\n${right.words}`,
    low: relation === '>' ? bound + 1 : relation === '>=' || relation === 'is' ? bound : -Number.MAX_SAFE_INTEGER,
    high: relation === '<' ? bound - 1 : relation === '<=' || relation === 'is' ? bound : Number.MAX_SAFE_INTEGER,
  }
}

/**
 * Warns of a test that those above it leave nothing, such as `roll >= goal + 4` under `roll >= goal`.
 * `subjects` are the names of what a bare value or range is compared with.
 */
export function reportShadowedRows(checker: Checker, rows: RuleRow[], subjects: string[], dice: Dice | null): void {
  const caught = new Map<string, Caught>()
  for (const row of rows) {
    const span = spanOf(checker, row, subjects)
    if (!span) continue
    if (!caught.has(span.key)) caught.set(span.key, new Caught())
    const bounds = span.key === '\n' && dice ? dice : { min: -Infinity, max: Infinity }
    const [low, high] = [Math.max(span.low, bounds.min), Math.min(span.high, bounds.max)]
    if (low > high && dice) checker.report(row.at, messages.rowOffTheDice(dice.text, dice.min, dice.max), 'warning')
    else if (!caught.get(span.key)!.add(low, high)) checker.report(row.at, messages.unreachableRow, 'warning')
  }
}
