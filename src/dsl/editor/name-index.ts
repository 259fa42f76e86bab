import { keyOf } from '../add-ons/identity'
import { builtInOf, type BuiltIn } from '../built-ins'
import type { ParsedLayer } from '../check/checker'
import { clauseOf } from '../check/clauses'
import type { Candidate, NameNotes, NameSort } from '../check/name-notes'
import { isOnlyAName } from '../check/shared-inputs'
import type { Place } from '../problem'
import type { Spellings } from '../spellings'
import { writtenAt } from '../syntax/tree'
import type { Written, WrittenDeclaration } from '../syntax/tree'

/** A place where a name is given its meaning. */
export interface Definition {
  name: string
  sort: NameSort
  at: Place
  title: Written | null
  about: Written | null
  isHeading: boolean
  /** The earlier layer's part that an add-on has put this one in the place of. */
  replaces: Definition | null
}

export type Referent = { definition: Definition } | { builtIn: BuiltIn }

/** A name as it stands in a file. A blank of a translation means one thing for each place where its original is. */
export interface Mention {
  name: Written
  referents: Referent[]
}

/** What the checker holds for a name is often made from something else that it holds. */
interface Derived {
  label?: unknown
  origin?: unknown
  declaration?: unknown
  name?: unknown
}

const isWritten = (thing: object): thing is Written => 'text' in thing && 'at' in thing

const WORD = /[\p{L}_][\p{L}\d_]*/gu

const wordsIn = (blank: Written): Written[] =>
  [...blank.text.matchAll(WORD)].map(({ 0: word, index }) => writtenAt(blank.at, index, word))

/** Where every name is given and used. The headings are read off the trees; the checker tells all the rest. */
export class NameIndex implements NameNotes {
  /** What would fit at `probe`; null unless the checker has come to it. */
  offered: Candidate[] | null = null
  private readonly defined = new Map<number, Definition>()
  private readonly byName = new Map<string, Definition[]>()
  private readonly used = new Map<number, { name: Written; things: Set<unknown> }>()
  private readonly namesOfThings = new Map<unknown, Written>()
  private readonly files = new Map<string, { text: string; offset: number; addOn: string | null }>()
  /** The latest definition of each part, as the layers are gone through. */
  private readonly parts = new Map<string, Definition>()

  constructor(
    layers: ParsedLayer[],
    readonly spellings: Spellings,
    private readonly probe: Written | null = null,
  ) {
    let offset = 0
    for (const { addOn, files } of layers) {
      for (const { name, text } of files) {
        this.files.set(name, { text, offset, addOn })
        offset += text.length + 1
      }
      const all = files.flatMap(({ declarations }) => declarations)
      for (const declaration of all) if (!declaration.verb) this.addHeading(declaration, null)
      for (const declaration of all) if (declaration.verb) this.addHeading(declaration, null)
    }
  }

  define(name: Written, sort: NameSort, thing: unknown, title: Written | null = null): void {
    const key = this.keyAt(name.at)
    const first = this.namesOfThings.get(thing) ?? name
    this.namesOfThings.set(thing, first)
    if (this.keyAt(first.at) !== key) this.use(name, thing)
    else if (!this.defined.has(key) && !this.used.has(key)) this.add(name, sort, { title })
  }

  bind(thing: object, name: Written): void {
    this.namesOfThings.set(thing, name)
  }

  use(name: Written, thing: unknown): void {
    const written = this.asWritten(name)
    if (!written) return
    const key = this.keyAt(written.at)
    if (!this.used.get(key)?.things.add(thing)) this.used.set(key, { name: written, things: new Set([thing]) })
  }

  offer({ text, at }: Written, candidates: () => Iterable<Candidate>): void {
    if (text === this.probe?.text && this.keyAt(at) === this.keyAt(this.probe.at)) this.offered ??= [...candidates()]
  }

  echo(copy: Written, original: Written): void {
    if (this.keyAt(copy.at) === this.keyAt(original.at)) return
    const originals = wordsIn(original)
    wordsIn(copy).forEach((word, position) => {
      for (const thing of this.thingsAt(originals[position])) this.use(word, thing)
    })
  }

  /** With those that an add-on has done away with. */
  definitions(): Definition[] {
    return [...this.defined.values()]
  }

  /** The latest heading of this name, or else the latest member of a choice or the like. */
  likeliest(name: string): Definition | undefined {
    const isShared = ({ sort }: Definition): boolean => !['local', 'parameter', 'cast'].includes(sort)
    const all = this.byName.get(name) ?? []
    return all.findLast(({ isHeading }) => isHeading) ?? all.findLast(isShared)
  }

  /** Every name in the files that stands for something, those being defined among them. */
  mentions(): Mention[] {
    const names = [
      ...this.definitions().map(({ name, at }) => ({ text: name, at })),
      ...[...this.used.values()].map(({ name }) => name),
    ]
    return names.map((name) => ({ name, referents: this.referentsAt(name.at) })).filter(({ referents }) => referents[0])
  }

  referentsAt(at: Pick<Place, 'file' | 'start'>): Referent[] {
    const key = this.keyAt(at)
    const [definition, use] = [this.defined.get(key), this.used.get(key)]
    if (definition || !use) return definition ? [{ definition }] : []
    const found = [...use.things].flatMap((thing) => this.referentOf(thing, use.name.text) ?? [])
    const identity = (referent: Referent): unknown =>
      'definition' in referent ? referent.definition : referent.builtIn.id
    return [...new Map(found.map((referent) => [identity(referent), referent])).values()]
  }

  referentOf(thing: unknown, spelling: string): Referent | null {
    const name = this.nameOf(thing)
    if (name) return this.referentsAt(name.at)[0] ?? null
    const builtIn = builtInOf(thing, spelling)
    return builtIn && { builtIn }
  }

  /** A place's offset in all the files, laid end to end. */
  private keyAt({ file, start }: Pick<Place, 'file' | 'start'>): number {
    return (this.files.get(file)?.offset ?? -Infinity) + start
  }

  private nameOf(thing: unknown): Written | undefined {
    const known = this.namesOfThings.get(thing)
    if (known || typeof thing !== 'object' || !thing) return known
    const { label, origin, declaration, name } = thing as Derived
    return isWritten(thing) ? thing : (this.namesOfThings.get(label) ?? this.nameOf(origin ?? declaration ?? name))
  }

  private thingsAt(word: Written | undefined): Iterable<unknown> {
    if (!word) return []
    const key = this.keyAt(word.at)
    return this.defined.has(key) ? [word] : (this.used.get(key)?.things ?? [])
  }

  /** The checker also makes up names of its own, and a name may be the last word of a phrase, as in `on target`. */
  private asWritten(name: Written): Written | null {
    const { text, at } = name
    const file = this.files.get(at.file)
    const wording = file?.text.slice(at.start, at.end) ?? ''
    if (wording === text || this.spellings.nameOf(wording, file?.addOn ?? null) === text)
      return text === '' ? null : name
    return wording.replace(/^\S+\s+/, '') === text ? writtenAt(at, wording.length - text.length, text) : null
  }

  private add({ text, at }: Written, sort: NameSort, more: Partial<Definition>): Definition {
    const definition = { name: text, sort, at, title: null, about: null, isHeading: false, replaces: null, ...more }
    if (text === '') return definition
    this.defined.set(this.keyAt(at), definition)
    if (!this.byName.get(text)?.push(definition)) this.byName.set(text, [definition])
    return definition
  }

  private addPart(key: string, name: Written, sort: NameSort, more: Partial<Definition>): void {
    const earlier = this.parts.get(key)
    this.parts.set(
      key,
      this.add(name, sort, { ...more, replaces: earlier?.at.file === name.at.file ? null : (earlier ?? null) }),
    )
  }

  private addHeading(declaration: WrittenDeclaration, holder: WrittenDeclaration | null): void {
    const { keyword, verb, name, label, parameters, members } = declaration
    if (!name || keyword === 'translation') return
    const key = holder && holder.keyword !== 'group' ? `${keyOf(holder)} ${name.text}` : keyOf(declaration)
    const beneath = this.parts.get(key)
    if (verb === 'change' || verb === 'remove') {
      if (beneath) this.use(name, { text: beneath.name, at: beneath.at })
    } else if (!holder || !isOnlyAName(declaration)) {
      const about = clauseOf(declaration, 'about')?.quoted ?? null
      this.addPart(key, name, holder?.keyword === 'kind' ? 'part' : keyword, { title: label, about, isHeading: true })
    }
    for (const parameter of parameters ?? [])
      this.addPart(`${key} ${parameter.name.text}`, parameter.name, 'parameter', {})
    for (const member of members) this.addHeading(member, declaration)
  }
}
