import type { Span } from '../knowledge/told'
import type { Report } from '../views/told/report'
import {
  aroundVerdict,
  isListed,
  outlineOf,
  startsAfresh,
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

/** What a forum would make a link, a mention, a smiley, a dash or a table's cell of. */
const RISKY = /@|:\/\/|www\.|(?:^|\s)[:;]\S|--/i

/** A literal wrapper ends at its closing tag, so the brackets go first, whether or not there is a wrapper. */
function escaped(words: string, { literal }: Dialect): string {
  const safe = printable(words).replaceAll('[', '［').replaceAll(']', '］')
  if (!literal) return defused(safe)
  return RISKY.test(safe) ? `[${literal}]${safe}[/${literal}]` : safe
}

function sentence(part: Exclude<OutlinePart, Grid>, dialect: Dialect): string {
  const plain = (words: string): string => escaped(words, dialect)
  // The dice's own square brackets would come out full-width.
  const textOf = ({ text, role }: Span): string =>
    role === 'faces' && part.kind === 'roll' ? `(${part.roll.faces.join(', ')})` : text
  const split = aroundVerdict(part, textOf)
  if (!split) return plain('spans' in part ? part.spans.map(textOf).join('') : part.text)
  const label = `[b]${plain(split.label)}[/b]`
  const verdict = dialect.colour ? `[color=${COLOURS[split.passed ? 'passed' : 'failed']}]${label}[/color]` : label
  return `${plain(split.before)}${verdict}${plain(split.after)}`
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
