import { workshopMessages as messages } from '../../messages/workshop'
import { uniformText } from '../load'
import { errorsAmong, errorAt, startOfFile, type Problem } from '../problem'
import { isOneOf, tokenize } from '../syntax/lexer'
import { parseFile, type ParsedFile } from '../syntax/parse'
import * as T from '../syntax/tokens'
import { layOut, type PageLine } from './layout'
import { spaced } from './spacing'

export const INDENT = '  '

const isBlank = ({ tokens, comment }: PageLine): boolean => tokens.length === 0 && comment === null

/** At most one blank line in a row, and none at either end of a block or of the file. */
function withoutSpareLines(lines: PageLine[]): PageLine[] {
  const kept: PageLine[] = []
  for (const [index, line] of lines.entries()) {
    const [above, below] = [kept.at(-1), lines[index + 1]]
    const atEdge = isOneOf(above?.tokens.at(-1), [T.OpenCurly]) || isOneOf(below?.tokens[0], [T.CloseCurly])
    if (!isBlank(line) || (above && below && !isBlank(below) && !atEdge)) kept.push(line)
  }
  return kept
}

/** `result` is the part of a table's row from its arrow on. */
interface Printed {
  line: PageLine
  start: string
  result: string | null
}

function print(line: PageLine): Printed {
  const words = spaced(line.tokens)
  const arrow = line.tokens.findIndex(({ tokenType }) => tokenType === T.Arrow)
  const isRow = arrow > 0 && !line.tokens.some(({ tokenType }) => tokenType === T.OpenCurly)
  const start = (isBlank(line) ? '' : INDENT.repeat(line.depth)) + words.slice(0, isRow ? arrow : undefined).join('')
  return { line, start, result: isRow ? words.slice(arrow).join('') : null }
}

/** The arrows of neighbouring rows stand in one column. A comment between two rows does not part them. */
function alignArrows(page: Printed[]): void {
  const runs: Printed[][] = [[]]
  for (const printed of page)
    if (printed.result !== null) runs.at(-1)!.push(printed)
    else if (printed.line.tokens.length > 0 || isBlank(printed.line)) runs.push([])
  for (const rows of runs) {
    const width = rows.reduce((widest, { start }) => Math.max(widest, start.length), 0)
    for (const row of rows) row.start = row.start.padEnd(width)
  }
}

function tidy(file: string, source: string): string {
  const page = withoutSpareLines(layOut(tokenize(source, startOfFile(file)))).map(print)
  alignArrows(page)
  return page
    .map(({ line: { tokens, comment }, start, result }) => {
      const remark = comment === null ? '' : tokens.length > 0 ? ` ${comment}` : comment
      return `${start}${result ?? ''}${remark}\n`
    })
    .join('')
}

const isPlace = (value: unknown): boolean => typeof value === 'object' && value !== null && 'column' in value

const meaningOf = ({ declarations, problems }: ParsedFile): string =>
  JSON.stringify([declarations, problems], (_, value: unknown) => (isPlace(value) ? null : value))

export type Formatted = { text: string } | { problem: Problem }

/**
 * Mends indentation, spaces and blank lines; every word, comment and line break stays. A file with a mistake in its
 * syntax gives that mistake instead, and the result is read back and compared, so that meaning can never change.
 */
export function formatRules(file: string, text: string): Formatted {
  const source = uniformText(text)
  const parsed = parseFile(file, source)
  const problem = errorsAmong(parsed.problems)[0]
  if (problem) return { problem }
  const tidied = tidy(file, source)
  return tidied === source || meaningOf(parseFile(file, tidied)) === meaningOf(parsed)
    ? { text: tidied }
    : { problem: errorAt(startOfFile(file), messages.cannotFormat) }
}
