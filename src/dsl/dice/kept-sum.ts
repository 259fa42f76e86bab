import { LIMITS } from '../limits'
import { ENTRY_COST, fromSpan, type Distribution, type Spend } from './spread'

const LOG_FACTORIALS = [0]
for (let number = 1; number <= LIMITS.dice; number++) LOG_FACTORIALS.push(LOG_FACTORIALS.at(-1)! + Math.log(number))

/** Few enough dice that a power of a chance cannot vanish before it is multiplied up. */
const FEW_DICE = 30

/** Fills `into` with the chances that 0, 1 … `many - 1` of `dice` show a face whose chance is `hit` against `miss`. */
function binomial(into: number[], many: number, dice: number, hit: number, miss: number): void {
  let chance = 1
  if (dice <= FEW_DICE) for (let die = 0; die < dice; die++) chance *= miss
  for (let hits = 0; hits < many; hits++) {
    if (miss === 0) into[hits] = 0
    else if (dice <= FEW_DICE) {
      into[hits] = chance
      chance *= ((dice - hits) * hit) / ((hits + 1) * miss)
    } else {
      const ways = LOG_FACTORIALS[dice]! - LOG_FACTORIALS[hits]! - LOG_FACTORIALS[dice - hits]!
      into[hits] = Math.exp(ways + hits * Math.log(hit) + (dice - hits) * Math.log(miss))
    }
  }
}

/** The chance of each number of hits, from none to all. */
export function hitsAmong(dice: number, hit: number, miss: number): number[] {
  const shares: number[] = []
  binomial(shares, dice + 1, dice, hit, miss)
  return miss === 0 ? shares.with(dice, 1) : shares
}

/**
 * The summed worth of the best `kept` of `count` dice, whose faces are given best first. It goes through the faces and
 * asks how many dice show each, so the work grows with the faces and the kept dice, never with the ways to throw them.
 */
export function keptSum(worths: number[], chances: number[], count: number, kept: number, spend: Spend): Distribution {
  if (kept === 0) return { values: [0], chances: [1] }
  const least = worths.reduce((a, b) => Math.min(a, b))
  const reach = worths.reduce((a, b) => Math.max(a, b)) - least
  const size = kept * reach + 1
  spend((worths.length * kept * kept * (size + ENTRY_COST)) / 6 + size * kept * ENTRY_COST)
  // By how many dice are placed so far, then by their sum.
  const sums = [[1]]
  for (let placed = 1; placed <= kept; placed++) sums.push(new Array<number>(placed * reach + 1).fill(0))
  // Summed from the worst face up, so that a tiny tail is not a difference of large numbers.
  const worse = chances.slice()
  for (let face = chances.length - 1, tail = 0; face >= 0; tail += chances[face--]!) worse[face] = tail
  const shares: number[] = []
  for (let face = 0; face < worths.length; face++) {
    const left = chances[face]! + worse[face]!
    const [hit, miss, worth] = [chances[face]! / left, worse[face]! / left, worths[face]! - least]
    for (let placed = kept - 1; placed >= 0; placed--) {
      const from = sums[placed]!
      const wanted = kept - placed
      binomial(shares, wanted, count - placed, hit, miss)
      shares[wanted] = enoughHits(shares, wanted, count - placed, hit, miss)
      for (let sum = 0; sum < from.length; sum++) {
        const chance = from[sum]!
        if (chance === 0) continue
        for (let hits = 1; hits <= wanted; hits++) sums[placed + hits]![sum + hits * worth]! += chance * shares[hits]!
        from[sum] = chance * shares[0]!
      }
    }
  }
  return fromSpan(kept * least, sums[kept]!)
}

/** The chance of `wanted` hits or more, given those of fewer. A small one is summed, as taking the rest from 1 would lose it. */
function enoughHits(shares: number[], wanted: number, dice: number, hit: number, miss: number): number {
  let fewer = 0
  for (let hits = 0; hits < wanted; hits++) fewer += shares[hits]!
  if (fewer < 0.99) return 1 - fewer
  let enough = 0
  for (let hits = wanted - 1, chance = shares[hits]!; hits < dice; hits++) {
    chance *= ((dice - hits) * hit) / ((hits + 1) * miss)
    enough += chance
  }
  return enough
}
