import type { Dice } from '../../dsl/dice/dice'
import { distributionOf } from '../../dsl/dice/distribution'
import { seededFaces } from '../../dsl/dice/random'
import { rollTotal } from '../../dsl/dice/roll'
import { fromMap, type Distribution } from '../../dsl/dice/spread'
import { Effort, unlessTooLarge } from './effort'

/** `samples` is null where the chances are exact. */
export type DiceOdds = Distribution & { samples: number | null }

const MOST_SAMPLES = 100_000
const MOST_DICE_THROWN = 3_000_000

export function oddsOfDice(dice: Dice): DiceOdds {
  const exact = unlessTooLarge(() => distributionOf(dice, new Effort().spendOnDice))
  if (exact) return { ...exact, samples: null }
  const samples = Math.min(MOST_SAMPLES, Math.floor(MOST_DICE_THROWN / dice.diceCount))
  const faces = seededFaces(0)
  const chances = new Map<number, number>()
  for (let sample = 0; sample < samples; sample++) {
    const total = rollTotal(dice, faces)
    chances.set(total, (chances.get(total) ?? 0) + 1 / samples)
  }
  return { ...fromMap(chances), samples }
}
