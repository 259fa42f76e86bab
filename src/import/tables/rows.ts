import Papa from 'papaparse'
import type { Context } from '../../campaign/campaign'
import { findHeadings, headingsIn, type Row } from './layout'
import { refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'

export const LARGEST_TABLE_MB = 5
const MOST_COLUMNS = 300

/** In the order in which they win a tie. */
const DELIMITERS = ['\t', ';', ',', '|']

/** Nothing but separators, or the line that Markdown draws under headings. */
const isBlank = (cells: string[]): boolean => cells.every((cell) => /^[\s:-]*$/.test(cell))

function split(text: string, delimiter: string, preview = 0): { rows: Row[]; badQuote: number | null } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview })
  const rows = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => !isBlank(cells))
  return { rows, badQuote: errors[0] ? (errors[0].row ?? 0) + 1 : null }
}

/** The rows of a table that was pasted or saved as text. Its separator is the one under which it has the most headings. */
export function rowsOf({ ruleset }: Pick<Context, 'ruleset'>, typed: string): Row[] {
  if (typed.length > LARGEST_TABLE_MB * 2 ** 20) refuse(messages.tooLong(LARGEST_TABLE_MB))
  if (typed.includes('\0')) refuse(messages.notText)
  const text = typed
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[\uFEFF\u200B]|\p{Cc}(?<![\t\n])/gu, '')
    .replaceAll('\u00A0', ' ')
  const scores = DELIMITERS.map((delimiter) => {
    const top = split(text, delimiter, 100).rows.filter(({ cells }) => cells.length <= MOST_COLUMNS)
    const head = findHeadings(ruleset, top)
    return head ? headingsIn(ruleset, head) * MOST_COLUMNS + head.cells.length : 0
  })
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))]!
  const { rows, badQuote } = split(text, delimiter)
  if (badQuote !== null) refuse(messages.openQuote(badQuote))
  if (rows.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS))
    refuse(messages.tooManyColumns(MOST_COLUMNS))
  return rows.map(({ number, cells }) => ({ number, cells: cells.slice(0, MOST_COLUMNS) }))
}
