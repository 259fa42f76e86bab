import type { IToken } from 'chevrotain'
import { findBuiltIn } from '../built-ins'
import { startOfFile } from '../problem'
import type { Keyword } from '../syntax/keywords'
import { tokenize } from '../syntax/lexer'
import type { Library } from './library'
import type { NameIndex, Referent } from './name-index'
import { keywordOf, type FileReading } from './reading'

/** What a word is, where it stands. */
export type Meaning = { keyword: Keyword } | Referent

/** For a name that the checker has not resolved: whatever is called so. A ruleset's own name wins over a built-in one. */
function guess(index: NameIndex, name: string): Referent | null {
  const [definition, builtIn] = [index.likeliest(name), findBuiltIn(name)]
  return definition ? { definition } : builtIn && { builtIn }
}

/** In a page's `{warded.lasts}` a keyword stands where a rule would have a name. */
function detailAt({ blanks }: FileReading, token: IToken): Meaning | null {
  const [, dot, ...detail] = blanks.find((blank) => blank.includes(token)) ?? []
  const words = dot?.image === '.' && detail.includes(token) ? detail.map(({ image }) => image).join(' ') : ''
  const [first] = tokenize(words, startOfFile('')).tokens
  const keyword = first && keywordOf(first)
  return keyword ? { keyword } : null
}

export function meaningOf(library: Library, file: string, token: IToken): Meaning | null {
  const { index } = library.examined(file)
  const reading = library.reading(file)
  const [known] = index.referentsAt({ file, start: token.startOffset })
  if (known) return known
  const keyword = keywordOf(token)
  if (keyword && !reading.names.has(token)) return { keyword }
  const pair = reading.declarations
    .flatMap(({ spellings }) => spellings)
    .find(({ spelling }) => spelling.at.start === token.startOffset)
  return (
    (pair && index.referentsAt(pair.name.at)[0]) ??
    detailAt(reading, token) ??
    guess(index, pair?.name.text ?? token.image) ??
    (keyword && { keyword })
  )
}
