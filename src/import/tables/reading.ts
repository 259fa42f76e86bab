import type { Campaign, Context } from '../../campaign/campaign'
import type { Command, Destination, Newcomer } from '../../campaign/command'
import { namer, nextId } from '../../campaign/commands/import'
import { LIMITS } from '../../dsl/limits'
import { plainName } from '../../dsl/typed-names'
import type { Character } from '../../engine/world'
import { attempt, refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import type { Localised } from '../../messages/text'
import { transferMessages } from '../../messages/transfer'
import { blankOrder, isEmpty, readCell, type Order, type Vocabulary } from './cells'
import { isWorkedOut, type Target } from './columns'
import { columnsOf, findHeadings, isFurniture, type Column, type Row } from './layout'
import { sheetOf } from './sheets'

/** What the GM has settled in the preview. Rows go by their numbers, and columns by their places from 0. */
export interface Choices {
  /** The row of headings: null to have it found, 0 for none. */
  headings: number | null
  /** A target's id, or an empty one to leave the column out. */
  columns: [column: number, target: string][]
  rows: [row: number, wanted: boolean][]
  edits: [row: number, column: number, text: string][]
  /** For rows that name none. */
  template: string | null
  side: string | null
  to: Destination
}

export interface CellFault {
  /** Null where no one cell is at fault. */
  column: Column | null
  reason: Localised
}

export interface ReadRow extends Row {
  wanted: boolean
  faults: CellFault[]
  newcomers: Newcomer[]
}

export interface TableReading {
  headings: number
  columns: Column[]
  rows: ReadRow[]
  /** While there is one, nothing can be imported. */
  problems: Localised[]
  /** What is not imported, or not as it is written. */
  remarks: Localised[]
}

/** These add to what another column has given. */
const ADDING: Target['kind'][] = ['notes', 'belongings', 'group', 'ownSkill']

function columnProblems(columns: Column[]): Localised[] {
  if (columns.every(({ target }) => !target)) return [messages.noColumns]
  return columns.flatMap(({ target, letter }) => {
    const first = columns.find((other) => other.target === target)!
    return target && first.letter !== letter && !ADDING.includes(target.kind)
      ? [messages.columnTwice(first.letter, letter, target.label)]
      : []
  })
}

function readOrder(
  vocabulary: Vocabulary,
  columns: Column[],
  row: Row,
  width: number,
): { order: Order; faults: CellFault[] } {
  const order = blankOrder()
  const faults = columns.flatMap((column): CellFault[] => {
    const { index, target, heading } = column
    const cell = row.cells[index] ?? ''
    if (isEmpty(cell)) return []
    if (!target) return index >= width ? [{ column, reason: messages.beyondHeadings }] : []
    const read = attempt(() => readCell(vocabulary, order, target, heading, cell))
    return read.ok ? [] : [{ column, reason: read.reason }]
  })
  return { order, faults }
}

function columnOfStat(columns: Column[], stat: string | null): Column | null {
  const gives = (test: (target: Target & { kind: 'stat' }) => boolean): Column | undefined =>
    columns.find(({ target }) => target?.kind === 'stat' && test(target))
  return gives((target) => target.stat.id === stat) ?? gives(({ ceiling }) => ceiling?.id === stat) ?? null
}

/** Reads rows one after another, since each takes names and ids that the next cannot have. */
class Roster {
  readonly renamed: Localised[] = []
  count = 0
  private readonly vocabulary: Vocabulary
  private readonly nameFor: ReturnType<typeof namer>

  constructor(
    private readonly context: Context,
    private readonly campaign: Campaign,
    private readonly choices: Choices,
    private readonly columns: Column[],
    /** How many cells a row may have. */
    private readonly width: number,
  ) {
    const { world, bestiary } = campaign.state
    const values = [...world.characters.values()].flatMap((character) => [...character.values.keys()])
    const skills = new Map(values.map((id) => [plainName(id), id]))
    this.vocabulary = { ruleset: context.ruleset, bestiary: bestiary, skills }
    this.nameFor = namer(campaign.state, choices.to)
  }

  private copies(sheet: Character, title: string, { count: asked, hidden, name: given }: Order): Newcomer[] {
    const count = this.choices.to === 'templates' ? 1 : asked
    if (this.count + count > LIMITS.combatants) refuse(transferMessages.tooMany(LIMITS.combatants))
    return Array.from({ length: count }, () => {
      const name = this.nameFor(title, count > 1)
      if (given !== null && count === 1 && name !== given) this.renamed.push(transferMessages.renamed(given, name))
      return { sheet: { ...sheet, name, id: nextId(this.campaign, this.count++) }, hidden }
    })
  }

  read(row: Row): Pick<ReadRow, 'faults' | 'newcomers'> {
    const { ruleset, language } = this.context
    const { world, bestiary } = this.campaign.state
    const { order, faults } = readOrder(this.vocabulary, this.columns, row, this.width)
    // A row's own kind says more about its side than a choice that was made for the whole table.
    if (order.template === null) order.setup.side ??= ruleset.sides.get(this.choices.side ?? '')?.id ?? null
    order.template ??= this.choices.template
    const model = bestiary.get(order.template ?? '')
    const declared = ruleset.templates.get(order.template ?? '')
    const title = order.name ?? model?.name ?? declared?.label[language]
    const made = sheetOf(ruleset, world, 'new', { ...order, template: declared?.id ?? null }, model)
    // A ceiling that could not be read would put the blame on its pool too.
    if (Array.isArray(made) && faults.length === 0)
      faults.push(...made.map(({ stat, reason }) => ({ column: columnOfStat(this.columns, stat), reason })))
    if (title === undefined && faults.length === 0)
      faults.push({
        column: this.columns.find(({ target }) => target?.kind === 'name') ?? null,
        reason: messages.noName,
      })
    if (faults.length > 0) return { faults, newcomers: [] }
    const named = attempt(() => this.copies(made as Character, title!, order))
    return named.ok
      ? { faults, newcomers: named.value }
      : { faults: [{ column: null, reason: named.reason }], newcomers: [] }
  }
}

const placed = (row: number, { column, reason }: CellFault): Localised =>
  column ? messages.at(row, column.letter, column.heading, reason) : messages.inRow(row, reason)

function leftOut({ ruleset }: Context, columns: Column[], rows: ReadRow[]): Localised[] {
  const unmatched = columns.filter(
    ({ target, index }) => !target && rows.some(({ wanted, cells }) => wanted && !isEmpty(cells[index] ?? '')),
  )
  const names = (derived: boolean): string[] =>
    unmatched
      .filter(({ heading }) => isWorkedOut(ruleset, heading) === derived)
      .map(({ letter, heading }) => (heading ? `${letter} (${heading})` : letter))
  const lists = [
    [messages.columnsLeftOut, names(false)],
    [messages.workedOut, names(true)],
    [messages.rowsLeftOut, rows.filter(({ wanted }) => !wanted).map(({ number }) => `${number}`)],
  ] as const
  return lists.flatMap(([say, list]) => (list.length > 0 ? [say(list.join(', '))] : []))
}

function edited(row: Row, edits: Choices['edits']): Row {
  const own = edits.filter(([number]) => number === row.number)
  const cells = row.cells.map((cell, index) => own.findLast(([, column]) => column === index)?.[2].trim() ?? cell)
  return { ...row, cells }
}

/** All that importing these rows would do, and all that stands in its way. */
export function readRows(context: Context, campaign: Campaign, all: Row[], choices: Choices): TableReading {
  const { ruleset } = context
  const head =
    choices.headings === null ? findHeadings(ruleset, all) : all.find(({ number }) => number === choices.headings)
  const below = all.filter(({ number }) => number > (head?.number ?? 0))
  if (below.length > 2 * LIMITS.combatants) refuse(transferMessages.tooMany(LIMITS.combatants))
  const columns = columnsOf(ruleset, head, below, new Map(choices.columns))
  const problems = below.length === 0 ? [messages.noRows] : columnProblems(columns)
  const roster = new Roster(context, campaign, choices, columns, head?.cells.length ?? Infinity)
  const wishes = new Map(choices.rows)
  const rows = below.map((written): ReadRow => {
    // A short row is filled up, so that any of its cells can be typed into.
    const cells = Array.from({ length: (columns.at(-1)?.index ?? -1) + 1 }, (_, index) => written.cells[index] ?? '')
    const row = edited({ ...written, cells }, choices.edits)
    const wanted = wishes.get(row.number) ?? !isFurniture(head, written)
    return { ...row, wanted, ...(wanted && problems.length === 0 ? roster.read(row) : { faults: [], newcomers: [] }) }
  })
  problems.push(...rows.flatMap(({ number, faults }) => faults.map((fault) => placed(number, fault))))
  if (problems.length === 0 && roster.count === 0) problems.push(messages.noRows)
  return {
    headings: head?.number ?? 0,
    columns,
    rows,
    problems,
    remarks: [...leftOut(context, columns, rows), ...roster.renamed],
  }
}

/** All of the rows or none, as one step of undo. */
export function importOfRows(context: Context, campaign: Campaign, all: Row[], choices: Choices): Command {
  const { rows, problems, remarks } = readRows(context, campaign, all, choices)
  if (problems[0]) refuse(problems[0])
  return { kind: 'import', newcomers: rows.flatMap(({ newcomers }) => newcomers), to: choices.to, remarks }
}
