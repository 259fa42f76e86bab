import type { Spend } from '../../../dsl/dice/spread'

/** One way for a die to fall: what it gives each part of a state. */
export interface DieMove {
  parts: number[]
  chance: number
}

export interface PoolMoves {
  count: number
  moves: DieMove[]
}

/** Goes through lists of numbers, each with its chance. `visit` must not keep the list. */
export type EachState = (visit: (parts: number[], chance: number) => void) => void

/** Beyond this a grid is mostly empty cells, and a table of the states that occur is quicker. */
const MOST_CELLS = 10_000

const product = (numbers: number[]): number => numbers.reduce((all, number) => all * number, 1)

/**
 * Adds up what the dice give each part, in a grid with a cell for every set of sums, so that a move is one step for a
 * whole row of cells. A sum stops at its cap; the capped ones pick the row. Null where the grid would be too large.
 */
export function sumsOf(pools: PoolMoves[], caps: number[], spend: Spend): EachState | null {
  if (caps.some((cap) => cap < 0) || pools.some(({ moves }) => moves.length > MOST_CELLS)) return null
  const least = pools.map(({ moves }) =>
    caps.map((cap, part) => (cap < Infinity ? 0 : Math.min(...moves.map(({ parts }) => parts[part]!)))),
  )
  const raised = pools.map(({ moves }, pool) =>
    moves.map(({ parts }) => parts.map((input, part) => input - least[pool]![part]!)),
  )
  const overPools = (each: (pool: number) => number): number =>
    pools.reduce((sum, { count }, pool) => sum + count * each(pool), 0)
  const sizes = caps.map(
    (cap, part) =>
      1 +
      Math.min(
        cap,
        overPools((pool) => Math.max(...raised[pool]!.map((parts) => parts[part]!))),
      ),
  )
  const cells = product(sizes)
  if (cells > MOST_CELLS || raised.flat(2).some((input) => input < 0 || !Number.isInteger(input))) return null

  const isCapped = (part: number): boolean => caps[part]! < Infinity
  const order = [...caps.keys()].sort((a, b) => Number(isCapped(a)) - Number(isCapped(b)))
  const strides = caps.map((_, part) => product(order.slice(0, order.indexOf(part)).map((one) => sizes[one]!)))
  const sumIn = (cell: number, part: number): number => Math.floor(cell / strides[part]!) % sizes[part]!
  const cellAfter = (cell: number, parts: number[]): number =>
    parts.reduce((to, input, part) => to + Math.min(caps[part]!, sumIn(cell, part) + input) * strides[part]!, 0)
  const rowLength = product(sizes.filter((_, part) => !isCapped(part)))

  let [grid, next] = [new Float64Array(cells), new Float64Array(cells)]
  grid[0] = 1
  let used = 1
  pools.forEach(({ count, moves }, pool) => {
    const rows = Array.from({ length: cells / rowLength }, (_, row) => row * rowLength)
    const ends = rows.map((row) => raised[pool]!.map((parts) => cellAfter(row, parts)))
    const longest = Math.max(...ends[0]!.map((end) => end % rowLength))
    for (let die = 0; die < count; die++, used += longest) {
      spend(cells + rows.length * moves.length * (used + 10))
      next.fill(0)
      for (let row = 0; row < rows.length; row++)
        for (let move = 0; move < moves.length; move++) {
          const [from, to, { chance }] = [rows[row]!, ends[row]![move]!, moves[move]!]
          for (let cell = 0; cell < used; cell++) next[to + cell]! += grid[from + cell]! * chance
        }
      ;[grid, next] = [next, grid]
    }
  })

  const lowest = caps.map((_, part) => overPools((pool) => least[pool]![part]!))
  return (visit) => {
    const sums = [...lowest]
    for (let cell = 0; cell < cells; cell++) {
      if (grid[cell] === 0) continue
      for (let part = 0; part < sums.length; part++) sums[part] = lowest[part]! + sumIn(cell, part)
      visit(sums, grid[cell]!)
    }
  }
}
