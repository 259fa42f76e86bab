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

const LONGEST_MESSAGE = 2000

/** Escaping at most doubles a piece, which leaves room for the marks round it and a secret's label. */
const PIECES = /[^]{1,420}(?:\s|$)|[^]{1,420}/gu

const HEADINGS = { session: '## ', encounter: '## ', time: '### ', round: '### ', summary: '### ', turn: '-# ' }

const escaped = (words: string): string => defused(words).replace(/[\\*_~|[`<]/g, '\\$&')

const atLineStart = (line: string): string => line.replace(/^[#\->+]/, '\\$&').replace(/^(\d+)\./, '$1\\.')

/** One that no message could hold is cut, between words if it has any. */
function linesOf(words: string): string[] {
  const fits = (line: string): boolean => escaped(line).length < LONGEST_MESSAGE - 100
  return printable(words)
    .split('\n')
    .flatMap((line) => (fits(line) ? line : line.match(PIECES)!))
    .map((line) => atLineStart(escaped(line.trim())))
}

function partLines(part: Exclude<OutlinePart, Grid>, parts: OutlinePart[]): string[] {
  const marked = (open: string, close = ''): string[] => linesOf(oneLine(part.text)).map((line) => open + line + close)
  if (part.kind === 'title') return marked('# ')
  if (part.kind === 'heading') return marked(HEADINGS[part.scale])
  if (part.kind === 'caption') return marked('*', '*')
  if (part.kind === 'action') return marked('**', '**')
  const lines = linesOf(part.text)
  if (part.kind === 'note' || !isListed(part, parts)) return lines
  const split = lines.length === 1 && aroundVerdict(part)
  if (!split) return lines.map((line, index) => (index === 0 ? `- ${line}` : line))
  return [`- ${linesOf(split.before)[0]} **${escaped(oneLine(split.label))}**${escaped(printable(split.after))}`]
}

function sectionLines({ parts: all, secret }: OutlineSection): string[] {
  const parts = withoutGrids(all)
  const lines = parts.flatMap((part) => partLines(part, parts))
  return secret
    ? [...partLines({ kind: 'caption', text: secret.label }, parts), ...lines].map((line) => `> ${line}`)
    : lines
}

/** Joins neighbours for as long as they fit in a message. */
function packed(pieces: string[], separator: string): string[] {
  const messages: string[] = []
  for (const piece of pieces) {
    const last = messages.at(-1)
    if (last === undefined || last.length + separator.length + piece.length > LONGEST_MESSAGE) messages.push(piece)
    else messages[messages.length - 1] = last + separator + piece
  }
  return messages
}

/** Split between entries. Only an entry that is too long by itself is split between its lines. */
export const discordMessages = (report: Report): string[] =>
  packed(
    outlineOf(report).flatMap((section) => packed(sectionLines(section), '\n')),
    '\n\n',
  )

/** As one text, with a numbered rule before each message but the first. Nobody's words can start a line with a dash. */
export const toDiscord = (report: Report): string =>
  `${discordMessages(report)
    .map((message, index, { length }) => (index === 0 ? message : `----- ${index + 1}/${length} -----\n\n${message}`))
    .join('\n\n')}\n`
