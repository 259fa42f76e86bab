import { declarationMessages as messages } from '../../messages/declarations'
import type { Dice } from '../dice/dice'
import { totalsOf } from '../dice/typed'
import { LIMITS } from '../limits'
import type { Expression, ExpressionOf, RuleRow } from '../syntax/tree'
import { FLAG, NUMBER, UNKNOWN, type Type } from '../types'
import { Caught, type Key } from './caught'
import { literalNumber } from './constants'
import type { DeclarationOf } from './declaration'
import { checkExpression, commonType, convert, expect } from './expressions'
import { compare, isBetween } from './relations'
import type { Scope } from './scope'
import { openEnded, reportShadowedRows } from './shadows'
import { constant, either, NOTHING, operate, type Term, type Typed } from './term'
import { ROLES } from './vocabulary'

/** What a row that is only a value or a range is compared with: the table's roll, or else its first parameter. */
export interface Subject {
  type: Type
  /** Asked for only by a row that needs it. */
  typed: () => Typed
  /** The dice rolled, when they are known before play. */
  dice: Dice | null
}

function checkTest(scope: Scope, row: RuleRow, test: Expression, subject: Subject | null, caught: Caught): Term {
  const { upTo, at } = row
  const open = subject?.type.kind === 'number' ? openEnded(test) : null
  if (open && !scope.defines(scope.checker.wording((test as ExpressionOf<'logic'>).right.at))) {
    const start = literalNumber(open.start)
    const ends: [number, number] =
      open.relation === '>=' ? [start!, Number.MAX_SAFE_INTEGER] : [-Number.MAX_SAFE_INTEGER, start!]
    if (start !== null) caught.add(...ends)
    return compare(scope, open.relation, subject!.typed(), open.start, at)
  }
  // `11 or 12`
  if (subject && !upTo && test.kind === 'logic' && test.operator === 'or' && literalNumber(test.right) !== null) {
    const [left, right] = [test.left, test.right].map((one) => checkTest(scope, row, one, subject, caught))
    return either(left!, constant(true), right)
  }
  const typed = checkExpression(scope, test, subject?.type ?? FLAG)
  if (typed.type.kind === 'unknown') caught.broken = true
  if (!subject && upTo) return scope.checker.report(at, messages.rangeOfNothing).term
  const isValue = test.kind === 'flag' && subject?.type.kind === 'flag'
  if (!subject || (!upTo && !isValue && (typed.type.kind === 'flag' || typed.type.kind === 'unknown')))
    return convert(scope, typed, FLAG, test.at)
  const [low, high] = [typed.term, upTo ? expect(scope, upTo, NUMBER) : typed.term]
  if (low.kind === 'constant' && high.kind === 'constant' && typeof low.value !== 'object' && high !== NOTHING) {
    const [from, to] = [low.value, high.value as Key]
    const { dice } = subject
    const misses = dice && typeof from === 'number' && ((to as number) < dice.min || from > dice.max)
    // Such a die used to have every number up to its name.
    if (misses && dice.kind === 'pool' && typeof dice.sides === 'object' && dice.sides.shows === 'digits')
      scope.checker.tighten(at, messages.rowOffTheDice(dice.text, dice.min, dice.max))
    // A dash that was meant for a range has a message of its own.
    else if (misses && test.kind === 'arithmetic' && from < 0) caught.broken = true
    else if (misses || from > to) {
      scope.checker.report(at, misses ? messages.rowOffTheDice(dice.text, dice.min, dice.max) : messages.backwardRange)
      caught.broken = true
    } else if (!caught.add(from, to)) scope.checker.report(at, messages.unreachableRow)
  }
  if (!upTo) return compare(scope, 'is', subject.typed(), test, at)
  return isBetween(scope, subject.typed(), test, upTo, at)
}

/** What could slip past every row, in words; null when nothing can. */
function slipsPast(subject: Subject | null, caught: Caught): string | null {
  if (caught.broken || subject?.type.kind === 'unknown') return null
  if (subject?.type.kind === 'flag' && caught.members.size === 2) return null
  if (subject?.type.kind === 'choice')
    return [...subject.type.choice.members.keys()].find((id) => !caught.members.has(id)) ?? null
  if (subject?.type.kind === 'number' && caught.gap(-LIMITS.number, LIMITS.number) === null) return null
  if (!subject?.dice) return ''
  const gap = caught.gap(subject.dice.min, subject.dice.max)
  const totals = gap === null ? null : totalsOf(subject.dice)
  return (totals ? totals.find((total) => caught.gap(total, total) !== null) : gap)?.toString() ?? null
}

/** The rows of a table or a check: the first that fits gives the result, and one always must. */
export function checkRows(
  scope: Scope,
  { rows, name, parameters, clauses }: DeclarationOf<'check' | 'table'>,
  subject: Subject | null,
  wanted: Type | null,
): Typed {
  const { checker } = scope
  const caught = new Caught()
  const problemsBefore = checker.problems.length
  const results: Typed[] = []
  const tests = rows.map((row, index) => {
    if (index > 0 && !rows[index - 1]!.test) checker.report(row.at, messages.unreachableRow)
    results.push(checkExpression(scope, row.result, wanted ?? results[0]?.type ?? null))
    return row.test ? scope.purely(() => checkTest(scope, row, row.test!, subject, caught)) : constant(true)
  })
  const missed = rows.some(({ test }) => !test) ? null : slipsPast(subject, caught)
  if (missed !== null) checker.report(name.at, messages.fallsThrough(missed))
  const rolled = clauses.some(({ keyword }) => keyword === 'dice')
  const subjects = rolled ? ROLES.entries.roll.split(' ') : (parameters ?? []).slice(0, 1).map((one) => one.name.text)
  const sound = !caught.broken && checker.problems.slice(problemsBefore).every(({ severity }) => severity === 'warning')
  if (sound) reportShadowedRows(checker, rows, subjects, subject?.dice ?? null)
  const type = wanted ?? (results.length > 0 ? commonType(results.map((result) => result.type)) : UNKNOWN)
  const branches = results.map((result, index) => ({
    test: tests[index]!,
    at: rows[index]!.at,
    result: convert(scope, result, type, rows[index]!.result.at),
  }))
  return { term: { kind: 'branch', branches, otherwise: operate({ op: 'noRow' }, [], name.at) }, type }
}
