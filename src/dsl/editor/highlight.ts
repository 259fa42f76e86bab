import type { IToken } from 'chevrotain'
import type { NameSort } from '../check/name-notes'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import type { Library } from './library'
import { meaningOf } from './meaning'
import { isWord } from './reading'
import { endOf } from './spacing'

export type Style = 'keyword' | 'comment' | 'text' | 'blank' | 'number' | 'role' | 'value' | 'constant' | 'call'

export interface Highlight {
  from: number
  to: number
  style: Style
}

// prettier-ignore
const STYLES: Partial<Record<NameSort, Style>> = {
  stat: 'value', pool: 'value', derived: 'value', field: 'value', slot: 'value', part: 'value', option: 'value',
  group: 'value', check: 'call', table: 'call', formula: 'call', rule: 'call', action: 'call', trigger: 'call',
  trait: 'constant', condition: 'constant', member: 'constant', answer: 'constant', item: 'constant',
  template: 'constant', side: 'constant', ability: 'constant', choice: 'constant', kind: 'constant',
}

function styleOf(library: Library, file: string, token: IToken, before: IToken | undefined): Style | undefined {
  if (isOneOf(token, [T.Quoted, T.Prose])) return 'text'
  if (isOneOf(token, [T.Integer, T.Fraction, T.Die, T.SpecialDie, T.DiceMark, T.Bang, T.Percent, T.K.yes, T.K.no]))
    return 'number'
  if (token.tokenType === T.Arrow) return 'keyword'
  if (!isWord(token)) return undefined
  if (isOneOf(before, [T.Dot])) return 'value'
  const meaning = meaningOf(library, file, token)
  if (!meaning) return undefined
  if ('definition' in meaning) return STYLES[meaning.definition.sort]
  if ('keyword' in meaning) return 'keyword'
  const { sort } = meaning.builtIn
  return sort === 'function' ? 'call' : sort === 'ability' ? 'constant' : 'role'
}

/** How to colour a stretch of a file, in the order of the text. A blank lies inside its text, and its words inside it. */
export function highlight(library: Library, file: string, from = 0, to = Infinity): Highlight[] {
  const { comments, blanks, tokens } = library.reading(file)
  const found: Highlight[] = []
  const paint = (first: IToken, last: IToken, style: () => Style | undefined): void => {
    const shown = endOf(last) >= from && first.startOffset <= to && style()
    if (shown) found.push({ from: first.startOffset, to: endOf(last), style: shown })
  }
  for (const comment of comments) paint(comment, comment, () => 'comment')
  for (const blank of blanks) paint(blank[0]!, blank.at(-1)!, () => 'blank')
  tokens.forEach((token, index) => paint(token, token, () => styleOf(library, file, token, tokens[index - 1])))
  return found.sort((a, b) => a.from - b.from)
}
