/** Lists of `width` numbers, each with its chance, of which equal ones are merged. They lie flat: there are very many. */
export class States {
  size = 0
  /** Each state's parts, and then its chance. */
  private numbers: Float64Array = new Float64Array(256)
  private spare: Float64Array = new Float64Array(256)
  /** An open hash table of places, counted from 1. */
  private table = new Int32Array(16)

  constructor(private readonly width: number) {}

  /** `parts` may be changed afterwards. */
  add(parts: number[], chance: number): void {
    const { width } = this
    const cell = this.cellOf(parts)
    const place = this.table[cell]!
    if (place > 0) return void (this.numbers[place * (width + 1) - 1]! += chance)
    const from = this.size * (width + 1)
    if (from + width >= this.numbers.length) {
      const larger = new Float64Array(4 * (from + width))
      larger.set(this.numbers)
      this.numbers = larger
    }
    for (let part = 0; part < width; part++) this.numbers[from + part] = parts[part]!
    this.numbers[from + width] = chance
    this.table[cell] = ++this.size
    if (this.size * 2 < this.table.length) return
    this.table = new Int32Array(this.table.length * 4)
    this.visit(this.numbers, this.size, (old, _, place) => (this.table[this.cellOf(old)] = place + 1))
  }

  /** Takes them all out. `visit` may change what it is given but not keep it, and may add new ones. */
  drain(visit: (parts: number[], chance: number) => void): void {
    const { numbers, size } = this
    this.numbers = this.spare
    this.spare = numbers
    this.size = 0
    this.table.fill(0)
    this.visit(numbers, size, visit)
  }

  /** Changes each in place. */
  change(change: (parts: number[]) => void): void {
    this.drain((parts, chance) => {
      change(parts)
      this.add(parts, chance)
    })
  }

  private visit(
    numbers: Float64Array,
    size: number,
    visit: (parts: number[], chance: number, place: number) => void,
  ): void {
    const { width } = this
    const one = Array.from(numbers.subarray(0, width))
    for (let place = 0, from = 0; place < size; place++, from += width + 1) {
      for (let part = 0; part < width; part++) one[part] = numbers[from + part]!
      visit(one, numbers[from + width]!, place)
    }
  }

  /** Where a state is in the table, or belongs. */
  private cellOf(parts: number[]): number {
    const { numbers, table, width } = this
    let hash = 0
    for (let part = 0; part < width; part++) hash = Math.imul(hash ^ (hash >>> 15) ^ parts[part]!, 0x9e3779b1)
    for (let cell = hash ^ (hash >>> 15); ; cell++) {
      const place = table[(cell &= table.length - 1)]!
      if (place === 0) return cell
      let part = 0
      while (part < width && numbers[(place - 1) * (width + 1) + part] === parts[part]) part++
      if (part === width) return cell
    }
  }
}
