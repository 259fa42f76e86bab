import type { Campaign, Context } from '../../campaign/campaign'
import type { Command, Destination, Newcomer } from '../../campaign/command'
import { namer, nextId } from '../../campaign/commands/import'
import { requireNote } from '../../campaign/edits'
import { readPost } from '../../dsl/dice/posted-line'
import { LIMITS } from '../../dsl/limits'
import type { Ruleset } from '../../dsl/ruleset'
import type { Character, World } from '../../engine/world'
import { blockMessages as messages } from '../../messages/blocks'
import { campaignMessages } from '../../messages/campaign'
import { attempt, refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import { tableMessages } from '../../messages/tables'
import { joinTexts, verbatim, type Localised } from '../../messages/text'
import { IMPORT_LIMITS } from '../limits'
import { blankOrder } from '../tables/cells'
import { targetOfHeading, columnTargets } from '../tables/columns'
import { withDerived } from '../tables/derived'
import { HEADING_ROWS } from '../tables/layout'
import type { Note } from '../tables/reading'
import { sheetOfRow } from '../tables/sheets'
import { StatBlock } from './block'
import { Matcher } from './matcher'
import { outlinesIn } from './outline'
import { blockText, wordsBetween } from './text'

export interface BlockChoices {
  /** For blocks that name none. */
  side: string | null
  to: Destination
}

export interface BlockReading {
  block: StatBlock
  title: string
  newcomers: Newcomer[]
  /** Why it is left out. */
  fault: Localised | null
  /** What the reader expects, and it lacks. */
  lacks: Localised | null
}

export interface BlocksReading {
  blocks: BlockReading[]
  /** While there is one, nothing can be imported. */
  problem: Localised | null
  /** The words above the first block, which belong to nobody. */
  above: string
}

function blocksIn(ruleset: Ruleset, source: string): { blocks: StatBlock[]; above: string } {
  if (source.length > IMPORT_LIMITS.textMb * 2 ** 20) refuse(tableMessages.tooLong(IMPORT_LIMITS.textMb))
  const text = blockText(source)
  const matcher = new Matcher(ruleset, text)
  const outlines = outlinesIn(text, matcher, ruleset.readers)
  if (outlines.length > IMPORT_LIMITS.templates) refuse(messages.tooMany(IMPORT_LIMITS.templates))
  const first = outlines[0]?.from ?? 0
  return {
    blocks: outlines.map((outline) => new StatBlock(ruleset, text, matcher, outline)),
    above: first > 0 ? wordsBetween(text, 0, first) : '',
  }
}

/** Enough of a text to tell what it is. */
const SAMPLE = 20_000

/** Whether a text is stat blocks, rather than a table under its headings, or a post. */
export function isBlocks(ruleset: Ruleset, source: string): boolean {
  const sample = source.slice(0, SAMPLE)
  const isHeadings = (line: string, place: number): boolean => {
    const cells = line.split(/[\t;,|]/).map((cell) => targetOfHeading(ruleset, cell.replaceAll('"', '').trim()))
    const known = cells.filter((target) => target !== null)
    return known.some(({ kind }) => kind === 'name') ? cells.length > 1 : place === 0 && known.length > 1
  }
  if (
    ruleset.readers.length === 0 ||
    sample
      .trim()
      .split(/[\r\n]+/, HEADING_ROWS)
      .some(isHeadings)
  )
    return false
  const { blocks } = blocksIn(ruleset, sample)
  const figures = blocks.reduce((sum, { setup }) => sum + setup.values.size, 0)
  return figures > blocks.length && !readPost(sample).some(({ roll }) => roll.ok)
}

/** As in a table, a pool whose ceiling is not given is taken for a full one, and a derived value is reached through its terms. */
function sheetFrom(ruleset: Ruleset, world: World, { setup, notes }: StatBlock, side: string): Character {
  const values = new Map([...setup.values].filter(([id]) => ruleset.stats.get(id)!.role !== 'derived'))
  const targets = columnTargets(ruleset)
  for (const target of targets)
    if (target.kind === 'stat' && target.both && values.has(target.stat.id) && !values.has(target.ceiling!.id))
      values.set(target.ceiling!.id, values.get(target.stat.id)!)
  if (setup.items.length > LIMITS.possessions) refuse(tableMessages.badCount(LIMITS.possessions))
  const order = {
    ...blankOrder(),
    setup: { ...setup, values, side: setup.side ?? side },
    notes: [requireNote(notes.join('\n'))],
  }
  const made = sheetOfRow(ruleset, world, 'new', order, undefined)
  let sheet = Array.isArray(made) ? refuse(made[0]!.reason) : made
  for (const [id, wanted] of setup.values) {
    if (values.has(id)) continue
    const target = targets.find((one) => one.kind === 'derived' && one.stat.id === id)
    const terms = target?.kind === 'derived' ? target.terms.filter((term) => !values.has(term.id)) : []
    sheet = withDerived(ruleset, world, sheet, { derived: ruleset.stats.get(id)!, terms, wanted })
  }
  return sheet
}

/** All that importing some stat blocks would do. One that the rules refuse is left out, and the rest come in. */
export function readBlocks(
  { ruleset, language }: Pick<Context, 'ruleset' | 'language'>,
  campaign: Campaign,
  source: string,
  { side, to }: BlockChoices,
): BlocksReading {
  const { blocks, above } = blocksIn(ruleset, source)
  const sides = [...ruleset.sides.values()]
  // The players are shown their own side's numbers, so nobody joins it for want of a word.
  const usual = (ruleset.sides.get(side ?? '') ?? sides.find(({ players }) => !players) ?? sides[0]!).id
  const nameFor = namer(campaign.state, to)
  let count = 0
  const all = blocks.map((block): BlockReading => {
    const title = block.name ?? campaignMessages.newCharacter[language]
    const copies = to === 'templates' ? 1 : block.count
    const made = attempt(() => {
      if (copies < 1 || copies > LIMITS.combatants) refuse(tableMessages.badCount(LIMITS.combatants))
      const sheet = sheetFrom(ruleset, campaign.state.world, block, usual)
      const wanted = to === 'templates' || count <= LIMITS.combatants ? copies : 0
      return Array.from({ length: wanted }, () => ({
        sheet: { ...sheet, name: nameFor(title, copies > 1), id: nextId(campaign, count++) },
        hidden: false,
      }))
    })
    const missing = block.outline.reader.expects
      .filter((id) => !block.setup.values.has(id))
      .map((id) => ruleset.stats.get(id)!.label)
    const lacks = missing.length > 0 ? messages.lacks(joinTexts(missing, ', ')) : null
    return {
      block,
      title,
      lacks,
      newcomers: made.ok ? made.value : [],
      fault: made.ok ? null : messages.leftOut(made.reason),
    }
  })
  const problem =
    to !== 'templates' && count > LIMITS.combatants
      ? tableMessages.crowd(LIMITS.combatants, IMPORT_LIMITS.templates)
      : count > 0
        ? null
        : (all[0]?.fault ?? messages.noBlocks)
  return { blocks: all, problem, above }
}

/** Everything that was not read as figures, each with its line. */
export function notesOn({ blocks, above }: BlocksReading): Note[] {
  return [
    ...(above ? [{ line: 1, words: messages.above(above) }] : []),
    ...blocks.flatMap(({ block, title, fault, lacks }) =>
      [
        ...[fault, lacks].flatMap((words) => (words ? { line: block.line, words } : [])),
        ...(fault
          ? []
          : block.unread.map(({ line, words, item }) => ({ line, words: messages.keptAsText(words, item) }))),
      ].map(({ line, words }) => ({ line, words: playMessages.about(verbatim(title), words) })),
    ),
  ]
}

export function importOfBlocks(context: Context, campaign: Campaign, source: string, choices: BlockChoices): Command {
  const { blocks, problem } = readBlocks(context, campaign, source, choices)
  if (problem) refuse(problem)
  const remarks = blocks.flatMap(({ title, fault }) => (fault ? playMessages.about(verbatim(title), fault) : []))
  return { kind: 'import', newcomers: blocks.flatMap(({ newcomers }) => newcomers), to: choices.to, remarks }
}
