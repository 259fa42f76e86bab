import { keywordHelp } from '../../messages/keyword-help'
import { builtInHelp, sortName } from '../../messages/name-help'
import { inEachLanguage, text, type Localised } from '../../messages/text'
import { KEYWORDS, spellingsOf } from '../syntax/keywords'
import type { Written } from '../syntax/tree'
import { spellingsIn } from '../built-ins'
import type { Library } from './library'
import type { Meaning } from './meaning'
import type { Definition } from './name-index'

/** What a word is, for somebody who is no programmer. In `about`, backticks mark samples of rule text. */
export interface Description {
  /** A name's title; for a keyword or a built-in name, how each language spells it. */
  title: Localised | null
  sort: Localised | null
  about: Localised | null
  /** The line that defines it, and the comment above that. */
  source: string | null
}

/** A quoted text in each language, as the rules around a file have it. */
export const translated = (library: Library, file: string, quoted: Written | null): Localised | null =>
  (quoted && library.examined(file).checker?.translations.outline(quoted)) ?? null

function sourceOf(library: Library, { at, isHeading }: Definition): string {
  const { text } = library.file(at.file)
  const start = text.lastIndexOf('\n', at.start) + 1
  const end = text.indexOf('\n', at.end)
  const own = text
    .slice(start, end < 0 ? undefined : end)
    .trim()
    .replace(/\s*\{$/, '')
  const above = text.slice(0, start).split('\n').slice(0, -1)
  const comments = above.slice(above.findLastIndex((line) => !line.trimStart().startsWith('#')) + 1)
  return [...(isHeading ? comments.map((line) => line.trim()) : []), own].join('\n')
}

export function describe(library: Library, file: string, meaning: Meaning): Description {
  if ('definition' in meaning) {
    const { definition } = meaning
    return {
      title: translated(library, file, definition.title),
      sort: sortName(definition.sort),
      about: translated(library, file, definition.about),
      source: sourceOf(library, definition),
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
