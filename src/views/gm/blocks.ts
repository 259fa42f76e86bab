import type { Context } from '../../campaign/campaign'
import type { Field } from '../../dsl/ruleset'
import type { Stored } from '../../dsl/value'
import { describeStored } from '../../engine/display'
import type { BlockReading, BlocksReading } from '../../import/blocks/reading'
import { blockMessages, clipped } from '../../messages/blocks'

export interface BlockView {
  line: number
  title: string
  /** Their side, and every figure that was read. */
  figures: string
  items: { title: string; figures: string }[]
  /** Why it is left out, or what it lacks. */
  warnings: string[]
  /** What stays as text. With an `item`, it is the rest of that one's words. */
  unread: { item: string | null; words: string }[]
}

export interface BlocksView {
  /** Of a long text, those with warnings and then the first few. */
  blocks: BlockView[]
  unlisted: number
  count: number
  problem: string | null
  above: string | null
}

const MOST_LISTED = 100

function blockView({ ruleset, language }: Context, { block, title, fault, lacks, newcomers }: BlockReading): BlockView {
  const { values, fields, marks, items } = block.setup
  const told = (declared: ReadonlyMap<string, Field>, given: ReadonlyMap<string, Stored>): string[] =>
    [...given].flatMap(([id, value]) => {
      const { label, type, initial } = declared.get(id)!
      if (value === initial || (type.kind === 'text' && declared !== ruleset.fields)) return []
      return value === true ? label[language] : `${label[language]} ${describeStored(ruleset, type, value)[language]}`
    })
  return {
    line: block.line,
    title: newcomers.length > 1 ? `${newcomers.length} × ${title}` : title,
    figures: [
      ...(newcomers[0] ? [ruleset.sides.get(newcomers[0].sheet.side)!.label[language]] : []),
      ...[...values].map(([id, value]) => `${ruleset.stats.get(id)!.label[language]} ${value}`),
      ...told(ruleset.fields, fields),
      ...marks.map(({ id }) => ruleset.marks.get(id)!.label[language]),
    ].join(' · '),
    items: items.map(({ definition, name, values: own }) => ({
      title: (name ?? ruleset.items.get(definition)!.label)[language],
      figures: name ? told(ruleset.kinds.get(definition)!.fields, own).join(' · ') : '',
    })),
    warnings: [fault, lacks].flatMap((words) => words?.[language] ?? []),
    unread: block.unread.map(({ item, words }) => ({ item, words: clipped(words) })),
  }
}

export function blocksView(context: Context, { blocks, problem, above }: BlocksReading): BlocksView {
  const isDoubtful = ({ fault, lacks }: BlockReading): number => Number(Boolean(fault ?? lacks))
  const listed = blocks.toSorted((a, b) => isDoubtful(b) - isDoubtful(a)).slice(0, MOST_LISTED)
  return {
    blocks: listed.map((block) => blockView(context, block)),
    unlisted: blocks.length - listed.length,
    count: blocks.reduce((sum, { newcomers }) => sum + newcomers.length, 0),
    problem: problem?.[context.language] ?? null,
    above: above ? blockMessages.above(above)[context.language] : null,
  }
}
