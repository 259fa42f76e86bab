import type { RulePart } from '../../dsl/layers'
import type { RulebookPage, PagePiece } from '../../dsl/pages'
import { textOfPhrase, type Phrase } from '../../dsl/value'
import { Entries } from './entries'
import { asMarkdown, isHouseRuled, MARK, type BookReading } from './reading'

const UNKNOWN = '?'

function figureOf(reading: BookReading, piece: PagePiece): string {
  if (piece.kind === 'lost' || ('part' in piece && !reading.shows(piece.part))) return UNKNOWN
  if (piece.kind === 'title') return reading.title(piece.part)
  if (piece.kind === 'detail') return asMarkdown(reading.wording.of(piece.detail, piece.part.declaration))
  if (!reading.order.foes && piece.templates.some((id) => reading.isFoe(id))) return UNKNOWN
  const phrase = reading.read(piece.templates, (play) => play.call(piece.routine, []) as Phrase)
  return phrase ? reading.say(textOfPhrase(phrase)) : UNKNOWN
}

/** A page as Markdown, and the parts that it speaks of. `plain` is the same game without house rules and options. */
export function pageText(
  reading: BookReading,
  plain: BookReading,
  page: RulebookPage,
): { markdown: string; parts: RulePart[] } {
  const { language } = reading.order
  const before = isHouseRuled(page.part)
    ? undefined
    : plain.rules.pages.find(({ part }) => part.name === page.part.name)
  const parts = new Set<RulePart>()
  const lines = page.lines[language].map((line) => {
    if ('shows' in line) {
      if (!reading.shows(line.shows)) return ''
      parts.add(line.shows)
      return `\n**${reading.title(line.shows)}**\n\n${new Entries(reading).of(line.shows)}\n`
    }
    const place = page.lines[language].filter(Array.isArray).indexOf(line)
    const earlier = before?.lines[language].filter(Array.isArray)[place] as typeof line | undefined
    const pieces = line.map((piece, index) => {
      if (typeof piece === 'string') return piece
      if ('part' in piece) parts.add(piece.part)
      const [figure, was] = [figureOf(reading, piece), earlier?.[index]]
      const isChanged =
        piece.kind !== 'title' && plain !== reading && typeof was === 'object' && figureOf(plain, was) !== figure
      return isChanged ? `**${figure}**${MARK}` : figure
    })
    return pieces.join('').replace(/^ /, '')
  })
  return {
    markdown: lines
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    parts: [...parts],
  }
}
