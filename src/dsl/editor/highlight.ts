import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import type { NameSort } from './definitions'
import type { Library } from './library'
import { followsDot, meaningAt } from './meaning'
import { tokenAt, type Outline, type Spot } from './outline'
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

function styleAt(library: Library, outline: Outline, spot: Spot): Style | undefined {
  const token = tokenAt(spot)
  if (token.tokenType === T.Quoted) return 'text'
  if (isOneOf(token, [T.Integer, T.Fraction, T.Die, T.SpecialDie, T.DiceMark, T.Bang, T.Percent, T.K.yes, T.K.no]))
    return 'number'
  if (token.tokenType === T.Arrow) return 'keyword'
  if (token.tokenType !== T.Plain && !Object.hasOwn(T.K, token.tokenType.name)) return undefined
  if (followsDot(spot)) return 'value'
  const meaning = meaningAt(library, outline, spot)
  if (!meaning) return undefined
  if ('definition' in meaning) return STYLES[meaning.definition.sort]
  return 'keyword' in meaning ? 'keyword' : meaning.builtIn.sort === 'function' ? 'call' : 'role'
}

/** How to colour a stretch of a file, in the order of the text. A blank lies inside its text, and its words inside it. */
export function highlight(library: Library, file: string, from = 0, to = Infinity): Highlight[] {
  const outline = library.outline(file)
  const found = outline.comments.map((token): Highlight => ({
    from: token.startOffset,
    to: endOf(token),
    style: 'comment',
  }))
  for (const spot of outline.spots) {
    const token = tokenAt(spot)
    if (endOf(token) < from || token.startOffset > to) continue
    if (spot.line.blank && spot.index === 0)
      found.push({ from: token.startOffset, to: endOf(spot.line.tokens.at(-1)!), style: 'blank' })
    const style = styleAt(library, outline, spot)
    if (style) found.push({ from: token.startOffset, to: endOf(token), style })
  }
  return found.filter((each) => each.to >= from && each.from <= to).sort((a, b) => a.from - b.from)
}
