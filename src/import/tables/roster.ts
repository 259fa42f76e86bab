import type { Campaign, Context } from '../../campaign/campaign'
import type { Destination, Newcomer } from '../../campaign/command'
import { namer, nextId } from '../../campaign/commands/import'
import { LIMITS } from '../../dsl/limits'
import type { Side } from '../../dsl/ruleset'
import type { Character } from '../../engine/world'
import { attempt } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import type { Localised } from '../../messages/text'
import { transferMessages } from '../../messages/transfer'
import { IMPORT_LIMITS } from '../limits'
import { blankOrder, isEmpty, readCell, type Order, type Vocabulary } from './cells'
import type { Target } from './columns'
import { withDerived } from './derived'
import type { Column, Row } from './layout'
import { sheetOfRow } from './sheets'

export type TableContext = Pick<Context, 'ruleset' | 'language'>

/** What is wrong or odd in a row. */
export interface Finding {
  /** Null where it is about no one cell. */
  column: Column | null
  reason: Localised
}

export interface RowReading {
  faults: Finding[]
  /** These do not keep it out. */
  doubts: Finding[]
  newcomers: Newcomer[]
}

/** What holds for every row. */
export interface Defaults {
  /** For rows that name none. */
  template: string | null
  side: string | null
  to: Destination
}

function readOrder(
  vocabulary: Vocabulary,
  columns: Column[],
  row: Row,
  width: number,
): { order: Order; faults: Finding[] } {
  const order = blankOrder()
  const faults = columns.flatMap((column): Finding[] => {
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
export class Roster {
  readonly renamed: Localised[] = []
  count = 0
  /** More are asked for than their destination takes. */
  overfull = false
  /** The side that was taken for rows that had none. */
  assumedSide: Side | null = null
  private readonly nameFor: ReturnType<typeof namer>

  constructor(
    private readonly context: TableContext,
    private readonly campaign: Campaign,
    private readonly defaults: Defaults,
    /** `width` is how many cells a row may have. */
    private readonly table: { vocabulary: Vocabulary; columns: Column[]; width: number },
  ) {
    this.nameFor = namer(campaign.state, defaults.to)
  }

  private copies(sheet: Character, title: string, { count: asked, hidden, name: given }: Order): Newcomer[] {
    const [count, most] = this.defaults.to === 'templates' ? [1, IMPORT_LIMITS.templates] : [asked, LIMITS.combatants]
    this.overfull ||= this.count + count > most
    return Array.from({ length: this.overfull ? 0 : count }, () => {
      const name = this.nameFor(title, count > 1)
      if (given !== null && count === 1 && name !== given) this.renamed.push(transferMessages.renamed(given, name))
      return { sheet: { ...sheet, name, id: nextId(this.campaign, this.count++) }, hidden }
    })
  }

  /** A stat that the row gives is never changed for a derived value's sake. */
  private derive(made: Character, order: Order, { faults, doubts }: RowReading): Character {
    let sheet = made
    for (const column of this.table.columns) {
      const { target } = column
      if (target?.kind !== 'derived' || !order.derived.has(target.stat.id)) continue
      const terms = target.terms.filter(({ id }) => !order.setup.values.has(id))
      const goal = { derived: target.stat, terms, wanted: order.derived.get(target.stat.id)! }
      const next = attempt(() => withDerived(this.context.ruleset, this.campaign.state.world, sheet, goal))
      if (!next.ok) {
        faults.push({ column, reason: next.reason })
        continue
      }
      for (const { id, label } of target.terms.slice(1)) {
        const value = next.value.values.get(id)!
        if (value !== sheet.values.get(id)) doubts.push({ column, reason: messages.alsoSets(label, value) })
      }
      sheet = next.value
    }
    return sheet
  }

  /** `known` is what has been found in the row's cells already. */
  read(row: Row, known: Omit<RowReading, 'newcomers'>): RowReading {
    const { ruleset, language } = this.context
    const { world, bestiary } = this.campaign.state
    const { vocabulary, columns, width } = this.table
    const { order, faults: unread } = readOrder(vocabulary, columns, row, width)
    const reading: RowReading = { faults: [...known.faults, ...unread], doubts: [...known.doubts], newcomers: [] }
    const { faults } = reading
    // A row's own kind says more about its side than a choice that was made for the whole table.
    if (order.template === null) order.setup.side ??= ruleset.sides.get(this.defaults.side ?? '')?.id ?? null
    order.template ??= this.defaults.template
    const model = bestiary.get(order.template ?? '')
    const declared = ruleset.templates.get(order.template ?? '')
    // The players are shown their own side's numbers, so nobody joins it for want of a word.
    if (!model && !declared && order.setup.side === null) {
      this.assumedSide = [...ruleset.sides.values()].find(({ players }) => !players) ?? null
      order.setup.side = this.assumedSide?.id ?? null
    }
    const title = order.name ?? model?.name ?? declared?.label[language]
    // A ceiling that could not be read would put the blame on its pool too.
    if (faults.length > 0) return reading
    const made = sheetOfRow(ruleset, world, 'new', { ...order, template: declared?.id ?? null }, model)
    if (Array.isArray(made))
      return { ...reading, faults: made.map(({ stat, reason }) => ({ column: columnOfStat(columns, stat), reason })) }
    const sheet = this.derive(made, order, reading)
    if (title === undefined)
      faults.push({ column: columns.find(({ target }) => target?.kind === 'name') ?? null, reason: messages.noName })
    if (faults.length > 0) return reading
    const named = attempt(() => this.copies(sheet, title!, order))
    return named.ok
      ? { ...reading, newcomers: named.value }
      : { ...reading, faults: [{ column: null, reason: named.reason }] }
  }
}
