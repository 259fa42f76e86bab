import { languageOfWord, LANGUAGES, type Language } from '../../messages/text'
import { checkLayers } from '../check/check-layers'
import type { Checker, ParsedLayer } from '../check/checker'
import type { RuleFile } from '../layers'
import { byLayer } from '../load'
import { keyOfPlace, startOfFile, type Place } from '../problem'
import { Spellings } from '../spellings'
import { placeOfToken } from '../syntax/lexer'
import { Quoted } from '../syntax/tokens'
import type { Written } from '../syntax/tree'
import { NameIndex, type Definition } from './name-index'
import { readingOf, type FileReading } from './reading'

/** What the checker made of some layers, mistakes or none. */
export interface Examined {
  /** Null if they are nested too deeply to be checked. */
  checker: Checker | null
  index: NameIndex
}

function keywordLanguage(files: RuleFile[]): Language | null {
  const letters = files.flatMap((file) =>
    readingOf(file)
      .declarations.flatMap((declaration) => [declaration, ...declaration.clauses])
      .map(({ at }) => file.text.charAt(at.start)),
  )
  const russian = letters.filter((letter) => languageOfWord(letter) === 'ru').length
  return letters.length === 0 ? null : russian * 2 > letters.length ? 'ru' : 'en'
}

const insideOf = ({ text, at }: Written): Written => ({
  text,
  at: { ...at, start: at.start + 1, column: at.column + 1 },
})

/** The left side of a translation is a copy of its original, and so are the names in its blanks. */
function echoOriginals(layers: RuleFile[][], index: NameIndex): void {
  const tables = layers.flatMap((files) =>
    LANGUAGES.map((language) => {
      const own = files.flatMap((file) => readingOf(file).declarations).filter(({ name }) => name?.text === language)
      return new Map(own.flatMap(({ translations }) => translations).map(({ original }) => [original.text, original]))
    }),
  )
  for (const file of layers.flat())
    for (const token of readingOf(file).textsWithBlanks.filter(({ tokenType }) => tokenType === Quoted)) {
      const quoted = { text: token.image.slice(1, -1), at: placeOfToken(token, startOfFile(file.name)) }
      const copies = tables.flatMap((table) => table.get(quoted.text) ?? [])
      for (const copy of copies) index.echo(insideOf(copy), insideOf(quoted))
    }
}

const firstOf = (definition: Definition): Definition =>
  definition.replaces ? firstOf(definition.replaces) : definition

/** A ruleset's files, with those beneath it if it is an add-on, as the editor's services see them. Texts are uniform. */
export class Library {
  private readonly examinedUpTo = new Map<string | undefined, Examined>()

  /** Nothing is read until something is asked. At `probe` the index notes what would fit. */
  constructor(
    readonly files: readonly RuleFile[],
    private readonly probe: Written | null = null,
  ) {}

  file(name: string): RuleFile {
    return this.files.find((file) => file.name === name)!
  }

  reading(name: string): FileReading {
    return readingOf(this.file(name))
  }

  with(name: string, text: string, probe: Written | null = null): Library {
    return new Library(
      this.files.map((file) => (file.name === name ? { ...file, text } : file)),
      probe,
    )
  }

  /** A file is checked without the add-ons above it, which may have replaced its rules. */
  examined(name: string): Examined {
    const { addOn } = this.file(name)
    if (!this.examinedUpTo.has(addOn)) this.examinedUpTo.set(addOn, this.examine(addOn ?? null))
    return this.examinedUpTo.get(addOn)!
  }

  /** Every place in every layer that names a definition, or one that it replaces or that replaces it; its own too. */
  usesOf(definition: Definition): Place[] {
    const wanted = keyOfPlace(firstOf(definition).at)
    const places = [...new Set(this.files.map(({ name }) => this.examined(name).index))]
      .flatMap((index) => index.mentions())
      .filter(({ referents }) =>
        referents.some((one) => 'definition' in one && keyOfPlace(firstOf(one.definition).at) === wanted),
      )
      .map(({ name }) => [keyOfPlace(name.at), name.at] as const)
    const position = ({ file }: Place): number => this.files.indexOf(this.file(file))
    return [...new Map(places).values()].sort((a, b) => position(a) - position(b) || a.start - b.start)
  }

  /** The language of a file's keywords; for an empty file, that of its neighbours. */
  languageOf(name: string): Language {
    const own = this.file(name)
    return keywordLanguage([own]) ?? keywordLanguage(this.files.filter(({ addOn }) => addOn === own.addOn)) ?? 'en'
  }

  private examine(top: string | null): Examined {
    const every = [...byLayer(this.files)]
    const all = every.slice(0, every.findIndex(([addOn]) => addOn === top) + 1)
    const layers = all.map(([addOn, files]): ParsedLayer => ({
      addOn,
      files: files.map((file) => ({
        ...file,
        declarations: readingOf(file).declarations,
        problems: [],
        unreadWords: new Set(),
      })),
    }))
    let index!: NameIndex
    try {
      const { checker } = checkLayers(
        layers,
        (respelt, spellings) => (index = new NameIndex(respelt, spellings, this.probe)),
      )
      echoOriginals(
        all.map(([, files]) => files),
        index,
      )
      return { checker, index }
    } catch (error) {
      if (error instanceof RangeError) return { checker: null, index: index ?? new NameIndex([], new Spellings([])) }
      throw error
    }
  }
}
