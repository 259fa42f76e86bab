import type { Campaign } from '../../campaign/campaign'
import type { Command } from '../../campaign/command'
import { LIMITS } from '../../dsl/limits'
import { refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import type { Localised } from '../../messages/text'
import { IMPORT_LIMITS } from '../limits'
import { isEmpty, vocabularyOf } from './cells'
import { isWorkedOut, type Target } from './columns'
import { doubter } from './doubts'
import { columnsOf, findHeadings, isFurniture, columnLetter, type Column, type Row } from './layout'
import { Roster, type Defaults, type Finding, type RowReading, type TableContext } from './roster'
import type { CellGrid, TableShape } from './rows'

/** What the GM has settled in the preview. Rows go by their numbers, and columns by their places from 0. */
export interface Choices extends TableShape, Defaults {
  /** The row of headings: null to have it found, 0 for none. */
  headings: number | null
  /** A target's id, or an empty one to leave the column out. */
  columns: [column: number, target: string][]
  rows: [row: number, wanted: boolean][]
  edits: [row: number, column: number, text: string][]
}

export const noChoices = (): Choices => ({
  separator: null,
  across: null,
  headings: null,
  columns: [],
  rows: [],
  edits: [],
  template: null,
  side: null,
  to: 'cast',
})

export interface ReadRow extends Row, RowReading {
  wanted: boolean
}

/** Something that the GM is told, with the row of the table as written that it is about. */
export interface Note {
  line: number
  words: Localised
}

export interface TableReading {
  headings: number
  columns: Column[]
  rows: ReadRow[]
  /** It has too many rows to come in as anything but templates. */
  isBestiary: boolean
  /** The side that was taken for rows that name neither a side nor a kind. */
  assumedSide: Localised | null
  /** While there is one, nothing can be imported. */
  problems: Note[]
  /** What can be imported, but may not be what was meant. */
  doubts: Note[]
  leftOut: Note[]
  /** What is not imported as it is written. */
  remarks: Note[]
}

/** A row as the spreadsheet shows it: a column's letter, where the table was turned. */
export const labelOfRow = (across: boolean, number: number): string => (across ? columnLetter(number - 1) : `${number}`)

/** These add to what another column has given. */
const ADDING: Target['kind'][] = ['notes', 'belongings', 'group', 'ownSkill']

function columnProblems(columns: Column[], across: boolean): Localised[] {
  if (columns.every(({ target }) => !target)) return [messages.noColumns]
  return columns.flatMap(({ target, letter }) => {
    const first = columns.find((other) => other.target === target)!
    return target && first.letter !== letter && !ADDING.includes(target.kind)
      ? [(across ? messages.rowTwice : messages.columnTwice)(first.letter, letter, target.label)]
      : []
  })
}

function placed(across: boolean, number: number, { column, reason }: Finding): Note {
  const label = labelOfRow(across, number)
  if (!column) return { line: across ? 1 : number, words: (across ? messages.inColumn : messages.inRow)(label, reason) }
  const [line, letter] = across ? [column.index + 1, label] : [number, column.letter]
  return { line, words: messages.at(line, letter, column.heading, reason) }
}

const listed = (line: number, say: (list: string) => Localised, list: string[]): Note[] =>
  list.length > 0 ? [{ line, words: say(list.join(', ')) }] : []

function omissions(
  { ruleset }: TableContext,
  { across, headings }: { across: boolean; headings: number },
  columns: Column[],
  rows: ReadRow[],
): Pick<TableReading, 'leftOut' | 'remarks'> {
  const unmatched = columns.filter(
    ({ target, index }) => !target && rows.some(({ wanted, cells }) => wanted && !isEmpty(cells[index] ?? '')),
  )
  const about = (say: (list: string) => Localised, derived: boolean): Note[] => {
    const some = unmatched.filter(({ heading }) => isWorkedOut(ruleset, heading) === derived)
    const names = some.map(({ letter, heading }) => (heading ? `${letter} (${heading})` : letter))
    return listed(across ? (some[0]?.index ?? 0) + 1 : headings, say, names)
  }
  const unwanted = rows.filter(({ wanted }) => !wanted).map(({ number }) => number)
  const labels = unwanted.map((number) => labelOfRow(across, number))
  return {
    leftOut: [
      ...about(across ? messages.rowsLeftOut : messages.columnsLeftOut, false),
      ...listed(across ? 1 : unwanted[0]!, across ? messages.columnsLeftOut : messages.rowsLeftOut, labels),
    ],
    remarks: about(messages.workedOut, true),
  }
}

/** All that importing a table would do, and all that stands in its way. */
export function readTable(context: TableContext, campaign: Campaign, grid: CellGrid, choices: Choices): TableReading {
  const { ruleset } = context
  const { rows: all, across } = grid
  const head =
    choices.headings === null ? findHeadings(ruleset, all) : all.find(({ number }) => number === choices.headings)
  const headings = head?.number ?? 0
  const below = all.filter(({ number }) => number > headings)
  const body = below.filter((row) => !isFurniture(head, row))
  const vocabulary = vocabularyOf(ruleset, campaign.state)
  const columns = columnsOf(vocabulary, { head, body: below, across }, new Map(choices.columns))
  const general = below.length === 0 ? [messages.noRows] : columnProblems(columns, across)
  const roster = new Roster(context, campaign, choices, { vocabulary, columns, width: head?.cells.length ?? Infinity })
  const doubters = columns.map((column) => ({ column, doubtOf: doubter(ruleset, column, body) }))
  const wishes = new Map(choices.rows)
  const edits = new Map(choices.edits.map(([row, column, text]) => [`${row} ${column}`, text.trim()]))

  const rows = below.map((written): ReadRow => {
    const { number } = written
    const editAt = (index: number): string | undefined => edits.get(`${number} ${index}`)
    // A short row is filled up, so that any of its cells can be typed into.
    const length = (columns.at(-1)?.index ?? -1) + 1
    const row = { number, cells: Array.from({ length }, (_, index) => editAt(index) ?? written.cells[index] ?? '') }
    const wanted = wishes.get(number) ?? !isFurniture(head, written)
    const found: RowReading = { faults: [], doubts: [], newcomers: [] }
    if (!wanted || general.length > 0) return { ...row, wanted, ...found }
    for (const { column, doubtOf } of doubters) {
      const doubt = doubtOf(row.cells[column.index]!)
      const list = doubt?.grave && editAt(column.index) === undefined ? found.faults : found.doubts
      if (doubt) list.push({ column, reason: doubt.reason })
    }
    return { ...row, wanted, ...roster.read(row, found) }
  })

  const notesOf = (kind: 'faults' | 'doubts'): Note[] =>
    rows.flatMap((row) => row[kind].map((finding) => placed(across, row.number, finding)))
  const atTop = (words: Localised): Note => ({ line: (across ? 0 : headings) || 1, words })
  const { overfull, renamed, count } = roster
  const { templates } = IMPORT_LIMITS
  if (overfull)
    general.push(
      choices.to === 'templates' ? messages.tooManyRows(templates) : messages.crowd(LIMITS.combatants, templates),
    )
  const problems = [...general.map(atTop), ...notesOf('faults')]
  if (problems.length === 0 && count === 0) problems.push(atTop(messages.noRows))
  const { leftOut, remarks } = omissions(context, { across, headings: headings || 1 }, columns, rows)
  remarks.push(...renamed.map(atTop))
  const isBestiary = rows.filter(({ wanted }) => wanted).length > LIMITS.combatants
  const assumedSide = roster.assumedSide?.label ?? null
  return { headings, columns, rows, isBestiary, assumedSide, problems, doubts: notesOf('doubts'), leftOut, remarks }
}

/** All of the rows or none, as one step of undo. */
export function importOfTable(context: TableContext, campaign: Campaign, grid: CellGrid, choices: Choices): Command {
  const { rows, problems, leftOut, remarks } = readTable(context, campaign, grid, choices)
  if (problems[0]) refuse(problems[0].words)
  return {
    kind: 'import',
    newcomers: rows.flatMap(({ newcomers }) => newcomers),
    to: choices.to,
    remarks: [...leftOut, ...remarks].map(({ words }) => words),
  }
}
