import { calculate, keptPlaces, keptTotal, type Dice, type Keep, type Pool } from './dice'
import { keptSum } from './kept-sum'
import { worthOfDie } from './one-die'
import { facesOf, meets } from './pool'
import { combined, ENTRY_COST, fromMap, repeated, uniformSum, type Distribution, type Spend } from './spread'

function poolOf(pool: Pool, spend: Spend): Distribution {
  const { count, sides, keep, successes } = pool
  if (keep && keep.count < count) {
    // Dice are kept by their faces, and only then counted as successes.
    const { values, chances } = worthOfDie({ ...pool, successes: null })
    const worths = successes ? values.map((face) => Number(meets(successes, face))) : values
    const bestFirst = <Item>(items: Item[]): Item[] => (keep.highest ? items.toReversed() : items)
    return keptSum(bestFirst(worths), bestFirst(chances), count, keep.count, spend)
  }
  const isUniform = typeof sides !== 'object' && !pool.explodes && !pool.rerolls && !successes && pool.extraTens === 0
  if (isUniform) return uniformSum(count, ...facesOf(pool), spend)
  return count === 1 ? worthOfDie(pool) : repeated(worthOfDie(pool), count, spend)
}

/** Takes the members one at a time, and remembers only the totals that are kept so far. */
function groupOf(members: Distribution[], keep: Keep, spend: Spend): Distribution {
  if (keep.count === 1) return members.reduce((a, b) => combined(a, b, keep.highest ? Math.max : Math.min, spend))
  let ways = new Map([['', { kept: [] as number[], chance: 1 }]])
  for (const { values, chances } of members) {
    spend(ways.size * values.length * (keep.count + 5) * ENTRY_COST)
    const next: typeof ways = new Map()
    for (const way of ways.values())
      values.forEach((value, index) => {
        const totals = [...way.kept, value]
        const kept = keptPlaces(totals, keep).map((place) => totals[place]!)
        next.set(kept.join(), { kept, chance: (next.get(kept.join())?.chance ?? 0) + way.chance * chances[index]! })
      })
    ways = next
  }
  const byTotal = new Map<number, number>()
  for (const { kept, chance } of ways.values())
    byTotal.set(keptTotal(kept, keep), (byTotal.get(keptTotal(kept, keep)) ?? 0) + chance)
  return fromMap(byTotal)
}

/** The exact chance of each total. `spend` hears of the work before it is done, and may throw to stop it. */
export function distributionOf(dice: Dice, spend: Spend = () => {}): Distribution {
  if (dice.kind === 'fixed') return { values: [dice.min], chances: [1] }
  if (dice.kind === 'pool') return poolOf(dice, spend)
  const parts = (dice.kind === 'group' ? dice.members : [dice.left, dice.right]).map((one) =>
    distributionOf(one, spend),
  )
  if (dice.kind === 'group') return groupOf(parts, dice.keep, spend)
  return combined(parts[0]!, parts[1]!, (a, b) => calculate(dice.operator, a, b), spend)
}
