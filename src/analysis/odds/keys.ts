import type { Value } from '../../dsl/value'

/** The same text for equal data. Of a result's check and of its row in the tally, the names are enough. */
export const spell = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) =>
    value instanceof Map ? [...value] : key === 'check' || key === 'row' ? (value as { label: unknown }).label : value,
  )

/** A table whose keys are sequences, followed one part at a time. */
export class Trie<Entry> {
  entry: Entry | undefined
  private branches: Map<unknown, Trie<Entry>> | undefined
  /** Neighbouring ways mostly have the same key. */
  private lastKey: unknown
  private lastBranch: Trie<Entry> | undefined

  at(key: unknown): Trie<Entry> {
    if (this.lastBranch && key === this.lastKey) return this.lastBranch
    let branch = (this.branches ??= new Map()).get(key) as Trie<Entry> | undefined
    if (!branch) this.branches.set(key, (branch = new Trie()))
    this.lastKey = key
    return (this.lastBranch = branch)
  }
}

/** Gives equal values the same key. A slot has one type, so a spelling is never mistaken for a name. */
export class ValueKeys {
  private readonly spellings = new Map<object, string>()

  constructor(private readonly spend: (steps: number) => void) {}

  of(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value
    if ('diceCount' in value) return value.text
    let spelling = this.spellings.get(value)
    if (spelling === undefined) {
      this.spellings.set(value, (spelling = spell(value)))
      this.spend(spelling.length * 2)
    }
    return spelling
  }
}
