import type { Ruleset, Stat } from '../../dsl/ruleset'
import { baseOf } from '../../engine/stats'
import { attempt } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import type { Localised } from '../../messages/text'
import { wholeIn } from './cells'
import type { Column, Row } from './layout'
import { PROBE, withProbe } from './probe'

/** Something odd about a cell that can be read. A `grave` one is not imported until the GM has typed it again. */
export interface Doubt {
  reason: Localised
  grave: boolean
}

/** A value is unlikely when it is this many times the usual one: a digit too many shows even on one of half that. */
const UNLIKELY = 5

/** Spreadsheets keep a date as its count of days from the end of 1899. These are the years 2000 to 2049. */
const isDayCount = (value: number): boolean => value >= 36_526 && value < 54_789
const dateOf = (days: number): string => new Date(Date.UTC(1899, 11, 30 + days)).toISOString().slice(0, 10)

const numbersIn = (cell: string): number[] =>
  cell.split('/', 2).flatMap((part) => {
    const read = /\d/.test(part) && attempt(() => wholeIn(part.trim()))
    return read && read.ok ? [read.value] : []
  })

const upperQuartile = (values: number[]): number =>
  values.length > 1 ? values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * 0.75)]! : 0

/** The largest of: where the rules start it, and the upper quartiles of what their templates and the column give it. */
function usualOf(ruleset: Ruleset, stats: Stat[], cells: string[]): number {
  const starts = attempt(() => {
    const play = withProbe(ruleset)
    return stats.map(({ id }) => baseOf(play, PROBE, id))
  })
  const given = [...ruleset.templates.values()].flatMap(({ setup }) =>
    stats.flatMap(({ id }) => setup.values.get(id) ?? []),
  )
  const column = cells.flatMap((cell) => numbersIn(cell).slice(-1)).filter((value) => !isDayCount(value))
  return Math.max(10, upperQuartile(column), upperQuartile(given), ...(starts.ok ? starts.value : []))
}

/** Gives a way to judge each cell of a column. */
export function doubter(ruleset: Ruleset, { target, index }: Column, rows: Row[]): (cell: string) => Doubt | null {
  const ceiling = target?.kind === 'stat' ? target.ceiling : null
  const stats = target && 'stat' in target ? [target.stat, ...(ceiling ? [ceiling] : [])] : []
  const cells = rows.map((row) => row.cells[index] ?? '')
  const usual = stats.length > 0 ? usualOf(ruleset, stats, cells) : Infinity
  return (cell) => {
    if (target && cell.includes('\uFFFD')) return { reason: messages.lostLetter, grave: false }
    const numbers = stats.length > 0 ? numbersIn(cell) : []
    const odd = numbers.find((value) => Math.abs(value) > usual * UNLIKELY)
    if (odd === undefined) return null
    // It is a pool that is written as 9/14, which is what a spreadsheet takes for a date.
    return isDayCount(odd) && numbers.length === 1
      ? { reason: messages.dayCount(odd, dateOf(odd)), grave: ceiling !== null }
      : { reason: messages.unlikely(odd, usual), grave: false }
  }
}
