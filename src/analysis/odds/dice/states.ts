/** Lists of `width` numbers, each with its chance, of which equal ones are merged. They lie flat: there are very many. */
export class States {
  private parts: number[] = []
  private chances: number[] = []
  /** An open hash table of places, counted from 1. */
  private table = new Int32Array(16)

  constructor(private readonly width: number) {}

  get size(): number {
    return this.chances.length
  }

  /** `parts` may be changed afterwards. */
  add(parts: number[], chance: number): void {
    const cell = this.cellOf(parts, 0)
    const place = this.table[cell]!
    if (place > 0) return void (this.chances[place - 1]! += chance)
    for (let part = 0; part < this.width; part++) this.parts.push(parts[part]!)
    this.table[cell] = this.chances.push(chance)
    if (this.size * 2 < this.table.length) return
    this.table = new Int32Array(this.table.length * 4)
    for (let old = 0; old < this.size; old++) this.table[this.cellOf(this.parts, old * this.width)] = old + 1
  }

  /** Takes them all out. `visit` may change what it is given but not keep it, and may add new ones. */
  drain(visit: (parts: number[], chance: number) => void): void {
    const { parts, chances, width } = this
    const one = parts.slice(0, width)
    this.parts = []
    this.chances = []
    this.table.fill(0)
    for (let place = 0; place < chances.length; place++) {
      for (let part = 0; part < width; part++) one[part] = parts[place * width + part]!
      visit(one, chances[place]!)
    }
  }

  /** Changes each in place. */
  change(change: (parts: number[]) => void): void {
    this.drain((parts, chance) => {
      change(parts)
      this.add(parts, chance)
    })
  }

  /** Where the state that starts at `from` is, or belongs. */
  private cellOf(source: number[], from: number): number {
    const { parts, table, width } = this
    let hash = 0
    for (let part = 0; part < width; part++) hash = Math.imul(hash ^ (hash >>> 15) ^ source[from + part]!, 0x9e3779b1)
    for (let cell = hash ^ (hash >>> 15); ; cell++) {
      const place = table[(cell &= table.length - 1)]!
      if (place === 0) return cell
      let part = 0
      while (part < width && parts[(place - 1) * width + part] === source[from + part]) part++
      if (part === width) return cell
    }
  }
}
