import type { Place } from '../problem'
import { describe, type Description } from './describe'
import type { Library } from './library'
import { meaningOf, type Meaning } from './meaning'
import { wordAt } from './reading'
import { endOf } from './spacing'

export interface Hover extends Description {
  from: number
  to: number
  /** Where the word is defined, unless that is here or in the language itself. */
  definition: Place | null
}

function lookUp(library: Library, file: string, offset: number): { from: number; to: number; meaning: Meaning } | null {
  const reading = library.reading(file)
  const token = reading.tokens[wordAt(reading, offset)]
  const meaning = token && meaningOf(library, file, token)
  return meaning ? { from: token.startOffset, to: endOf(token), meaning } : null
}

/** Where the name at an offset is defined: in any file, the base of an add-on among them. */
export function definitionAt(library: Library, file: string, offset: number): Place | null {
  const found = lookUp(library, file, offset)
  if (!found || !('definition' in found.meaning)) return null
  const { at, replaces } = found.meaning.definition
  return at.file === file && at.start === found.from ? (replaces?.at ?? null) : at
}

export function hoverAt(library: Library, file: string, offset: number): Hover | null {
  const found = lookUp(library, file, offset)
  if (!found) return null
  const { from, to, meaning } = found
  return { from, to, ...describe(library, file, meaning), definition: definitionAt(library, file, offset) }
}
