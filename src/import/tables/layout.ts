import type { Ruleset } from '../../dsl/ruleset'
import { plainName } from '../../dsl/typed-names'
import { isEmpty } from './cells'
import { targetOfHeading, targetsOf, withFullPools, type Target } from './columns'

/** A row that is not empty. `number` is as a spreadsheet would show it. */
export interface Row {
  number: number
  cells: string[]
}

export interface Column {
  index: number
  /** As a spreadsheet would show it. */
  letter: string
  heading: string
  target: Target | null
}

/** Headings are looked for no further down than this many rows. */
export const HEADING_ROWS = 20

/** How many different things a row names that a sheet has. */
export const headingsIn = (ruleset: Ruleset, { cells }: Row): number =>
  new Set(cells.flatMap((cell) => (cell.length > 200 ? [] : (targetOfHeading(ruleset, cell) ?? [])))).size

const filled = ({ cells }: Row): number => cells.filter((cell) => !isEmpty(cell)).length

/** The first of the rows that name the most. If none names anything, the first of the fullest. */
export function findHeadings(ruleset: Ruleset, rows: Row[]): Row | undefined {
  const top = rows.slice(0, HEADING_ROWS)
  const named = top.map((row) => headingsIn(ruleset, row))
  const scores = named.some(Boolean) ? named : top.map(filled)
  return top[scores.indexOf(Math.max(...scores))]
}

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))

/** `chosen` has the GM's own matches by column, with an empty id for one that is left out. Empty columns are not listed. */
export function columnsOf(ruleset: Ruleset, head: Row | undefined, body: Row[], chosen: Map<number, string>): Column[] {
  const width = Math.max(head?.cells.length ?? 0, ...body.map(({ cells }) => cells.length))
  const headings = Array.from({ length: width }, (_, index) => head?.cells[index]?.replace(/\s+/g, ' ') ?? '')
  const matched = withFullPools(
    ruleset,
    headings.map((heading, index) =>
      chosen.has(index)
        ? (targetsOf(ruleset).find(({ id }) => id === chosen.get(index)) ?? null)
        : targetOfHeading(ruleset, heading),
    ),
    new Set(chosen.keys()),
  )
  return headings
    .map((heading, index) => ({ index, letter: letterOf(index), heading, target: matched[index]! }))
    .filter(({ index, heading }) => heading !== '' || body.some(({ cells }) => !isEmpty(cells[index] ?? '')))
}

const TOTALS = ['total', 'totals', 'sum', 'average', 'итого', 'итог', 'всего', 'сумма', 'среднее']

/** The headings again, a line of totals, or a remark with no cells. The GM is told, and can take it in after all. */
export function isFurniture(head: Row | undefined, { cells }: Row): boolean {
  const same = head?.cells.every((heading, index) => plainName(heading) === plainName(cells[index] ?? '')) ?? false
  const remark = cells.length === 1 && (head?.cells.length ?? 1) > 1
  return same || remark || TOTALS.includes(plainName(cells.find((cell) => !isEmpty(cell)) ?? ''))
}
