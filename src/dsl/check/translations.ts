import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { inEachLanguage, LANGUAGES, type Language, type Text } from '../../messages/text'
import type { Declaration, Written } from '../syntax/tree'
import type { Checker } from './checker'

/** A quoted text in pieces: plain words, and the `{blanks}` between them. */
export type Piece = string | Written

const PIECE = /\\(.)|\{([^{}]*)\}|([{}])|[^\\{}]+|\\/g

function split(checker: Checker, { text, at }: Written): Piece[] {
  const pieces: Piece[] = []
  for (const match of text.matchAll(PIECE)) {
    const [whole, escaped, blank, stray] = match
    // One for the opening quote, one for the brace.
    const inside = match.index + 2
    const place = {
      ...at,
      column: at.column + inside,
      start: at.start + inside,
      end: at.start + inside + whole.length - 2,
    }
    if (stray) checker.report({ ...place, column: place.column - 1 }, messages.strayBrace)
    else if (blank !== undefined) pieces.push({ text: blank, at: place })
    else {
      const words = escaped !== undefined && /["{}\\]/.test(escaped) ? escaped : whole
      pieces.push(typeof pieces.at(-1) === 'string' ? `${pieces.pop() as string}${words}` : words)
    }
  }
  return pieces
}

export const languageOf = (checker: Checker, name: Written): Language | undefined =>
  checker.find(new Map(LANGUAGES.map((language) => [language, language])), name, nameMessages.language)

/** A ruleset's texts in each language. A translation is found by the original's exact words. */
export class Translations {
  private readonly tables = new Map<Language, Map<string, { original: Written; translated: Written }>>()
  private readonly met = new Set<string>()

  constructor(private readonly checker: Checker) {}

  add({ name, translations }: Declaration): void {
    const language = languageOf(this.checker, name!)
    if (!language) return
    if (language === this.checker.ruleset.language) {
      // Aliases alone make sense in any language.
      if (translations.length > 0) this.checker.report(name!.at, messages.ownLanguage(language))
      return
    }
    const table = this.tables.get(language) ?? new Map<string, (typeof translations)[number]>()
    this.tables.set(language, table)
    for (const entry of translations) {
      if (table.has(entry.original.text)) this.checker.report(entry.original.at, messages.translatedTwice)
      table.set(entry.original.text, entry)
    }
  }

  pieces(quoted: Written): Record<Language, Piece[]> {
    const original = split(this.checker, quoted)
    const hasWords = original.some((piece) => typeof piece === 'string' && /\p{L}/u.test(piece))
    const firstMet = !this.met.has(quoted.text)
    this.met.add(quoted.text)
    return inEachLanguage((language) => {
      const table = this.tables.get(language)
      const entry = table?.get(quoted.text)
      if (table && !entry && hasWords && firstMet)
        this.checker.report(quoted.at, messages.untranslated(language), 'warning')
      return entry ? split(this.checker, entry.translated) : original
    })
  }

  /** A text that can have no blanks. */
  label(quoted: Written): Text {
    const pieces = this.pieces(quoted)
    const blank = Object.values(pieces)
      .flat()
      .find((piece) => typeof piece !== 'string')
    if (blank) this.checker.report(blank.at, messages.blankInLabel)
    return inEachLanguage((language) => pieces[language].filter((piece) => typeof piece === 'string').join(''))
  }

  /** A text as a menu shows it, before its blanks can be filled. */
  outline(quoted: Written): Text {
    const pieces = this.pieces(quoted)
    return inEachLanguage((language) =>
      pieces[language].map((piece) => (typeof piece === 'string' ? piece : '…')).join(''),
    )
  }

  reportUnused(): void {
    for (const table of this.tables.values())
      for (const { original } of table.values())
        if (!this.met.has(original.text)) this.checker.report(original.at, messages.unusedTranslation, 'warning')
  }
}
