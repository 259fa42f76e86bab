import { spellingMessages as messages } from '../messages/spellings'
import { languageOfWord, LANGUAGES, type Language } from '../messages/text'
import { findBuiltIn } from './built-ins'
import type { ParsedLayer } from './check/checker'
import { errorAt, type Problem } from './problem'
import { allSpellingsOf, isReserved, KEYWORDS } from './syntax/keywords'
import { namesIn, withNames } from './syntax/names-in'
import type { Written, WrittenDeclaration } from './syntax/tree'

/** From each other way to spell a name, to the name. */
type Dictionary = Map<string, string>

/** A row such as `10 or more` has these for names. */
const ROW_ENDS = [KEYWORDS.more, KEYWORDS.less].flatMap((entry) => allSpellingsOf(entry))

/** Those of a game that declares none. */
const USUAL_SIDES = Object.entries({ отряд: 'party', противники: 'foes' })

/** A word that the language itself gives a meaning wherever a name may stand. */
export const isTaken = (word: string): boolean =>
  isReserved(word) || ROW_ENDS.includes(word) || findBuiltIn(word) !== null

/** A title as a name: “Full lives” is `full_lives`. */
export const nameFrom = (title: string): string => (title.toLowerCase().match(/[a-z\d\u0400-\u04FF]+/g) ?? []).join('_')

const declarationsOf = ({ files }: ParsedLayer): WrittenDeclaration[] => files.flatMap((file) => file.declarations)

const withGroupMembers = (declaration: WrittenDeclaration): WrittenDeclaration[] =>
  declaration.keyword === 'group' ? [declaration, ...declaration.members] : [declaration]

/**
 * The other ways to spell names: in the other language, and as they were before being renamed. Trees are respelt
 * before they are checked, so nothing later meets any but the name as it was declared.
 */
export class Spellings {
  readonly problems: Problem[] = []
  /** What the translations call each name. */
  readonly translated = new Map<string, string>()
  /** From a former name to the present one. */
  readonly renamed: Dictionary = new Map()
  /** Names made of translated titles. They hold only where no rule gives that word a meaning of its own. */
  private readonly fromTitles: Dictionary = new Map()
  private readonly byLayer = new Map<string | null, Dictionary>()
  /** From a translated title of an example to its own. */
  private readonly exampleTitles: Dictionary = new Map()

  constructor(private readonly layers: ParsedLayer[]) {
    const hasSides = layers
      .slice(0, 1)
      .flatMap(declarationsOf)
      .some(({ keyword }) => keyword === 'side')
    let beneath: Dictionary = new Map(hasSides ? [] : USUAL_SIDES.filter(([word]) => !this.isGivenIn(layers, word)))
    for (const [word, name] of beneath) this.translated.set(name, word)
    for (const layer of layers) this.byLayer.set(layer.addOn, (beneath = this.dictionaryOf(layer, beneath)))
    this.readTitles(layers.flatMap(declarationsOf))
  }

  /** The name that a word stands for in a layer. */
  nameOf(word: string, addOn: string | null): string {
    return this.byLayer.get(addOn)?.get(word) ?? this.fromTitles.get(word) ?? word
  }

  /** How a layer can spell a name in a language; the name itself if there is no other way. */
  spell(name: string, language: Language, addOn: string | null): string {
    const other = this.translated.get(name)
    const fits = other !== undefined && languageOfWord(other) === language && this.nameOf(other, addOn) === name
    return fits && languageOfWord(name) !== language ? other : name
  }

  /** Whether a word means anything, in any layer. */
  isInUse(word: string): boolean {
    return [...this.byLayer.values()].some((dictionary) => dictionary.has(word)) || this.isGivenIn(this.layers, word)
  }

  respelt(): ParsedLayer[] {
    return this.layers.map(({ addOn, files }) => ({
      addOn,
      files: files.map((file) => {
        const isPlain = [...namesIn(file.declarations).all].every((word) => this.nameOf(word, addOn) === word)
        if (isPlain && addOn === null) return file
        return { ...file, declarations: file.declarations.map((one) => this.respell(one, addOn, isPlain)) }
      }),
    }))
  }

  respell(declaration: WrittenDeclaration, addOn: string | null, isPlain = false): WrittenDeclaration {
    const { keyword, verb, label } = declaration
    const title = keyword === 'example' && verb && label && this.exampleTitles.get(label.text)
    const titled = title ? { ...declaration, label: { ...label, text: title } } : declaration
    if (isPlain) return titled
    const { all, given } = namesIn(declaration)
    return withNames(titled, (word) => {
      const name = this.nameOf(word, addOn)
      // A rule that names a value of its own so, and uses the other spelling too, means two things.
      return given.has(word) && all.has(name) && declaration.statements.length > 0 ? word : name
    })
  }

  private isGivenIn(layers: ParsedLayer[], word: string): boolean {
    return layers.some(({ files }) => files.some(({ declarations }) => namesIn(declarations).given.has(word)))
  }

  private dictionaryOf(layer: ParsedLayer, beneath: Dictionary): Dictionary {
    const dictionary = new Map(beneath)
    const declarations = declarationsOf(layer)
    // A part that a layer adds keeps its name, whatever that spelt before.
    for (const { name } of declarations.filter(({ verb }) => !verb).flatMap(withGroupMembers))
      dictionary.delete(name?.text ?? '')
    for (const clause of declarations.flatMap(({ keyword, clauses }) => (keyword === 'ruleset' ? clauses : [])))
      if (clause.keyword === 'renamed') {
        const [was, is] = clause.names.map(({ text }) => text) as [string, string]
        this.renamed.set(was, is)
        if (!this.isGivenIn([layer], was) && !isTaken(was)) dictionary.set(was, is)
      }
    const sofar = this.layers.slice(0, this.layers.indexOf(layer) + 1)
    for (const { name, spelling } of declarations.flatMap(({ spellings }) => spellings))
      this.add(dictionary, sofar, name, spelling)
    return dictionary
  }

  private add(dictionary: Dictionary, sofar: ParsedLayer[], written: Written, { text, at }: Written): void {
    const name = dictionary.get(written.text) ?? written.text
    const rival = dictionary.get(text) ?? (this.isGivenIn(sofar, text) ? text : name)
    const builtIn = findBuiltIn(text)
    const isUnusedSide = builtIn?.sort === 'side' && !USUAL_SIDES.some(([word]) => dictionary.get(word) === text)
    const isHarmless = builtIn && (builtIn.id === findBuiltIn(name)?.id || builtIn.sort === 'unit' || isUnusedSide)
    if (!this.isGivenIn(sofar, name))
      this.problems.push({ ...errorAt(written.at, messages.noSuchName(name)), severity: 'warning' })
    else if (isTaken(text) && !isHarmless) this.problems.push(errorAt(at, messages.languagesOwn(text)))
    else if (rival !== name) this.problems.push(errorAt(at, messages.spellsAnother(text, rival)))
    else {
      dictionary.set(text, name)
      const plain = text.replaceAll('ё', 'е')
      if (!dictionary.has(plain) && !isTaken(plain) && !this.isGivenIn(sofar, plain)) dictionary.set(plain, name)
      this.translated.set(name, text)
    }
  }

  private readTitles(declarations: WrittenDeclaration[]): void {
    const entries = declarations.flatMap(({ name, translations }) =>
      LANGUAGES.some((language) => language === name?.text) ? translations : [],
    )
    const titles = new Map(entries.map(({ original, translated }) => [original.text, translated.text]))
    const own = new Set(
      declarations.flatMap(({ keyword, verb, label }) => (keyword === 'example' && !verb ? label?.text : [])),
    )
    const meanings = new Map<string, string | null>()
    for (const { keyword, name, label } of declarations.flatMap((one) => [one, ...one.members])) {
      const title = label && titles.get(label.text)
      if (title && keyword === 'example' && !own.has(title)) this.exampleTitles.set(title, label.text)
      if (!title || !name) continue
      const word = nameFrom(title)
      meanings.set(word, (meanings.has(word) ? meanings.get(word) : name.text) === name.text ? name.text : null)
    }
    for (const [word, name] of meanings)
      if (name !== null && !isTaken(word) && !this.isInUse(word)) this.fromTitles.set(word, name)
  }
}
