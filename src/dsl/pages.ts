import type { Language } from '../messages/text'
import type { RulePart } from './layers'
import type { Routine } from './program'
import type { Expression, WrittenDuration } from './syntax/tree'

/** What a page has between braces. */
export type PagePiece =
  | { kind: 'title'; part: RulePart }
  | { kind: 'detail'; part: RulePart; detail: Expression | WrittenDuration }
  /** The routine gives a phrase, in a world where each of the templates is a character under its own id. */
  | { kind: 'value'; routine: Routine; templates: string[] }
  /** A later layer has done away with what it referred to. */
  | { kind: 'lost' }

/** A line of Markdown, or a part that is laid out in its place. */
export type RulebookLine = (string | PagePiece)[] | { shows: RulePart }

/** A page of the rulebook. */
export interface RulebookPage {
  part: RulePart
  secret: boolean
  lines: Record<Language, RulebookLine[]>
}
