import { CsvError, parse } from 'csv-parse/browser/esm/sync'
import type { Ruleset } from '../../dsl/ruleset'
import { refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import { IMPORT_LIMITS } from '../limits'
import { findHeadings, HEADING_ROWS, headingsDown, headingsIn, type Row } from './layout'

/** How a table is written. With null, it is found. */
export interface TableShape {
  separator: string | null
  /** A character in each column. */
  across: boolean | null
}

/** A table with a character in each row, whichever way it was written. */
export interface CellGrid {
  rows: Row[]
  separator: string
  /** Those that it could have. */
  separators: string[]
  across: boolean
}

/** In the order in which they win a tie. */
const USUAL_SEPARATORS = ['\t', ';', ',', '|']
/** Titles, repeated headings and totals take rows too. */
const MOST_ROWS = 2 * IMPORT_LIMITS.templates
const MOST_LINES = 100_000
/** How much of a table's top its shape is judged by. */
const SAMPLE = { rows: 100, length: 200_000 }

const TERMINAL_COLOURS = /\p{Cc}(?<![\t\n])\[[\d;]{0,20}m/gu

/** Nothing but separators, or the line that Markdown draws under headings. */
const isBlank = (cells: string[]): boolean => cells.every((cell) => /^[\s:-]*$/.test(cell))

/** `"Red" Pete` is a name. But a quotation mark that is closed in that way lines later has swallowed those lines. */
const hasSwallowed = (cell: string, raw: string): boolean =>
  cell.startsWith('"') && cell.includes('\n') && !raw.includes(`"${cell.replaceAll('"', '""')}"`)

/** `badQuote` is the row at which reading had to stop. */
function split(text: string, separator: string, most: number): { rows: Row[]; badQuote: number | null } {
  const rows: Row[] = []
  let badQuote: number | null = null
  let number = 0
  const take = ({ record, raw }: { record: string[]; raw: string }): null => {
    number++
    if (record.some((cell) => hasSwallowed(cell, raw))) badQuote ??= number
    if (!isBlank(record)) rows.push({ number, cells: record.map((cell) => cell.trim()) })
    return null
  }
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      ltrim: separator.trim() !== '',
      raw: true,
      to: most,
      // With `raw`, a record comes wrapped, which the library's types do not say.
      on_record: take as () => null,
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    badQuote ??= number + 1
  }
  return { rows, badQuote }
}

const topOf = (text: string, separator: string): Row[] =>
  split(text.slice(0, SAMPLE.length), separator, SAMPLE.rows).rows.map(({ number, cells }) => ({
    number,
    cells: cells.slice(0, IMPORT_LIMITS.columns),
  }))

function headingsAlong(ruleset: Ruleset, rows: Row[]): number {
  const head = findHeadings(ruleset, rows)
  return head ? headingsIn(ruleset, head) : 0
}

/** How much a text looks like a table of characters: by its known headings, and then by the rows that line up with them. */
export function likenessOf(ruleset: Ruleset, text: string, separator: string): number {
  const top = topOf(text, separator)
  const known = Math.max(headingsAlong(ruleset, top), headingsDown(ruleset, top))
  const width = findHeadings(ruleset, top)?.cells.length ?? 0
  const aligned = width > 1 ? top.filter(({ cells }) => cells.length === width).length : 0
  // Any sign may be in a name, so an unusual one has to set known headings apart.
  if (!USUAL_SEPARATORS.includes(separator) && (known < 2 || aligned < 2)) return 0
  return known * (SAMPLE.rows + 1) + aligned
}

/** The usual ones, and the other signs that most of the first lines have. */
function separatorsIn(text: string): string[] {
  const lines = text.split('\n', HEADING_ROWS).filter((line) => line.trim() !== '')
  const counts = new Map<string, number>()
  for (const line of lines)
    for (const sign of new Set(line.match(/[^\p{L}\p{N}\p{M}"]/gu))) counts.set(sign, (counts.get(sign) ?? 0) + 1)
  const common = [...counts].filter(([, count]) => count * 2 >= lines.length).map(([sign]) => sign)
  return [...new Set([...USUAL_SEPARATORS, ...common])].slice(0, 12)
}

function likeliest(ruleset: Ruleset, text: string, separators: string[]): string {
  const scores = separators.map((separator) => likenessOf(ruleset, text, separator))
  return separators[scores.indexOf(Math.max(...scores))]!
}

const widthOf = (rows: Row[]): number =>
  rows.reduce((width, { cells }) => Math.max(width, cells.findLastIndex(Boolean) + 1), 0)

/** Each column becomes a row, in which a cell's place is the row that it was in. */
function turned(all: Row[]): Row[] {
  // A title above the table is no heading.
  const rows = all.slice(
    Math.max(
      0,
      all.findIndex((row) => widthOf([row]) > 1),
    ),
  )
  const height = rows.at(-1)?.number ?? 0
  if (height > IMPORT_LIMITS.columns) refuse(messages.tooManyValues(IMPORT_LIMITS.columns))
  if (widthOf(rows) > MOST_ROWS) refuse(messages.tooManyRows(IMPORT_LIMITS.templates))
  return Array.from({ length: widthOf(rows) }, (_, index) => {
    const cells = Array<string>(height).fill('')
    for (const row of rows) cells[row.number - 1] = row.cells[index] ?? ''
    return { number: index + 1, cells }
  }).filter(({ cells }) => !isBlank(cells))
}

function withinLimits(rows: Row[]): Row[] {
  if (widthOf(rows) > IMPORT_LIMITS.columns) refuse(messages.tooManyColumns(IMPORT_LIMITS.columns))
  if (rows.length > MOST_ROWS) refuse(messages.tooManyRows(IMPORT_LIMITS.templates))
  return rows.map(({ number, cells }) => ({ number, cells: cells.slice(0, IMPORT_LIMITS.columns) }))
}

/** A table that was pasted or saved as text. */
export function gridOf(ruleset: Ruleset, typed: string, shape: TableShape): CellGrid {
  if (typed.length > IMPORT_LIMITS.textMb * 2 ** 20) refuse(messages.tooLong(IMPORT_LIMITS.textMb))
  if (typed.includes('\0')) refuse(messages.notText)
  const whole = typed
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(TERMINAL_COLOURS, '')
    .replace(/[\uFEFF\u200B]|\p{Cc}(?<![\t\n])/gu, '')
    .replaceAll('\u00A0', ' ')
  // Excel's hint keeps its line, so that rows keep their numbers.
  const [hint = '', hinted] = /^"?sep=([^"\n])"?(?=\n)/i.exec(whole) ?? []
  const text = whole.slice(hint.length)
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES) refuse(messages.tooManyRows(IMPORT_LIMITS.templates))
  const offered = separatorsIn(text)
  const separator = shape.separator ?? hinted ?? likeliest(ruleset, text, offered)
  const { rows, badQuote } = split(text, separator, MOST_LINES)
  if (badQuote !== null) refuse(messages.openQuote(badQuote))
  const top = topOf(text, separator)
  const across = shape.across ?? headingsDown(ruleset, top) > Math.max(1, headingsAlong(ruleset, top))
  return {
    rows: across ? turned(rows) : withinLimits(rows),
    separator,
    separators: [...new Set([...offered, separator])],
    across,
  }
}
