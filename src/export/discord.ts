import type { TextRun } from '../knowledge/told'
import type { Report } from '../views/told/report'
import {
  aroundVerdict,
  isListed,
  outlineOf,
  withoutGrids,
  type Grid,
  type OutlinePart,
  type OutlineSection,
} from './outline'
import { defused, oneLine, printable } from './plain'
import { plainLines, proseOf, starred } from './prose'
import { group, leaf, type Piece } from './split'

const HEADINGS = { session: '## ', encounter: '## ', time: '### ', round: '### ', summary: '### ', turn: '-# ' }

const escaped = (words: string): string => defused(words).replace(/[\\*_~|[`<]/g, '\\$&')

const drawn = (runs: TextRun[]): string =>
  starred(runs, escaped)
    .replace(/^[#\->+]/, '\\$&')
    .replace(/^(\d+)\./, '$1\\.')

/** `margin` starts each line of a secret. Discord has no quotation inside another. */
function partLines(part: Exclude<OutlinePart, Grid>, parts: OutlinePart[], margin: string): Piece[] {
  const line = (runs: TextRun[], open = '', quoted = false): Piece =>
    leaf(runs, (some) => `${quoted ? '> ' : margin}${open}${drawn(some)}`)
  const text = oneLine(part.text)
  if (part.kind === 'title') return [line([{ text }], '# ')]
  if (part.kind === 'heading') return [line([{ text }], HEADINGS[part.scale])]
  if (part.kind === 'caption') return [line([{ text, italic: true }])]
  if (part.kind === 'action') return [line([{ text, bold: true }])]
  const prose = proseOf(part)
  if (prose) return prose.map(({ runs, quoted }) => line(runs, '', quoted))
  const bullet = isListed(part, parts) ? '- ' : ''
  if (part.kind === 'outcome') return [line([{ text, bold: true }], bullet)]
  const split = !printable(part.text).includes('\n') && aroundVerdict(part)
  if (split)
    return [line([{ text: split.before }, { text: oneLine(split.label), bold: true }, { text: split.after }], bullet)]
  return plainLines(part.text).map(({ runs }, index) => line(runs, index === 0 ? bullet : ''))
}

function sectionPiece({ parts: all, secret }: OutlineSection): Piece {
  const parts = withoutGrids(all)
  const label = secret ? [{ kind: 'caption' as const, text: secret.label }] : []
  return group([...label, ...parts].flatMap((part) => partLines(part, parts, secret ? '> ' : '')))
}

export const discordPost = (report: Report): Piece => group(outlineOf(report).map(sectionPiece), '\n\n')

/** As one text, with a numbered rule before each message but the first. Nobody's words can start a line with a dash. */
export const withRules = (messages: string[]): string =>
  `${messages
    .map((message, index, { length }) => (index === 0 ? message : `----- ${index + 1}/${length} -----\n\n${message}`))
    .join('\n\n')}\n`
