import type { Distribution } from '../../../dsl/dice/spread'

/** One column of a chart: a total, or several neighbours where there are too many to draw. */
export interface Bar {
  from: number
  to: number
  chance: number
  /** Of `from` or more, and of `to` or less. */
  atLeast: number
  atMost: number
}

/** A chart that is too wide loses the ends that together have less chance than this. */
const FAINT = 5e-4

/** At most `most` bars of equal width. Chances beyond the ends of the chart still count in `atLeast` and `atMost`. */
export function barsOf({ values, chances }: Distribution, most: number): Bar[] {
  let [first, last] = [0, values.length - 1]
  if (values[last]! - values[first]! >= most) {
    for (let tail = chances[first]!; tail < FAINT; tail += chances[first]!) first++
    for (let tail = chances[last]!; tail < FAINT; tail += chances[last]!) last--
  }
  const [low, span] = [values[first]!, values[last]! - values[first]! + 1]
  const width = Math.ceil(span / most)
  let [index, below] = [0, 0]
  while (index < first) below += chances[index++]!
  return Array.from({ length: Math.ceil(span / width) }, (_, place) => {
    const from = low + place * width
    const to = Math.min(from + width - 1, values.at(-1)!)
    const atLeast = 1 - below
    let chance = 0
    while (index < values.length && values[index]! <= to) chance += chances[index++]!
    return { from, to, chance, atLeast, atMost: (below += chance) }
  })
}
