import * as T from '../syntax/tokens'
import type { Language } from '../../messages/text'
import type { Checker } from '../check/checker'
import type { RuleFile } from '../layers'
import { checkLayers } from '../check/check'
import { byLayer, parseLayers } from '../load'
import { isOneOf } from '../syntax/lexer'
import type { NameNotes } from '../check/name-index'
import type { Local } from '../check/scope'
import type { Written } from '../syntax/tree'
import type { Type } from '../types'
import { definitionsIn, type Definition } from './definitions'
import { outlineOf, type Outline, type SourceLine } from './outline'

interface Read {
  outline: Outline
  definitions: Definition[]
}

/** Only the file that was typed in is read again, so long as the others are given as the same objects. */
const readFiles = new WeakMap<RuleFile, Read>()

function read(file: RuleFile): Read {
  if (!readFiles.has(file)) {
    const outline = outlineOf(file.name, file.text)
    readFiles.set(file, { outline, definitions: definitionsIn(outline) })
  }
  return readFiles.get(file)!
}

/** The `replace`, `change` or `remove` before a heading. */
export const verbOf = ({ declares, tokens }: SourceLine): string | null =>
  declares?.index === 1 ? tokens[0]!.tokenType.name : null

export const isHeading = ({ line, token }: Definition): boolean =>
  line.declares !== null && line.tokens[line.declares.index + 1] === token

const isWithin = (line: SourceLine | undefined, headings: Set<SourceLine>): boolean =>
  line !== undefined && (headings.has(line) || isWithin(line.inside?.head, headings))

/** Leaves out what an add-on has replaced or removed, and the headings that only point at another. */
function inForce(all: Definition[]): Definition[] {
  const current = new Map<string, SourceLine>()
  const gone = new Set<SourceLine>()
  const pointers = new Set<Definition>()
  for (const definition of all.filter((each) => isHeading(each) && !each.sight && each.sort !== 'part')) {
    const [key, verb] = [`${definition.sort} ${definition.name}`, verbOf(definition.line)]
    if (current.has(key) && (verb === 'replace' || verb === 'remove')) gone.add(current.get(key)!)
    if (verb === 'change' || verb === 'remove') pointers.add(definition)
    else current.set(key, definition.line)
  }
  return all.filter((each) => each.sight !== null || !(pointers.has(each) || isWithin(each.line, gone)))
}

interface Index {
  everDefined: Definition[]
  definitions: Definition[]
  byName: Map<string, Definition[]>
}

function indexOf(files: readonly RuleFile[]): Index {
  const everDefined = files.flatMap((file) => read(file).definitions)
  const definitions = inForce(everDefined)
  const byName = new Map<string, Definition[]>()
  for (const definition of definitions)
    if (!byName.get(definition.name)?.push(definition)) byName.set(definition.name, [definition])
  return { everDefined, definitions, byName }
}

export const languageOfWord = (word: string): Language => (/[\u0400-\u04FF]/.test(word) ? 'ru' : 'en')

function keywordLanguage(outlines: Outline[]): Language | null {
  const keywords = outlines
    .flatMap(({ lines }) => lines.map(({ tokens }) => tokens[0]!))
    .filter((token) => isOneOf(token, [T.DeclarationWord, T.ClauseWord]))
  const russian = keywords.filter(({ image }) => languageOfWord(image) === 'ru').length
  return keywords.length === 0 ? null : russian * 2 > keywords.length ? 'ru' : 'en'
}

/** A ruleset's files, with those beneath it if it is an add-on, as the editor's services see them. Texts are uniform. */
export class Library {
  readonly locals: { name: Written; type: Type }[] = []
  private readonly notes: NameNotes = {
    define: (name, sort, thing) => sort === 'local' && this.locals.push({ name, type: (thing as Local).type }),
    bind: () => undefined,
    use: () => undefined,
    offer: () => undefined,
    echo: () => undefined,
  }
  private indexed: Index | null = null
  private examined: Checker | null = null

  /** Nothing is read until something is asked. */
  constructor(readonly files: readonly RuleFile[]) {}

  /** In the order of the layers, with those that an add-on has done away with. */
  get everDefined(): Definition[] {
    return this.index.everDefined
  }

  get definitions(): Definition[] {
    return this.index.definitions
  }

  private get index(): Index {
    return (this.indexed ??= indexOf(this.files))
  }

  /** Types and translations come from here. It is slow beside the rest, so highlighting does without it. */
  get checker(): Checker {
    return (this.examined ??= checkLayers(parseLayers(byLayer(this.files)), this.notes).checker)
  }

  file(name: string): RuleFile {
    return this.files.find((file) => file.name === name)!
  }

  outline(name: string): Outline {
    return read(this.file(name)).outline
  }

  named(name: string): Definition[] {
    return this.index.byName.get(name) ?? []
  }

  with(name: string, text: string): Library {
    return new Library(this.files.map((file) => (file.name === name ? { ...file, text } : file)))
  }

  /** The same names, with the types of a library that differs from this one only in a line. */
  typedAs({ checker, locals }: Library): Library {
    return Object.assign(new Library(this.files), { examined: checker, locals })
  }

  /** The language of a file's keywords; for an empty file, that of its neighbours. */
  languageOf(name: string): Language {
    const neighbours = this.files.filter(({ addOn }) => addOn === this.file(name).addOn)
    return (
      keywordLanguage([this.outline(name)]) ?? keywordLanguage(neighbours.map((file) => read(file).outline)) ?? 'en'
    )
  }
}
