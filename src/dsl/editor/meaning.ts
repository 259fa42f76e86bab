import type { Keyword } from '../syntax/keywords'
import { findBuiltIn } from '../built-ins'
import type { Library } from './library'
import type { NameIndex, Referent } from './name-index'
import { keywordOf } from './reading'
import type { IToken } from 'chevrotain'

/** What a word is, where it stands. */
export type Meaning = { keyword: Keyword } | Referent

/** For a name that the checker has not resolved: whatever is called so. A ruleset's own name wins over a built-in one. */
function guess(index: NameIndex, name: string): Referent | null {
  const [definition, builtIn] = [index.likeliest(name), findBuiltIn(name)]
  return definition ? { definition } : builtIn && { builtIn }
}

export function meaningOf(library: Library, file: string, token: IToken): Meaning | null {
  const { index } = library.examined(file)
  const [known] = index.referentsAt({ file, start: token.startOffset })
  const keyword = keywordOf(token)
  return known ?? (keyword && !library.reading(file).names.has(token) ? { keyword } : guess(index, token.image))
}
