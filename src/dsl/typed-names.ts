import { fold } from '../messages/suggestion'
import type { Named, Ruleset } from './ruleset'

/** A name without what people and spreadsheets vary: case, spacing, underscores, hyphens, commas and marks at the end. */
export function plainName(typed: string): string {
  const folded = fold(typed.normalize('NFKC')).replace(/\p{Cf}/gu, '')
  // A hyphen that starts a word is a minus, and stays: “Guard -2” is not “Guard 2”.
  const words = folded.replace(/(?:[\s_,]|(?<=\S)-|-(?!\S))+/g, ' ')
  return words.replace(/^[ *]+|(?<![ .:*?])[ .:*?]+$/g, '') || folded.trim()
}

/** An action's id without that of whatever brings it: `bite`, of `wolf.bite`. */
export const shortName = (id: string): string => id.replace(/^.*\./, '')

export type Titled = Pick<Named, 'id' | 'label'>

/** All that may be typed for a part of the rules: its id, its title in each language, and its aliases. */
export const namesOf = ({ aliases, translatedNames }: Ruleset, { id, label }: Titled): string[] => [
  id,
  ...Object.values(label),
  ...(aliases.get(id) ?? []),
  ...(translatedNames.has(id) ? [translatedNames.get(id)!] : []),
]

/** How little of a name will do: only the whole of it, some of its words, or those with the last unfinished. */
export type Reach = 'whole' | 'words' | 'beginnings'

/** The one set of rules for finding something by a typed name. */
export class NameSearch<Thing> {
  private plain: string[][] | undefined

  constructor(
    private readonly things: readonly Thing[],
    private readonly namesOf: (thing: Thing) => string[],
    private readonly idOf: (thing: Thing) => string | null = () => null,
  ) {}

  /** Those that fit best. More than one means that the name is ambiguous. */
  find(typed: string, reach: Reach = 'whole'): Thing[] {
    for (const fits of this.tests(typed, reach)) {
      const found = this.things.filter(fits)
      if (found.length > 0) return found
    }
    return []
  }

  /** From the strictest to the loosest. */
  private *tests(typed: string, reach: Reach): Generator<(thing: Thing, index: number) => boolean> {
    yield (thing) => this.idOf(thing) === typed
    const wanted = plainName(typed)
    if (wanted === '') return
    const plain = (this.plain ??= this.things.map((thing) => this.namesOf(thing).map(plainName)))
    // Of names that differ only in what is ignored, one can still be picked by typing it exactly.
    yield (thing, index) => plain[index]!.includes(wanted) && this.namesOf(thing).includes(typed)
    yield (thing, index) => plain[index]!.includes(wanted) && this.namesOf(thing).map(fold).includes(fold(typed.trim()))
    yield (_, index) => plain[index]!.includes(wanted)
    if (reach !== 'whole') yield (_, index) => plain[index]!.some((name) => ` ${name} `.includes(` ${wanted} `))
    if (reach === 'beginnings') yield (_, index) => plain[index]!.some((name) => ` ${name}`.includes(` ${wanted}`))
  }
}

/** The parts of the rules that a typed name fits best. */
export const partsNamed = <Part extends Titled>(ruleset: Ruleset, parts: Iterable<Part>, typed: string): Part[] =>
  new NameSearch(
    [...parts],
    (part) => namesOf(ruleset, part),
    ({ id }) => id,
  ).find(typed)
