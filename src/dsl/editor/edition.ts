import type { IToken } from 'chevrotain'
import { languageOfWord, type Language } from '../../messages/text'
import { findBuiltIn } from '../built-ins'
import type { Checker } from '../check/checker'
import { clauseOf } from '../check/clauses'
import { placeOfBlank } from '../check/translations'
import type { RuleFile } from '../layers'
import { uniformText } from '../load'
import { edited, startOfFile, type Place, type TextEdit } from '../problem'
import { LINE_ENDS } from '../syntax/lenient'
import { isOneOf, placeOfToken } from '../syntax/lexer'
import { parseFile } from '../syntax/parse'
import * as T from '../syntax/tokens'
import { writtenAt } from '../syntax/tree'
import type { Written, WrittenDeclaration } from '../syntax/tree'
import { builtInIn, keywordIn, type InLine } from './inflection'
import { Library } from './library'
import { isWord, keywordOf } from './reading'
import { endOf } from './spacing'

const BLANK = /\\.|\{([^{}|]*)(?=[|}])/g

const blanksIn = ({ text, at }: Written): Written[] =>
  [...text.matchAll(BLANK)].flatMap(({ 1: inner, index }) =>
    inner === undefined ? [] : writtenAt(at, index + 2, inner),
  )

const inQuotes = (text: string): string => `"${text.replace(/\\.|"/g, (sign) => (sign === '"' ? '\\"' : sign))}"`

const holds = ({ start, end }: Pick<Place, 'start' | 'end'>, offset: number): boolean => start <= offset && offset < end

function* inLines(tokens: IToken[]): Generator<InLine> {
  let start = 0
  for (const [index, token] of tokens.entries()) {
    if (isOneOf(token, LINE_ENDS)) start = index + 1
    else yield { token, before: tokens.slice(start, index), after: tokens.slice(index + 1, index + 3) }
  }
}

/** Rule text as it reads in one language: its keywords, its names and its texts. It means just what the original does. */
export class Edition {
  private readonly library: Library
  private readonly edits = new Map<string, TextEdit[]>()

  constructor(
    files: readonly RuleFile[],
    readonly language: Language,
  ) {
    this.library = new Library(files.map((file) => ({ ...file, text: uniformText(file.text) })))
  }

  /** How the last layer can spell a name. */
  spell(name: string): string {
    const { name: file, addOn } = this.library.files.at(-1)!
    return this.library.examined(file).index.spellings.spell(name, this.language, addOn ?? null)
  }

  isInUse(word: string): boolean {
    return this.library.examined(this.library.files.at(-1)!.name).index.spellings.isInUse(word)
  }

  /** The one that stands just there, perhaps in a group. */
  declarationAt({ file, start }: Place): WrittenDeclaration {
    return this.library
      .reading(file)
      .declarations.flatMap((one) => [one, ...one.members])
      .find(({ whole }) => whole.start === start)!
  }

  /** As `textAt`, moved to the left margin, and without the lines that held only a comment in the other language. */
  passage(place: Pick<Place, 'file' | 'start' | 'end'>, own: TextEdit[] = []): string {
    const { text } = this.library.file(place.file)
    const lineStart = (offset: number): number => offset && text.lastIndexOf('\n', offset - 1) + 1
    const inside = (edit: TextEdit): boolean => place.start <= edit.start && edit.end <= place.end
    const gone = this.editsWithin(place)
      .filter((edit) => edit.text === '' && text.slice(lineStart(edit.start), edit.start).trim() === '')
      .map(({ start, end }) => ({ start: Math.max(place.start, lineStart(start)), end: end + 1, text: '' }))
      .filter((edit) => !own.some((one) => one.start < edit.end && edit.start < one.end))
    const indent = /^[ \t]*/.exec(text.slice(lineStart(place.start), place.end))![0]
    return this.textAt(place, [...own.filter(inside), ...gone]).replace(new RegExp(`^${indent}`, 'gm'), '')
  }

  /** A stretch of a file, line for line, with some edits of the original made first. */
  textAt({ file, start, end }: Pick<Place, 'file' | 'start' | 'end'>, own: TextEdit[] = []): string {
    const all = this.editsWithin({ file, start, end }).filter(
      (edit) => !own.some((one) => one.start <= edit.start && edit.start < one.end),
    )
    const moved = [...all, ...own].map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }))
    return edited(this.library.file(file).text.slice(start, end), moved).replace(/[ \t]+$/gm, '')
  }

  textOf(file: string): string {
    return this.textAt({ file, start: 0, end: Infinity })
  }

  /** The words of a quoted text that has no blanks. */
  wordsAt(place: Place): string {
    return this.textAt(place).slice(1, -1).replace(/\\(.)/g, '$1')
  }

  /** A whole file of a ruleset that is now written in this language, and translated into the one that it was in. */
  file(name: string): RuleFile {
    const file = this.library.file(name)
    const turned = this.isTranslated(name)
      ? this.library.reading(name).declarations.flatMap((one) => this.turned(one))
      : []
    return { ...file, text: this.textAt({ file: name, start: 0, end: file.text.length }, turned) }
  }

  private checkerOf(file: string): Checker | null {
    return this.library.examined(file).checker
  }

  private layerOf(file: string): WrittenDeclaration[] {
    const { addOn } = this.library.file(file)
    return this.library.files.flatMap((one) => (one.addOn === addOn ? this.library.reading(one.name).declarations : []))
  }

  private isTranslated(file: string): boolean {
    return (
      this.checkerOf(file)?.layerOf(startOfFile(file)).language !== this.language &&
      this.layerOf(file).some(({ keyword, name }) => keyword === 'translation' && name?.text === this.language)
    )
  }

  private editsWithin({ file, start, end }: Pick<Place, 'file' | 'start' | 'end'>): TextEdit[] {
    const all = this.editsOf(file)
    const firstFrom = (offset: number): number => {
      let [low, high] = [0, all.length]
      while (low < high) {
        const middle = (low + high) >> 1
        if (all[middle]!.start < offset) low = middle + 1
        else high = middle
      }
      return low
    }
    return all.slice(firstFrom(start), firstFrom(end)).filter((edit) => edit.end <= end)
  }

  private editsOf(file: string): TextEdit[] {
    if (!this.edits.has(file)) {
      const { text } = this.library.file(file)
      const edits = this.checkerOf(file) ? this.findEdits(file) : []
      const mistakes = (source: string): number => parseFile(`${this.language}:${file}`, source).problems.length
      this.edits.set(file, edits.length > 0 && mistakes(edited(text, edits)) === 0 ? edits : [])
    }
    return this.edits.get(file)!
  }

  private findEdits(file: string): TextEdit[] {
    const { chunks, comments, declarations } = this.library.reading(file)
    const stated = declarations.flatMap(({ spellings, translations, clauses, members }) => [
      ...spellings.flatMap(({ name, spelling }) => [name, spelling]),
      ...translations.flatMap(({ original, translated }) => [original, translated]),
      ...clauses.flatMap((clause) => (clause.keyword === 'renamed' ? clause.names[0] : [])),
      ...members.flatMap(({ keyword, label }) => (keyword === 'page' && label) || []),
    ])
    const asStated = new Set(stated.map(({ at }) => at.start))
    const words = chunks.flatMap(({ tokens }) =>
      [...inLines(tokens)].filter(({ token }) => !asStated.has(token.startOffset)),
    )
    const foreign = this.isTranslated(file) ? comments.filter(({ image }) => this.isForeign(image)) : []
    const ranges = this.language === 'ru' ? declarations.flatMap(({ rows }) => rows) : []
    return [
      ...words.flatMap((line) => this.editOf(file, line)),
      ...foreign.map((comment) => ({ start: comment.startOffset, end: endOf(comment), text: '' })),
      ...ranges.flatMap(({ at: { start }, test, upTo }) =>
        upTo && test!.at.start === start ? { start, end: start, text: 'от ' } : [],
      ),
    ].sort((a, b) => a.start - b.start || a.end - b.end)
  }

  private isForeign(comment: string): boolean {
    const [latin, cyrillic] = [/[a-z]/gi, /[а-яё]/gi].map((letters) => comment.match(letters)?.length ?? 0)
    return (cyrillic! > latin! ? 'ru' : 'en') !== this.language
  }

  private editOf(file: string, line: InLine): TextEdit[] {
    const { token } = line
    const text =
      token.tokenType === T.Quoted ? this.quoted(file, token) : isWord(token) ? this.word(file, line) : token.image
    return text === token.image ? [] : [{ start: token.startOffset, end: endOf(token), text }]
  }

  private word(file: string, line: InLine): string {
    const { language, library } = this
    const { token } = line
    const { image } = token
    if (languageOfWord(image) === language) return image
    const { index } = library.examined(file)
    const { spellings } = index
    const addOn = library.file(file).addOn ?? null
    const [known] = index.referentsAt({ file, start: token.startOffset })
    const keyword = keywordOf(token)
    const isName = known !== undefined || library.reading(file).names.has(token)
    if (keyword && (!isName || (keyword === 'yes' && known && 'builtIn' in known)))
      return keywordIn(language, keyword, line)
    const isFree = !known && !spellings.isInUse(image)
    const builtIn = known && 'builtIn' in known ? known.builtIn : isFree ? findBuiltIn(image) : null
    if (builtIn && builtIn.sort !== 'side') {
      const spelling = builtInIn(language, builtIn, line)
      return spellings.isInUse(spelling) && spellings.nameOf(spelling, addOn) !== image ? image : spelling
    }
    if (isFree && (keyword === 'more' || keyword === 'less')) return keywordIn(language, keyword, line)
    const top = library.files.at(-1)!
    const name = spellings.nameOf(image, addOn)
    return addOn === (top.addOn ?? null) || spellings.spell(name, language, addOn) === this.spell(name)
      ? this.spell(name)
      : image
  }

  private quoted(file: string, token: IToken): string {
    const original = { text: token.image.slice(1, -1), at: placeOfToken(token, startOfFile(file)) }
    const translated = this.checkerOf(file)!.translations.entryFor(original, this.language)?.translated ?? original
    const text = this.withBlanks(translated, original)
    return text === original.text ? token.image : inQuotes(text)
  }

  /** A text whose blanks are those of `original`, as they read here. */
  private withBlanks(text: Written, original: Written): string {
    const { file } = original.at
    const blanks = blanksIn(original)
    const { text: source } = this.library.file(file)
    const inText =
      blanks.length > 0
        ? this.library.reading(file).blanks.filter(([first]) => holds(original.at, first!.startOffset))
        : []
    const edits = blanksIn(text).flatMap((blank) => {
      const at = blanks[placeOfBlank(this.checkerOf(file)!, blank, blanks)]?.at
      const tokens = at && inText.find(([first]) => holds(at, first!.startOffset))
      if (!tokens) return []
      const own = [...inLines(tokens)].flatMap((line) => (isWord(line.token) ? this.editOf(file, line) : []))
      const moved = own.map((edit) => ({ ...edit, start: edit.start - at.start, end: edit.end - at.start }))
      const start = blank.at.start - text.at.start - 1
      return { start, end: start + blank.text.length, text: edited(source.slice(at.start, at.end), moved) }
    })
    return edited(text.text, edits)
  }

  /** Makes the translation the original. */
  private turned(declaration: WrittenDeclaration): TextEdit[] {
    const { keyword, name, at } = declaration
    const other = this.language === 'en' ? 'ru' : 'en'
    if (keyword === 'ruleset')
      return (clauseOf(declaration, 'writtenIn')?.names ?? []).map((one) => ({ ...one.at, text: this.language }))
    const layer = this.layerOf(at.file)
    const tables = layer.filter((one) => one.keyword === 'translation' && one.name?.text === this.language)
    if (keyword === 'page')
      return this.swapped(
        declaration,
        tables.flatMap(({ members }) => members),
      )
    if (!tables.includes(declaration)) return []
    return [
      { ...name!.at, text: other },
      ...declaration.spellings.map(({ name: was, spelling }) => ({
        ...{ start: was.at.start, end: spelling.at.end },
        text: `${spelling.text} = ${was.text}`,
      })),
      ...this.turnedTexts(declaration, tables),
      ...declaration.members.flatMap((page) =>
        this.swapped(
          page,
          layer.filter((one) => one.keyword === 'page'),
        ),
      ),
    ]
  }

  private turnedTexts({ translations, at }: WrittenDeclaration, tables: WrittenDeclaration[]): TextEdit[] {
    const uses = new Map<string, Written>()
    for (const { name, addOn } of this.library.files)
      for (const token of addOn === this.library.file(at.file).addOn
        ? this.library.reading(name).textsWithBlanks
        : []) {
        const place = placeOfToken(token, startOfFile(name))
        if (!tables.some(({ whole }) => whole.file === name && holds(whole, place.start)))
          uses.set(token.image.slice(1, -1), { text: token.image.slice(1, -1), at: place })
      }
    const firsts = new Map<string, Written>()
    const turned = (original: Written, translated: Written): string =>
      this.withBlanks(translated, uses.get(original.text) ?? original)
    for (const { original, translated } of tables.flatMap((table) => table.translations).toReversed())
      firsts.set(turned(original, translated), original)
    return translations.map(({ original, translated }) => {
      const text = turned(original, translated)
      const blanks = blanksIn(translated)
      const keepsBlanks = blanksIn(original).every(
        (blank) => placeOfBlank(this.checkerOf(at.file)!, blank, blanks) >= 0,
      )
      // Two texts may have had one translation, and one that has dropped a blank cannot lead back.
      const back = keepsBlanks ? this.withBlanks(original, uses.get(original.text) ?? original) : text
      return {
        ...{ start: original.at.start, end: translated.at.end },
        text: firsts.get(text) === original ? `${inQuotes(text)} = ${inQuotes(back)}` : '',
      }
    })
  }

  private swapped({ name, label, whole }: WrittenDeclaration, others: WrittenDeclaration[]): TextEdit[] {
    const other = others.find((one) => this.spell(one.name!.text) === this.spell(name!.text))
    if (!other?.label || !label) return []
    const text = this.textAt({ ...other.whole, start: other.label.at.start })
    const indent = (declaration: Place): string => ' '.repeat(declaration.column - 1)
    return [
      {
        start: label.at.start,
        end: whole.end,
        text: text.replaceAll(`\n${indent(other.whole)}`, `\n${indent(whole)}`),
      },
    ]
  }
}

const editions = new WeakMap<readonly RuleFile[], Partial<Record<Language, Edition>>>()

/** Made once for each list of files. */
export function editionOf(files: readonly RuleFile[], language: Language): Edition {
  if (!editions.has(files)) editions.set(files, {})
  return (editions.get(files)![language] ??= new Edition(files, language))
}
