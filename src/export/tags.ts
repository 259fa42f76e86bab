import type { PoolLine, RollLine } from '../knowledge/told'
import type { Report } from '../views/told/report'
import {
  colouredPools,
  isListed,
  outlineOf,
  spansOf,
  startsAfresh,
  verdictOf,
  withoutGrids,
  type Grid,
  type OutlinePart,
  type OutlineSection,
} from './outline'
import { defused, oneLine, printable } from './plain'

/** What one forum's BBCode has beyond `b`, `i`, `u` and `quote`. */
export interface Dialect {
  colour: boolean
  tables: boolean
  /** The tag in which nothing is read as markup, if it can stand inside a line. */
  literal: 'plain' | 'noparse' | null
  /** Wraps text so that only these characters' players can read it. */
  privately?: (to: string[], text: string) => string
}

/** Mid-tones, which can be read on a light page and on a dark one. */
const COLOURS = { passed: '#2e8b57', failed: '#d0453a' }

/** Black and white dice keep the page's own ink. */
// prettier-ignore
const TINTS: Partial<Record<NonNullable<PoolLine['tint']>, string>> = {
  blue: '#3d7fd0', green: COLOURS.passed, red: COLOURS.failed, yellow: '#a88400', purple: '#9a62d6', orange: '#cc6a14',
}

/** What a forum would make a link, a mention, a smiley, a dash or a table's cell of. */
const RISKY = /@|:\/\/|www\.|(?:^|\s)[:;]\S|--/i

/** A literal wrapper ends at its closing tag, so the brackets go first, whether or not there is a wrapper. */
function escaped(words: string, { literal }: Dialect): string {
  const safe = printable(words).replaceAll('[', '［').replaceAll(']', '］')
  if (!literal) return defused(safe)
  return RISKY.test(safe) ? `[${literal}]${safe}[/${literal}]` : safe
}

const inColour = (text: string, colour: string | undefined, dialect: Dialect): string =>
  colour && dialect.colour ? `[color=${colour}]${text}[/color]` : text

/** The dice's own square brackets would come out full-width. */
function faces(roll: RollLine, dialect: Dialect): string {
  const pools = colouredPools(roll)?.map(({ text, tint }) =>
    inColour(escaped(text, dialect), tint ? TINTS[tint] : undefined, dialect),
  )
  return `(${pools?.join(' | ') ?? escaped(roll.faces.join(', '), dialect)})`
}

function sentence(part: Exclude<OutlinePart, Grid>, dialect: Dialect): string {
  const pieces = spansOf(part).map(({ text, role }) => {
    if (role === 'faces' && part.kind === 'roll') return faces(part.roll, dialect)
    const plain = escaped(text, dialect)
    if (role !== 'verdict') return plain
    return inColour(`[b]${plain}[/b]`, COLOURS[verdictOf(part)?.passed ? 'passed' : 'failed'], dialect)
  })
  return pieces.join('')
}

function table({ head, rows }: Grid, dialect: Dialect): string {
  const row = (tag: string, cells: string[]): string =>
    `[tr]${cells.map((cell) => `[${tag}]${escaped(oneLine(cell), dialect)}[/${tag}]`).join('')}[/tr]`
  return ['[table]', row('th', head), ...rows.map(({ cells }) => row('td', cells)), '[/table]'].join('\n')
}

function lineFor(part: OutlinePart, parts: OutlinePart[], dialect: Dialect): string {
  if (part.kind === 'grid') return table(part, dialect)
  const inline = (): string => escaped(oneLine(part.text), dialect)
  if (part.kind === 'caption' || (part.kind === 'heading' && part.scale === 'turn')) return `[i]${inline()}[/i]`
  if (part.kind === 'title' || part.kind === 'heading') return `[b][u]${inline()}[/u][/b]`
  if (part.kind === 'action') return `[b]${inline()}[/b]`
  return `${isListed(part, parts) && part.kind !== 'note' ? '• ' : ''}${sentence(part, dialect)}`
}

function sectionText({ parts: all, secret }: OutlineSection, dialect: Dialect): string {
  const parts: OutlinePart[] = dialect.tables ? all : withoutGrids(all)
  const text = parts
    .map((part, index) => `${startsAfresh(index, parts) ? '\n' : ''}${lineFor(part, parts, dialect)}`)
    .join('\n')
  if (!secret) return text
  return secret.to && dialect.privately
    ? dialect.privately(secret.to, text)
    : `[quote][i]${escaped(oneLine(secret.label), dialect)}[/i]\n${text}[/quote]`
}

export const inTags = (report: Report, dialect: Dialect): string =>
  `${outlineOf(report)
    .map((section) => sectionText(section, dialect))
    .join('\n\n')}\n`
