import type { DeclarationKeyword } from '../syntax/keywords'
import type { Written } from '../syntax/tree'

/** What a name stands for. A `part` is a field or a counter of a kind of item; `cast` is a character in an example. */
export type NameSort =
  DeclarationKeyword | 'part' | 'member' | 'question' | 'answer' | 'ability' | 'parameter' | 'local' | 'cast'

/** A name that would fit, if possible with the thing that it stands for. */
export type Candidate = string | readonly [name: string, thing: unknown]

/**
 * What the checker tells an editor as it goes; checking for play has none. A "thing" is whatever the checker itself
 * holds for a name: a stat, a local, a declaration, a choice member's title, or a vocabulary of built-in names.
 */
export interface NameNotes {
  /** A name is given to a thing. If the thing has one already, this is a use of that. Headings need not be told. */
  define: (name: Written, sort: NameSort, thing: unknown, title?: Written | null) => void
  /** A thing was made from the declaration or the parameter of this name. */
  bind: (thing: object, name: Written) => void
  use: (name: Written, thing: unknown) => void
  /** What would fit in a name's place, the likeliest first. Only the first answer for a place counts. */
  offer: (name: Written, candidates: () => Iterable<Candidate>) => void
  /** A translation's blank means what the original's does. */
  echo: (copy: Written, original: Written) => void
}
