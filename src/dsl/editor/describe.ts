import type { IToken } from 'chevrotain'
import { keywordHelp } from '../../messages/keyword-help'
import { builtInHelp, sortName } from '../../messages/name-help'
import { inEachLanguage, text, type Localised } from '../../messages/text'
import { startOfFile } from '../problem'
import { KEYWORDS, spellingsOf } from '../syntax/keywords'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import { spellingsIn } from './built-ins'
import type { Definition } from './definitions'
import { isHeading, type Library } from './library'
import type { Meaning } from './meaning'
import { endOf } from './spacing'

/** What a word is, for somebody who is no programmer. In `about`, backticks mark samples of rule text. */
export interface Description {
  /** A name's title; for a keyword or a built-in name, how each language spells it. */
  title: Localised | null
  sort: Localised | null
  about: Localised | null
  /** The line that defines it, and the comment above that. */
  source: string | null
}

export const translated = ({ checker }: Library, quoted: IToken): Localised =>
  checker.translations.outline({ text: quoted.image.slice(1, -1), at: startOfFile('') })

export const titleOf = (library: Library, { title }: Definition): Localised | null =>
  title && translated(library, title)

function aboutOf(library: Library, definition: Definition): Localised | null {
  const { line, outline } = definition
  const clause = outline.lines.find(
    ({ inside, tokens }) => inside?.head === line && isOneOf(tokens[0], [T.K.about]) && isOneOf(tokens[1], [T.Quoted]),
  )
  return clause && isHeading(definition) ? translated(library, clause.tokens[1]!) : null
}

function sourceOf(definition: Definition): string {
  const { outline, token } = definition
  const { text } = outline
  const start = text.lastIndexOf('\n', token.startOffset) + 1
  const end = text.indexOf('\n', endOf(token))
  const own = text
    .slice(start, end < 0 ? undefined : end)
    .trim()
    .replace(/\s*\{$/, '')
  const above = text.slice(0, start).split('\n').slice(0, -1)
  const comments = above.slice(above.findLastIndex((line) => !line.trimStart().startsWith('#')) + 1)
  return [...(isHeading(definition) ? comments.map((line) => line.trim()) : []), own].join('\n')
}

export function describe(library: Library, meaning: Meaning): Description {
  if ('definition' in meaning) {
    const { definition } = meaning
    return {
      title: titleOf(library, definition),
      sort: sortName(definition.sort),
      about: aboutOf(library, definition),
      source: sourceOf(definition),
    }
  }
  const spellings =
    'keyword' in meaning
      ? spellingsOf(KEYWORDS[meaning.keyword])
      : inEachLanguage((language) => spellingsIn(meaning.builtIn, language))
  const both = [...new Set([spellings.en[0], spellings.ru[0]])]
  return {
    title: text(both.join(' · '), both.toReversed().join(' · ')),
    sort: null,
    about: 'keyword' in meaning ? keywordHelp(meaning.keyword) : builtInHelp(meaning.builtIn),
    source: null,
  }
}
