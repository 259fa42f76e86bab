import type { Dice } from '../../dsl/dice/dice'
import type { Value } from '../../dsl/value'

/** Equal data gives equal text. A result points to its check and to its row in the tally; only their labels are written. */
export const serialise = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value
    if (value instanceof Map || value instanceof Set) return [...(value as Iterable<unknown>)]
    return key === 'check' || key === 'row'
      ? (value as { label: unknown }).label
      : 'diceCount' in value
        ? (value as Dice).text
        : value
  })

/** A table whose keys are sequences, followed one part at a time. */
export class Trie<Entry> {
  entry: Entry | undefined
  private branches: Map<unknown, Trie<Entry>> | undefined
  /** The last look-up, since the next is usually for the same key. */
  private lastKey: unknown
  private lastBranch: Trie<Entry> | undefined

  at(key: unknown): Trie<Entry> {
    if (this.lastBranch && key === this.lastKey) return this.lastBranch
    // Most have only one branch, which then needs no table.
    if (this.lastBranch) this.branches ??= new Map<unknown, Trie<Entry>>().set(this.lastKey, this.lastBranch)
    let branch = this.branches?.get(key)
    if (!branch) {
      branch = new Trie()
      this.branches?.set(key, branch)
    }
    this.lastKey = key
    return (this.lastBranch = branch)
  }
}

/** Gives equal values the same key. An object's key is a string, which cannot clash with a string value: a slot holds one type. */
export class ValueKeys {
  private readonly serialisations = new Map<object, string>()

  constructor(private readonly spend: (steps: number) => void) {}

  of(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value
    if ('diceCount' in value) return value.text
    let serialised = this.serialisations.get(value)
    if (serialised === undefined) {
      this.serialisations.set(value, (serialised = serialise(value)))
      this.spend(serialised.length * 2)
    }
    return serialised
  }
}
