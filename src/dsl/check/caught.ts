export type Key = number | string | boolean

/** The values that the rows so far have caught for certain. */
export class Caught {
  readonly members = new Set<string>()
  /** A row has a mistake in it, so what the rows miss is not known. */
  spoilt = false
  private readonly spans: [number, number][] = []

  /** The first number from `low` to `high` that no row catches. */
  gap(low: number, high: number): number | null {
    let next = low
    for (const [from, to] of [...this.spans].sort((a, b) => a[0] - b[0]))
      if (from <= next) next = Math.max(next, to + 1)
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
    this.spans.push([low, high])
    return fresh
  }
}
