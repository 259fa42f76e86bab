import { withinLimit } from '../dsl/dice/dice'
import type { Stat } from '../dsl/ruleset'
import { readStat } from '../engine/stats'

const TERMS = /^[-+]?\d+(?:[-+]\d+)*$/

const sumOf = (terms: string): number =>
  withinLimit(terms.match(/[-+]?\d+/g)!.reduce((sum, term) => sum + withinLimit(Number(term)), 0)) + 0

/**
 * A new value as the GM types it: `70+4`, a change such as `+6` or `-=3`, or with `=-2` just that number. On a stat that
 * `isSigned`, such as a modifier, a lone sign belongs to the value.
 */
export function readNewValue(stat: Stat | undefined, typed: string, now: number, isSigned: boolean): number {
  const words = typed.replace(/\s/g, '').replace(/[−–]/g, '-')
  const [, mark = '', rest = ''] = /^([-+]?=)?(.*)$/s.exec(words)!
  if (!TERMS.test(rest) || /\d\s+\d/.test(typed)) return readStat(stat, typed)
  if (mark.length === 2) return withinLimit(now + (mark === '+=' ? 1 : -1) * sumOf(rest))
  const isChange = mark === '' && /^[-+]/.test(rest) && !isSigned
  return withinLimit((isChange ? now : 0) + sumOf(rest))
}
