import { placeOfToken } from '../syntax/lexer'
import { startOfFile, type Place } from '../problem'
import { describe, type Description } from './describe'
import type { Library } from './library'
import type { Meaning } from './meaning'
import { anyMeaningAt } from './members'
import { tokenAt, wordAt } from './outline'
import { endOf } from './spacing'

export interface Hover extends Description {
  from: number
  to: number
  /** Where the word is defined, unless that is here or in the language itself. */
  definition: Place | null
}

function lookUp(library: Library, file: string, offset: number): { from: number; to: number; meaning: Meaning } | null {
  const outline = library.outline(file)
  const spot = wordAt(outline, offset)
  const meaning = spot && anyMeaningAt(library, outline, spot)
  return meaning && { from: tokenAt(spot).startOffset, to: endOf(tokenAt(spot)), meaning }
}

/** Where the name at an offset is defined: in any file, the base of an add-on among them. */
export function definitionAt(library: Library, file: string, offset: number): Place | null {
  const found = lookUp(library, file, offset)
  if (!found || !('definition' in found.meaning)) return null
  const { token, outline } = found.meaning.definition
  const isHere = outline.file === file && token.startOffset === found.from
  return isHere ? null : placeOfToken(token, startOfFile(outline.file))
}

export function hoverAt(library: Library, file: string, offset: number): Hover | null {
  const found = lookUp(library, file, offset)
  if (!found) return null
  const { from, to, meaning } = found
  return { from, to, ...describe(library, meaning), definition: definitionAt(library, file, offset) }
}
