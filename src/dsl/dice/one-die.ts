import { LRUCache } from 'lru-cache'
import { LIMITS } from '../limits'
import type { Pool } from './dice'
import { countsEachThrow, meets, worthsOf } from './pool'
import { ENTRY_COST, fromMap, fromSpan, type Distribution, type Spend } from './spread'

/** For each units digit there are ten totals, one for each tens digit, and the best or worst of several is taken. */
function percentile(extraTens: number): number[] {
  const dice = Math.abs(extraTens) + 1
  return Array.from({ length: 100 }, (_, below) => {
    const rank = Math.floor(below / 10)
    const worse = extraTens > 0 ? 9 - rank : rank
    return (((worse + 1) / 10) ** dice - (worse / 10) ** dice) / 10
  })
}

/** The chance of each of `worthsOf` on a die's first throw, once any reroll has replaced it. */
function firstThrow(pool: Pool): number[] {
  const { rerolls, extraTens } = pool
  if (extraTens !== 0) return percentile(extraTens)
  const faces = worthsOf(pool)
  if (!rerolls) return faces.map(() => 1 / faces.length)
  const again = faces.filter((face) => meets(rerolls, face)).length
  return faces.map((face) => {
    const stands = Number(!meets(rerolls, face))
    return rerolls.once ? (stands + again / faces.length) / faces.length : stands / (faces.length - again)
  })
}

/** Follows one die through its explosions. `join` takes what it has come to so far, and its next throw. */
export function throughExplosions<Sofar>(
  pool: Pool,
  start: Sofar,
  join: (sofar: Sofar, face: number) => Sofar,
  spend: Spend = () => {},
): Map<Sofar, number> {
  const [faces, first] = [worthsOf(pool), firstThrow(pool)]
  const ended = new Map<Sofar, number>()
  let going = new Map([[start, 1]])
  for (let bursts = 0; going.size > 0; bursts++) {
    const from = bursts < LIMITS.explosions ? (pool.explodes?.from ?? Infinity) : Infinity
    const next = new Map<Sofar, number>()
    spend(going.size * faces.length * ENTRY_COST)
    for (const [sofar, chance] of going)
      faces.forEach((face, place) => {
        const share = chance * (bursts === 0 ? first[place]! : 1 / faces.length)
        const [into, key] = [face >= from ? next : ended, join(sofar, face)]
        if (share > 0) into.set(key, (into.get(key) ?? 0) + share)
      })
    going = next
  }
  return ended
}

/** A die's throws together. */
const sumOfDie = (pool: Pool): Distribution => fromMap(throughExplosions(pool, 0, (sum, face) => sum + face))

const remembered = new LRUCache<string, Distribution>({ max: 100 })

function workOutWorth(pool: Pool): Distribution {
  const { successes } = pool
  if (!successes) return sumOfDie(pool)
  if (countsEachThrow(pool))
    return fromMap(throughExplosions(pool, 0, (count, face) => count + Number(meets(successes, face))))
  const { values, chances } = sumOfDie(pool)
  const counted = [0, 0]
  values.forEach((sum, index) => (counted[Number(meets(successes, sum))]! += chances[index]!))
  return fromSpan(0, counted)
}

/** What one die of a pool adds to the total. */
export function worthOfDie(pool: Pool): Distribution {
  const { sides, explodes, rerolls, successes, extraTens } = pool
  if (typeof sides === 'object') return workOutWorth(pool)
  const key = JSON.stringify([sides, explodes, rerolls, successes, extraTens])
  if (!remembered.has(key)) remembered.set(key, workOutWorth(pool))
  return remembered.get(key)!
}
