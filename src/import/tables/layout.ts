import type { Ruleset } from '../../dsl/ruleset'
import { plainName } from '../../dsl/typed-names'
import { isEmpty, type Vocabulary } from './cells'
import { reconciled, targetOfHeading, columnTargets, type Target } from './columns'

/** A row that is not empty. `number` is as a spreadsheet would show it. */
export interface Row {
  number: number
  cells: string[]
}

export interface Column {
  index: number
  /** As a spreadsheet would show it: a row's number, where the table was turned. */
  letter: string
  heading: string
  target: Target | null
}

/** Headings are looked for no further down than this many rows. */
export const HEADING_ROWS = 20

/** How many different things a row names that a sheet has. */
export const headingsIn = (ruleset: Ruleset, { cells }: Row): number =>
  new Set(cells.flatMap((cell) => (cell.length > 200 ? [] : (targetOfHeading(ruleset, cell) ?? [])))).size

/** The same for the first columns. Traits and conditions do not count, as a column of them is an ordinary one. */
export function headingsDown(ruleset: Ruleset, rows: Row[]): number {
  const named = (index: number): Target[] =>
    rows.flatMap(({ cells: { [index]: cell = '' } }) =>
      cell.length > 200 ? [] : (targetOfHeading(ruleset, cell) ?? []),
    )
  return Math.max(...[0, 1, 2].map((index) => new Set(named(index).filter(({ kind }) => kind !== 'mark')).size))
}

const filled = ({ cells }: Row): number => cells.filter((cell) => !isEmpty(cell)).length

/** The first of the rows that name the most. If none names anything, the first of the fullest. */
export function findHeadings(ruleset: Ruleset, rows: Row[]): Row | undefined {
  const top = rows.slice(0, HEADING_ROWS)
  const named = top.map((row) => headingsIn(ruleset, row))
  const scores = named.some(Boolean) ? named : top.map(filled)
  return top[scores.indexOf(Math.max(...scores))]
}

export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))

/** A bestiary's “Type” is Humanoid or Dragon. Under any heading, a kind that is merely mistyped is still reported. */
function namesTemplates({ templates }: Vocabulary, heading: string, cells: string[]): boolean {
  const names = [...new Set(cells.filter((cell) => !isEmpty(cell)).map(plainName))]
  const known = names.filter((name) => templates.has(name)).length
  return ['type', 'тип'].includes(plainName(heading)) ? known * 2 >= names.length : known > 0 || names.length < 3
}

/** `chosen` has the GM's own matches by column, with an empty id for one that is left out. Empty columns are not listed. */
export function columnsOf(
  vocabulary: Vocabulary,
  { head, body, across }: { head: Row | undefined; body: Row[]; across: boolean },
  chosen: Map<number, string>,
): Column[] {
  const { ruleset } = vocabulary
  const width = Math.max(head?.cells.length ?? 0, ...body.map(({ cells }) => cells.length))
  const cellsOf = (index: number): string[] => body.map(({ cells }) => cells[index] ?? '')
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    letter: across ? `${index + 1}` : columnLetter(index),
    heading: head?.cells[index]?.replace(/\s+/g, ' ') ?? '',
  })).filter(({ index, heading }) => heading !== '' || !cellsOf(index).every(isEmpty))
  const withId = (wanted: string | undefined): Target | null =>
    columnTargets(ruleset).find(({ id }) => id === wanted) ?? null
  const matched = columns.map(({ index, heading }) => {
    if (chosen.has(index)) return withId(chosen.get(index))
    const target = targetOfHeading(ruleset, heading)
    return target?.kind === 'template' && !namesTemplates(vocabulary, heading, cellsOf(index)) ? null : target
  })
  // The corner of a table is often left empty, with the names beside it.
  const [corner] = columns
  const lacksNames = matched.some(Boolean) && !matched.includes(withId('name'))
  if (lacksNames && corner?.heading === '' && !chosen.has(corner.index) && /\p{L}/u.test(cellsOf(corner.index).join()))
    matched[0] = withId('name')
  const settled = new Set(columns.flatMap(({ index }, place) => (chosen.has(index) ? [place] : [])))
  return reconciled(ruleset, matched, settled).map((target, place) => ({ ...columns[place]!, target }))
}

const TOTALS = ['total', 'totals', 'sum', 'average', 'итого', 'итог', 'всего', 'сумма', 'среднее']

/** The headings again, a line of totals, or a remark with no cells. The GM is told, and can take it in after all. */
export function isFurniture(head: Row | undefined, { cells }: Row): boolean {
  const same = head?.cells.every((heading, index) => plainName(heading) === plainName(cells[index] ?? '')) ?? false
  const remark = cells.length === 1 && (head?.cells.length ?? 1) > 1
  return same || remark || TOTALS.includes(plainName(cells.find((cell) => !isEmpty(cell)) ?? ''))
}
