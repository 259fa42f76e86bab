export type Key = number | string | boolean

/** The values that the rows so far have caught for certain. */
export class Caught {
  readonly members = new Set<string>()
  /** A row has a mistake in it, so what the rows miss is not known. */
  broken = false
  /** In order, and with a gap between any two. */
  private readonly spans: [number, number][] = []

  /** The index of the first span that ends at `value` or later. */
  private reaching(value: number): number {
    let [low, high] = [0, this.spans.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.spans[middle]![1] < value) low = middle + 1
      else high = middle
    }
    return low
  }

  /** The first number from `low` to `high` that no row catches. */
  gap(low: number, high: number): number | null {
    const span = this.spans[this.reaching(low)]
    const next = span && span[0] <= low ? span[1] + 1 : low
    return next <= high ? next : null
  }

  /** False if earlier rows leave it nothing. */
  add(low: Key, high: Key): boolean {
    if (typeof low !== 'number' || typeof high !== 'number') {
      const isNew = !this.members.has(`${low}`)
      this.members.add(`${low}`)
      return isNew
    }
    const fresh = this.gap(low, high) !== null
    const first = this.reaching(low - 1)
    let end = first
    while (end < this.spans.length && this.spans[end]![0] <= high + 1) end++
    const joined = this.spans.slice(first, end)
    this.spans.splice(first, joined.length, [
      Math.min(low, joined[0]?.[0] ?? low),
      Math.max(high, joined.at(-1)?.[1] ?? high),
    ])
    return fresh
  }
}
