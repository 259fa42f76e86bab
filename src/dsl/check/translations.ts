import type { IToken } from 'chevrotain'
import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { inEachLanguage, LANGUAGES, type Language, type Localised } from '../../messages/text'
import { reportClash } from '../add-ons/clashes'
import { findBuiltIn } from '../built-ins'
import type { RuleLayer } from '../layers'
import { KEYWORDS } from '../syntax/keywords'
import { tokenize } from '../syntax/lexer'
import type { Written } from '../syntax/tree'
import type { Checker } from './checker'
import type { DeclarationOf } from './declaration'

/** A quoted text in pieces: plain words, and the `{blanks}` between them. `{count|step|steps}` has `forms`. */
export type TextPiece = string | (Written & { forms?: string[] })

const PIECE = /\\(.)|\{([^{}]*)\}|([{}])|[^\\{}]+|\\/g

/** What a quoted text says, taking any blank in it for plain words. */
export const plainText = ({ text }: Written): string => text.replace(/\\(["{}\\])/g, '$1')

export function piecesOfText(checker: Checker, { text, at }: Written): TextPiece[] {
  if (!/[\\{}]/.test(text)) return text === '' ? [] : [text]
  const pieces: TextPiece[] = []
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
    else if (blank?.includes('|')) {
      const [number = '', ...forms] = blank.split('|')
      pieces.push({ text: number, at: { ...place, end: place.start + number.length }, forms })
    } else if (blank !== undefined) pieces.push({ text: blank, at: place })
    else {
      const words = escaped !== undefined && /["{}\\]/.test(escaped) ? escaped : whole
      pieces.push(typeof pieces.at(-1) === 'string' ? `${pieces.pop() as string}${words}` : words)
    }
  }
  return pieces
}

/** The same for a blank in either language. */
function keyOfBlank(checker: Checker, { text, at }: Written): string {
  const keyOf = ({ image, tokenType: { name } }: IToken): string => {
    const word = checker.nameOf(image, at)
    const keyword = word === image && name in KEYWORDS ? name.replace('among', 'of') : word
    return findBuiltIn(word)?.id ?? keyword
  }
  return tokenize(text, at).tokens.map(keyOf).join(' ')
}

/** Which of a text's blanks one in its translation stands for; -1 if none. */
export function placeOfBlank(checker: Checker, blank: Written, blanks: Written[]): number {
  checker.allowance.scan(blanks.length)
  const place = blanks.findIndex(({ text }) => text === blank.text)
  if (place >= 0) return place
  checker.allowance.spend(blanks.length)
  const key = keyOfBlank(checker, blank)
  return blanks.findIndex((other) => keyOfBlank(checker, other) === key)
}

/** The words of a text without its blanks. */
const skeletonOf = ({ text }: Written): string => text.replace(/\{[^{}]*\}/g, '{}')

export const languageOf = (checker: Checker, name: Written): Language | undefined =>
  checker.find(new Map(LANGUAGES.map((language) => [language, language])), name, nameMessages.language)

type Entry = DeclarationOf<'translation'>['translations'][number]

/** A ruleset's texts in each language. A translation is found by the original's exact words; a later layer's wins. */
export class Translations {
  private readonly tables = new Map<Language, Map<string, Entry>>()
  /** The layers that translate into each language. Only they are told of what they have missed. */
  private readonly translators = inEachLanguage(() => new Set<RuleLayer>())
  private readonly met = new Set<string>()
  /** The entries of each table by their right sides. */
  private readonly reversed = inEachLanguage(() => new Map<string, Entry[]>())

  constructor(private readonly checker: Checker) {}

  add(declaration: DeclarationOf<'translation'>): void {
    const { checker } = this
    const { name, translations, at } = declaration
    const [language, layer] = [languageOf(checker, name), checker.layerOf(at)]
    if (!language) return
    if (language === layer.language && language === checker.layers[0]!.language) {
      // Aliases alone make sense in any language.
      if (translations.length > 0) checker.report(name.at, messages.ownLanguage(language))
      return
    }
    const table = this.tables.get(language) ?? new Map<string, Entry>()
    this.tables.set(language, table)
    if (language !== layer.language) this.translators[language].add(layer)
    for (const entry of translations) {
      const { original, translated } = entry
      const earlier = table.get(original.text)
      if (earlier && checker.layerOf(earlier.original.at) === layer)
        checker.report(original.at, messages.translatedTwice)
      else if (earlier && earlier.translated.text !== translated.text)
        reportClash(checker, 'translation', original, earlier.original.at)
      table.set(original.text, entry)
      const alike = this.reversed[language]
      if (!alike.get(skeletonOf(translated))?.push(entry)) alike.set(skeletonOf(translated), [entry])
    }
  }

  /** An add-on's text is looked up even in its own language, since it may be a copy of its game's. */
  entryFor(quoted: Written, language: Language): Entry | undefined {
    const layer = this.checker.layerOf(quoted.at)
    if (layer.addOn === null && language === layer.language) return undefined
    const entry = this.tables.get(language)?.get(quoted.text)
    return entry ?? (layer.addOn === null ? undefined : this.backFrom(quoted, language))
  }

  /** A copy of a rule may have been made in the other language, and then its texts lead back to their originals. */
  private backFrom(quoted: Written, language: Language): Entry | undefined {
    const { checker } = this
    const blanksOf = (text: Written): Written[] =>
      piecesOfText(checker, text).filter((piece) => typeof piece !== 'string')
    const entry = this.reversed[language === 'en' ? 'ru' : 'en']
      .get(skeletonOf(quoted))
      ?.find(({ original }) => blanksOf(original).every((blank) => placeOfBlank(checker, blank, blanksOf(quoted)) >= 0))
    return entry && { original: quoted, translated: entry.original }
  }

  /** A text that need not be translated. */
  optional(quoted: Written): Localised {
    this.met.add(quoted.text)
    return this.peek(quoted)
  }

  /** As `label` gives it, but with nothing checked or counted as used. */
  peek(quoted: Written): Localised {
    return inEachLanguage((language) => plainText(this.entryFor(quoted, language)?.translated ?? quoted))
  }

  pieces(quoted: Written): Record<Language | 'original', TextPiece[]> {
    const original = piecesOfText(this.checker, quoted)
    const firstMet = !this.met.has(quoted.text)
    this.met.add(quoted.text)
    const translated = inEachLanguage((language) => {
      const entry = this.entryFor(quoted, language)
      const missed = !entry && firstMet && this.translators[language].has(this.checker.layerOf(quoted.at))
      if (missed && original.some((piece) => typeof piece === 'string' && /\p{L}/u.test(piece)))
        this.checker.report(quoted.at, messages.untranslated(language), 'warning')
      return entry ? piecesOfText(this.checker, entry.translated) : original
    })
    return Object.assign(translated, { original })
  }

  /** A text that can have no blanks. */
  label(quoted: Written): Localised {
    const pieces = this.pieces(quoted)
    const blank = pieces.original.concat(pieces.en, pieces.ru).find((piece) => typeof piece !== 'string')
    if (blank) this.checker.report(blank.at, messages.blankInLabel)
    return inEachLanguage((language) => pieces[language].filter((piece) => typeof piece === 'string').join(''))
  }

  /** A text as a menu shows it, before its blanks can be filled. */
  outline(quoted: Written): Localised {
    const pieces = this.pieces(quoted)
    return inEachLanguage((language) =>
      pieces[language].map((piece) => (typeof piece === 'string' ? piece : '…')).join(''),
    )
  }

  reportUnused(): void {
    for (const table of this.tables.values())
      for (const { original } of table.values())
        if (!this.met.has(original.text) && this.checker.isInLastLayer(original.at))
          this.checker.report(original.at, messages.unusedTranslation, 'warning')
  }
}
