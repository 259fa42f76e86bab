import type { PoolLine, RollLine, TextRun } from '../knowledge/told'
import type { Report } from '../views/told/report'
import {
  colouredPools,
  isListed,
  outlineOf,
  spansOf,
  startsAfresh,
  verdictIn,
  withoutGrids,
  type Grid,
  type OutlinePart,
  type OutlineSection,
} from './outline'
import { defused, oneLine, printable } from './plain'
import { passagesOf, proseOf } from './prose'
import { group, leaf, type Piece } from './split'

/** What one forum's BBCode has beyond `b`, `i`, `u` and `quote`. */
export interface Dialect {
  colour: boolean
  tables: boolean
  /** The tag that opens a fold, which `[/spoiler]` closes. */
  fold?: (label: string) => string
  /** The tag in which nothing is read as markup, if it can stand inside a line. */
  literal: 'plain' | 'noparse' | null
  /** The tag that opens what only these characters' players can read, which `[/private]` closes. */
  privately?: (to: string[]) => string
}

/** Mid-tones, which can be read on a light page and on a dark one. */
const COLOURS = { passed: '#2e8b57', failed: '#d0453a' }

/** Black and white dice keep the page's own ink. */
// prettier-ignore
const TINTS: Partial<Record<NonNullable<PoolLine['tint']>, string>> = {
  blue: '#3d7fd0', green: COLOURS.passed, red: COLOURS.failed, yellow: '#a88400', purple: '#9a62d6', orange: '#cc6a14',
}

/** A literal wrapper ends at its closing tag, so the brackets go first, whether or not there is a wrapper. */
function escaped(words: string, { literal }: Dialect): string {
  const safe = printable(words).replaceAll('[', '［').replaceAll(']', '］')
  if (!literal) return defused(safe)
  // dm.am makes a dash of two hyphens.
  return defused(safe) !== safe || safe.includes('--') ? `[${literal}]${safe}[/${literal}]` : safe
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
    return inColour(`[b]${plain}[/b]`, COLOURS[verdictIn(part)?.passed ? 'passed' : 'failed'], dialect)
  })
  return pieces.join('')
}

const styled = (runs: TextRun[], dialect: Dialect): string =>
  runs
    .map(({ text, bold, italic, link }) => {
      const linked = link ? `[url=${link}]${escaped(text, dialect)}[/url]` : escaped(text, dialect)
      const slanted = italic ? `[i]${linked}[/i]` : linked
      return bold ? `[b]${slanted}[/b]` : slanted
    })
    .join('')

function table({ head, rows }: Grid, dialect: Dialect): Piece {
  const row = (tag: string, cells: string[]): string =>
    `[tr]${cells.map((cell) => `[${tag}]${escaped(oneLine(cell), dialect)}[/${tag}]`).join('')}[/tr]`
  const draw = (runs: TextRun[]): string => `[tr][td]${styled(runs, dialect)}[/td][/tr]`
  const body = rows.map(({ cells, sentence }) => leaf([{ text: sentence }], draw, row('td', cells)))
  return group(body, '\n', `[table]\n${row('th', head)}\n`, '\n[/table]')
}

function lineFor(part: Exclude<OutlinePart, Grid>, parts: OutlinePart[], dialect: Dialect): string {
  const inline = (): string => escaped(oneLine(part.text), dialect)
  if (part.kind === 'caption' || (part.kind === 'heading' && part.scale === 'turn')) return `[i]${inline()}[/i]`
  if (part.kind === 'title' || part.kind === 'heading') return `[b][u]${inline()}[/u][/b]`
  if (part.kind === 'action') return `[b]${inline()}[/b]`
  const words = sentence(part, dialect)
  return `${isListed(part, parts) ? '• ' : ''}${part.kind === 'outcome' ? `[b]${words}[/b]` : words}`
}

function piecesFor(part: OutlinePart, index: number, parts: OutlinePart[], dialect: Dialect): Piece[] {
  if (part.kind === 'grid') return [table(part, dialect)]
  const draw = (runs: TextRun[]): string => styled(runs, dialect)
  const prose = proseOf(part)
  const gap = startsAfresh(index, parts) ? '\n' : ''
  if (!prose) return [leaf([{ text: part.text }], draw, gap + lineFor(part, parts, dialect))]
  return passagesOf(prose).flatMap(({ quoted, lines }) => {
    const leaves = lines.map((runs) => leaf(runs, draw))
    return quoted ? group(leaves, '\n', '[quote]', '[/quote]') : leaves
  })
}

function sectionPiece({ parts: all, secret, fold }: OutlineSection, dialect: Dialect): Piece {
  const parts: OutlinePart[] = dialect.tables ? all : withoutGrids(all)
  const pieces = parts.flatMap((part, index) => piecesFor(part, index, parts, dialect))
  if (fold) return group(pieces, '\n', dialect.fold!(fold), '[/spoiler]')
  if (!secret) return group(pieces)
  return secret.to && dialect.privately
    ? group(pieces, '\n', dialect.privately(secret.to), '[/private]')
    : group(pieces, '\n', `[quote][i]${escaped(oneLine(secret.label), dialect)}[/i]\n`, '[/quote]')
}

export const inTags = (report: Report, dialect: Dialect): Piece =>
  group(
    outlineOf(report, dialect.fold !== undefined).map((section) => sectionPiece(section, dialect)),
    '\n\n',
  )
