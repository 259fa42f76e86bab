/** The totals that can come, lowest first, and the chance of each. */
export interface Distribution {
  values: number[]
  chances: number[]
}

/** Takes a rough count of multiplications. */
export type Spend = (work: number) => void

/** A look-up in a map, or an entry in a result, costs about this many multiplications. */
export const ENTRY_COST = 40

/** From the chances of `low`, `low + 1` and so on. */
export function fromSpan(low: number, span: ArrayLike<number>): Distribution {
  const values: number[] = []
  const chances: number[] = []
  for (let index = 0; index < span.length; index++) {
    if (span[index]! <= 0) continue
    values.push(low + index)
    chances.push(span[index]!)
  }
  return { values, chances }
}

export function fromMap(byValue: ReadonlyMap<number, number>): Distribution {
  const values = [...byValue.keys()].filter((value) => byValue.get(value)! > 0).sort((a, b) => a - b)
  return { values, chances: values.map((value) => byValue.get(value)!) }
}

export const meanOf = ({ values, chances }: Distribution): number =>
  values.reduce((sum, value, index) => sum + value * chances[index]!, 0)

/** The sum of fair dice, each added with a sliding window. */
export function uniformSum(count: number, low: number, high: number, spend: Spend): Distribution {
  const sides = high - low + 1
  const size = count * (sides - 1) + 1
  spend((count * size) / 2 + size * ENTRY_COST)
  let before = new Array<number>(size).fill(0)
  let after = before.slice()
  before[0] = 1
  for (let die = 1; die <= count; die++) {
    const last = die * (sides - 1)
    let window = 0
    // Only the rising half is summed, and then mirrored: on the way down, subtraction would drown the tail in rounding.
    for (let index = 0; index <= last >> 1; index++) {
      window += index < sides ? before[index]! : before[index]! - before[index - sides]!
      after[index] = after[last - index] = window / sides
    }
    ;[before, after] = [after, before]
  }
  return fromSpan(count * low, before)
}

export function combined(
  left: Distribution,
  right: Distribution,
  operate: (left: number, right: number) => number,
  spend: Spend,
): Distribution {
  const pairs = left.values.length * right.values.length
  const ends = ({ values }: Distribution): number[] => [values[0]!, values.at(-1)!]
  const corners = ends(left).flatMap((a) => ends(right).map((b) => operate(a, b)))
  const low = Math.min(...corners)
  const size = Math.max(...corners) - low + 1
  // A product can leave wide gaps, which an array would have to hold.
  const dense = size <= 4 * pairs
  spend(dense ? 4 * pairs + size * ENTRY_COST : 4 * pairs * ENTRY_COST)
  const span = dense ? new Float64Array(size) : null
  const byValue = new Map<number, number>()
  left.values.forEach((a, i) =>
    right.values.forEach((b, j) => {
      const value = operate(a, b)
      const chance = left.chances[i]! * right.chances[j]!
      if (span) span[value - low]! += chance
      else byValue.set(value, (byValue.get(value) ?? 0) + chance)
    }),
  )
  return span ? fromSpan(low, span) : fromMap(byValue)
}

/** The sum of `count` dice, each like `die`. */
export function repeated({ values, chances }: Distribution, count: number, spend: Spend): Distribution {
  const low = values[0]!
  const reach = values.at(-1)! - low
  spend((count * count * reach * values.length) / 2 + count * reach * ENTRY_COST)
  let span = Float64Array.of(1)
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(span.length + reach)
    for (let face = 0; face < values.length; face++) {
      const [shift, chance] = [values[face]! - low, chances[face]!]
      for (let index = 0; index < span.length; index++) next[index + shift]! += span[index]! * chance
    }
    span = next
  }
  return fromSpan(count * low, span)
}
