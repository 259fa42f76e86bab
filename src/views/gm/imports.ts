import type { Campaign, Context } from '../../campaign/campaign'
import type { Destination } from '../../campaign/command'
import type { Ruleset } from '../../dsl/ruleset'
import type { Character } from '../../engine/world'
import { arrivalsOf, type Party } from '../../import/characters'
import { columnTargets } from '../../import/tables/columns'
import { HEADING_ROWS } from '../../import/tables/layout'
import { labelOfRow, readTable, type Choices, type Note } from '../../import/tables/reading'
import type { CellGrid } from '../../import/tables/rows'
import type { Labelled } from '../../knowledge/viewer'
import type { Language } from '../../messages/text'

/** A table as it would be imported. */
export interface TableView extends Omit<CellGrid, 'rows'> {
  headings: number
  /** The rows that could hold the headings, each by its number. */
  headingRows: Labelled[]
  targets: { section: string; options: Labelled[] }[]
  columns: { index: number; letter: string; heading: string; target: string }[]
  rows: {
    number: number
    label: string
    wanted: boolean
    cells: string[]
    /** The places of the columns that cannot be read, and of those that look odd. */
    faulty: number[]
    doubtful: number[]
    /** Who the row becomes. */
    result: string
  }[]
  count: number
  isBestiary: boolean
  assumedSide: string | null
  problems: string[]
  doubts: string[]
  remarks: string[]
}

export function tableView(context: Context, campaign: Campaign, grid: CellGrid, choices: Choices): TableView {
  const { ruleset, language } = context
  const { rows: all, ...shape } = grid
  const { headings, columns, rows, isBestiary, assumedSide, ...notes } = readTable(context, campaign, grid, choices)
  const said = (list: Note[]): string[] => list.map(({ words }) => words[language])
  const targets = columnTargets(ruleset)
  return {
    ...shape,
    isBestiary,
    assumedSide: assumedSide?.[language] ?? null,
    headings,
    headingRows: all.slice(0, HEADING_ROWS).map(({ number, cells }) => ({
      id: `${number}`,
      label: `${labelOfRow(grid.across, number)}: ${cells.filter(Boolean).join(', ').slice(0, 60)}`,
    })),
    targets: [...new Set(targets.map(({ section }) => section))].map((section) => ({
      section: section[language],
      options: targets
        .filter((one) => one.section === section)
        .map(({ id, label }) => ({ id, label: label[language] })),
    })),
    columns: columns.map(({ target, ...column }) => ({ ...column, target: target?.id ?? '' })),
    rows: rows.map(({ number, wanted, cells, faults, doubts, newcomers }) => {
      const [first, last] = [newcomers[0]?.sheet, newcomers.at(-1)?.sheet]
      const names = first === last ? first?.name : `${first!.name} … ${last!.name}`
      return {
        number,
        label: labelOfRow(grid.across, number),
        wanted,
        cells,
        faulty: faults.flatMap(({ column }) => column?.index ?? []),
        doubtful: doubts.flatMap(({ column }) => column?.index ?? []),
        result: first ? `${names} · ${ruleset.sides.get(first.side)!.label[language]}` : '',
      }
    }),
    count: rows.reduce((count, { newcomers }) => count + newcomers.length, 0),
    problems: said(notes.problems),
    doubts: said(notes.doubts),
    remarks: said([...notes.leftOut, ...notes.remarks]),
  }
}

/** A file's characters, as they would come in. */
export interface ArrivalView {
  name: string
  /** Their side, their kind and the bars of their card. */
  summary: string
  remarks: string[]
}

function summaryOf({ sides, templates, stats, card }: Ruleset, sheet: Character, language: Language): string {
  const bars = card.bars.flatMap((id) =>
    sheet.values.has(id) ? `${stats.get(id)!.label[language]} ${sheet.values.get(id)}` : [],
  )
  const named = [sides.get(sheet.side), templates.get(sheet.template ?? '')].flatMap(
    (one) => one?.label[language] ?? [],
  )
  return [...named, ...bars].join(' · ')
}

export const arrivalViews = (context: Context, campaign: Campaign, party: Party, to: Destination): ArrivalView[] =>
  arrivalsOf(context, campaign, party, to).map(({ sheet, remarks }) => ({
    name: sheet.name,
    summary: summaryOf(context.ruleset, sheet, context.language),
    remarks: remarks.map((remark) => remark[context.language]),
  }))
