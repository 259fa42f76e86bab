import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import type { Dice } from '../dice/dice'
import type { Check } from '../ruleset'
import { KEYWORDS } from '../syntax/keywords'
import type { Expression, ExpressionOf, Relation, RuleRow } from '../syntax/tree'
import { Caught } from './caught'
import type { Checker } from './checker'
import { clauseOf } from './clauses'
import { literalNumber } from './constants'
import type { DeclarationOf } from './declaration'
import { BuiltInNames, ROLES } from './vocabulary'

/** A test that holds just when the value called `key` is from `low` to `high`. */
interface Span {
  key: string
  low: number
  high: number
}

const ENDS = new BuiltInNames({ more: KEYWORDS.more.replace('| ', ''), less: KEYWORDS.less.replace('| ', '') })

const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', is: 'is' } as const

/** `goal + 4` is the words `goal` and the number 4. */
function operandOf(checker: Checker, side: Expression): { words: string; number: number } {
  const number = literalNumber(side)
  if (number !== null) return { words: '', number }
  if (side.kind === 'arithmetic' && '+-'.includes(side.operator) && literalNumber(side.right) !== null) {
    const rest = operandOf(checker, side.left)
    return { ...rest, number: rest.number + (side.operator === '+' ? 1 : -1) * literalNumber(side.right)! }
  }
  return { words: checker.wording(side.at).replace(/\s+/g, ' '), number: 0 }
}

/** A row such as `10 or more`. */
export function openEnded(test: Expression): { start: Expression; relation: '>=' | '<=' } | null {
  if (test.kind !== 'logic' || test.operator !== 'or' || test.right.kind !== 'name') return null
  const word = ENDS.find(test.right.name)
  return word ? { start: test.left, relation: word === 'more' ? '>=' : '<=' } : null
}

function spanOf(checker: Checker, { test, upTo }: RuleRow, subjects: string[]): Span | null {
  const open = test && openEnded(test)
  const start = literalNumber(open?.start)
  if (open && start !== null)
    return open.relation === '>='
      ? { key: '\n', low: start, high: Number.MAX_SAFE_INTEGER }
      : { key: '\n', low: -Number.MAX_SAFE_INTEGER, high: start }
  const [value, last] = [literalNumber(test), literalNumber(upTo ?? test)]
  if (value !== null) return last === null ? null : { key: '\n', low: value, high: last }
  if (!test || upTo) return null
  if (test.kind !== 'relation' || test.operator === 'is not')
    return { key: checker.wording(test.at).replace(/\s+/g, ' '), low: 0, high: 0 }
  let [left, right] = [operandOf(checker, test.left), operandOf(checker, test.right)]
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

/** Warns where the highest rolls cannot pass and the lowest do, unless the check is plainly one to roll under. */
export function reportBestFirst(
  checker: Checker,
  declaration: DeclarationOf<'check'>,
  { mayPass, degrees }: Check,
): void {
  const { value: passes } = clauseOf(declaration, 'passesWhen')!
  if (passes.kind !== 'relation' || passes.operator.startsWith('is')) return
  const subjects = ROLES.entries.roll.split(' ')
  const rows = declaration.rows.map((row) => ({ row, span: spanOf(checker, row, subjects) }))
  const spans = rows.flatMap(({ row, span }) =>
    span?.key.startsWith('\n') || span?.key.endsWith('\n') ? { row, ...span } : [],
  )
  const againstWords = rows.flatMap(({ row, span }) =>
    span && span.key !== '\n' && row.test?.kind === 'relation' ? [row.test] : [],
  )
  const isUnder = ({ left, right, operator }: ExpressionOf<'relation'>): boolean =>
    subjects.includes(checker.wording((operator.startsWith('<') ? left : right).at))
  if (againstWords.some(isUnder)) return
  const over = rows.find(
    ({ row: { test } }) =>
      test?.kind === 'relation' && test.operator.startsWith('>') && subjects.includes(checker.wording(test.left.at)),
  )
  const rest = rows.find(({ row }) => !row.test)?.row
  const plain = spans.filter(({ key }) => key === '\n').sort((a, b) => a.low - b.low)
  const startsLow = plain[0] !== undefined && plain[0].low <= 2
  const highest =
    over?.row ?? (startsLow && plain.at(-1)!.high < Number.MAX_SAFE_INTEGER ? rest : undefined) ?? plain.at(-1)?.row
  const lowest = (startsLow ? undefined : rest) ?? plain[0]?.row
  const passesWith = (row: RuleRow | undefined): boolean | null =>
    row?.result.kind === 'name' && degrees.members.has(row.result.name) ? mayPass.includes(row.result.name) : null
  if (passesWith(highest) === false && passesWith(lowest) === true)
    checker.report(passes.at, mechanicMessages.bestFirst(degrees.id), 'warning')
}
