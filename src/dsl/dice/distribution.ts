import { LIMITS } from '../limits'
import { calculate, facesOf, holds, type Dice, type Pool } from './dice'
import { keptSum } from './kept-sum'
import { combined, fromSpan, repeated, uniformSum, type Distribution, type Spend } from './spread'

/** What one die of a pool adds to the total. A die that explodes is all its throws together. */
function dieOf(pool: Pool): Distribution {
  const [low, high] = facesOf(pool)
  const { successes } = pool
  const worth = (face: number): number => (successes ? Number(holds(successes.relation, face, successes.value)) : face)
  const explosions = pool.explodes ? LIMITS.explosions : 0
  const least = successes ? 0 : low
  const chances = new Float64Array((successes ? 1 : high) * (explosions + 1) - least + 1)
  for (let bursts = 0; bursts <= explosions; bursts++) {
    const chance = (high - low + 1) ** -(bursts + 1)
    const lastFace = bursts === explosions ? high : high - 1
    for (let face = low; face <= lastFace; face++) chances[bursts * worth(high) + worth(face) - least]! += chance
  }
  return fromSpan(least, chances)
}

/** For each units digit there are ten totals, one for each tens digit, and the best or worst of several is taken. */
function percentile(extraTens: number): Distribution {
  const dice = Math.abs(extraTens) + 1
  const chances = new Float64Array(100)
  for (let total = 1; total <= 100; total++) {
    const rank = Math.floor((total - 1) / 10)
    const worse = extraTens > 0 ? 9 - rank : rank
    chances[total - 1] = (((worse + 1) / 10) ** dice - (worse / 10) ** dice) / 10
  }
  return fromSpan(1, chances)
}

function poolOf(pool: Pool, spend: Spend): Distribution {
  const { count, keep, successes } = pool
  if (pool.extraTens !== 0) return percentile(pool.extraTens)
  if (keep && keep.count < count) {
    // Dice are kept by their faces, and only then counted as successes.
    const { values, chances } = dieOf({ ...pool, successes: null })
    const worths = successes ? values.map((face) => Number(holds(successes.relation, face, successes.value))) : values
    const bestFirst = <Item>(items: Item[]): Item[] => (keep.highest ? items.toReversed() : items)
    return keptSum(bestFirst(worths), bestFirst(chances), count, keep.count, spend)
  }
  return pool.explodes || successes ? repeated(dieOf(pool), count, spend) : uniformSum(count, ...facesOf(pool), spend)
}

/** The exact chance of each total. `spend` hears of the work before it is done, and may throw to stop it. */
export function distributionOf(dice: Dice, spend: Spend = () => {}): Distribution {
  if (dice.kind === 'fixed') return { values: [dice.min], chances: [1] }
  if (dice.kind === 'pool') return poolOf(dice, spend)
  const [left, right] = [distributionOf(dice.left, spend), distributionOf(dice.right, spend)]
  return combined(left, right, (a, b) => calculate(dice.operator, a, b), spend)
}
