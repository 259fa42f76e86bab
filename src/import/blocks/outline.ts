import type { BlockPattern, BlockReader } from '../../dsl/block-reader'
import type { PatternMatch, Matcher } from './matcher'
import type { BlockText, TextLine } from './text'

/** A paragraph that opens with a title, as in “Bite (3/Day). It bites.” All are places of tokens. */
export interface BlockEntry {
  from: number
  /** Where the title's brackets open, and where what follows the title starts. Both are `from` if it has no title. */
  aside: number
  body: number
  to: number
  /** The heading that it stands under; null above the first, and `unknown` under one that the reader lacks. */
  section: BlockPattern | 'unknown' | null
  heading: TextLine | null
}

/** One stat block: its opening, the lines of figures as far as `head`, and then its entries. */
export interface Outline {
  reader: BlockReader
  from: number
  opening: PatternMatch
  head: number
  entries: BlockEntry[]
}

const TITLE = /^(\p{Lu}[^.,:;()\d]{0,60}?)\s?(?:\([^()]{0,90}\)\s?)?\.(?=\s|$)/u
const LONGEST_PLAIN_TITLE = 5

export const patternsOf = ({ patterns }: BlockReader, role: BlockPattern['role']): BlockPattern[] =>
  patterns.filter((pattern) => pattern.role === role)

/** How many characters of a line are an entry's title. With no bold to tell by, it has to look like one. */
function titleLength({ whole, tokens }: BlockText, line: TextLine, isInSection: boolean, isInEntry: boolean): number {
  const sign = line.text[line.bold - 1]
  if (sign === '.' || (sign === ':' && isInSection)) return line.bold
  const [title, words] = TITLE.exec(whole.slice(line.start, line.start + 160).replaceAll('\n', ' ')) ?? []
  const parts = words?.split(' ') ?? []
  const isCased = parts.every((word) => !/^[a-z]{5}/.test(word) && !/^(?:is|are|it|has|can|must)$/.test(word))
  const isWhole = title && line.start + title.length >= line.start + line.text.length && !isInSection
  const last = tokens[line.from - 1]!
  // A paragraph ends with a full stop, or with a line that has room left.
  const follows = !isInEntry || last.dot || line.isApart || last.line.text.length < 0.6 * line.text.length
  return title && !isWhole && follows && isCased && parts.length <= LONGEST_PLAIN_TITLE ? title.length : 0
}

function entriesIn(
  text: BlockText,
  matcher: Matcher,
  reader: BlockReader,
  from: number,
  to: number,
): Pick<Outline, 'head' | 'entries'> {
  const { tokens, whole } = text
  const [sections, figures] = [patternsOf(reader, 'section'), patternsOf(reader, 'line')]
  const entries: BlockEntry[] = []
  let [head, section, heading]: [number, BlockEntry['section'], TextLine | null] = [to, null, null]
  let open: BlockEntry | null = null
  for (let place = tokens[from - 1]!.line.to; place < to; place = tokens[place]!.line.to) {
    const { line } = tokens[place]!
    const named = matcher.first(sections, { from: place, to: line.to }, ({ end }) => end === line.to)
    const isHeading = tokens[place]!.isCapital && (named !== null || line.isHeading)
    const isFigures = head === to && !isHeading && matcher.first(figures, { from: place, to }) !== null
    const length: number = isHeading || isFigures ? 0 : titleLength(text, line, heading !== null, open !== null)
    const isParagraph = line.isApart && tokens[place - 1]!.dot && tokens[place]!.isCapital
    if (!isHeading && length === 0 && (head === to || (open && !isParagraph))) continue
    head = Math.min(head, place)
    if (open) open.to = place
    open = null
    if (isHeading) {
      ;[section, heading] = [named?.pattern ?? 'unknown', line]
      continue
    }
    const before = (end: number): number => {
      let next = place
      while (next < to && tokens[next]!.start < end) next++
      return next
    }
    const bracket = whole.slice(line.start, line.start + length).indexOf('(')
    const body = before(line.start + length)
    entries.push(
      (open = { from: place, aside: bracket > 0 ? before(line.start + bracket) : body, body, to, section, heading }),
    )
  }
  return { head, entries }
}

/** A block runs from one opening to the next. */
export function outlinesIn(text: BlockText, matcher: Matcher, readers: BlockReader[]): Outline[] {
  const to = text.tokens.length
  const found: Pick<Outline, 'reader' | 'from' | 'opening'>[] = []
  const ways = readers.map((reader) => ({
    reader,
    openings: patternsOf(reader, 'opening').flatMap((pattern) =>
      pattern.ways.map((way) => [{ ...pattern, ways: [way] }]),
    ),
    figures: patternsOf(reader, 'line').filter(({ kind }) => !kind),
  }))
  const nameIn = ({ captures: [first] }: PatternMatch): string => (first?.blank.of === 'name' ? `${first.value}` : '')
  for (const { from, to: end } of text.lines) {
    if (from < (found.at(-1)?.opening.end ?? 0)) continue
    for (const { reader, openings, figures } of ways) {
      // A longer name has taken in words that another opening knows.
      const [opening] = openings
        .flatMap((one) => matcher.first(one, { from, to }) ?? [])
        .sort((a, b) => nameIn(a).length - nameIn(b).length)
      // The last figures of one block are not the name of the next.

      if (!opening || (nameIn(opening) && found.length > 0 && matcher.first(figures, { from, to: end }))) continue
      found.push({ reader, from, opening })
      break
    }
  }
  return found.map((block, place) => ({
    ...block,
    ...entriesIn(text, matcher, block.reader, block.opening.end, found[place + 1]?.from ?? to),
  }))
}
