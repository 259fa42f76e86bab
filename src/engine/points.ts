import type { Price } from '../dsl/ruleset'
import type { Play } from './play'
import { baseOf, clamp } from './stats'
import { ownSkillOf } from './world'

export interface Spending {
  budget: number
  spent: number
  /** The stats that stand outside the range that can be bought. */
  outOfRange: string[]
}

export const priceOf = ({ ruleset }: Play, id: string): Price | undefined =>
  ruleset.points?.prices.get(ownSkillOf(id)?.group ?? id)

/** What a sheet costs: each step of a stat from where it starts, each trait and each item. Null where nothing is bought. */
export function spendingOf(play: Play, who: string): Spending | null {
  const { points, stats, groups } = play.ruleset
  if (!points || (points.shown && !play.call(points.shown, [who]))) return null
  const { values, marks, items } = play.draft.character(who)
  const spending: Spending = { budget: play.call(points.budget, [who]) as number, spent: 0, outOfRange: [] }
  for (const id of new Set([...stats.keys(), ...values.keys()])) {
    const price = priceOf(play, id)
    if (!price) continue
    const formula = stats.get(id)?.formula
    const start = formula
      ? (play.call(formula, [who]) as number)
      : (groups.get(ownSkillOf(id)?.group ?? '')?.ownSkills ?? 0)
    const value = baseOf(play, who, id)
    spending.spent += (value - start) * price.cost
    if (clamp(value, [price.min, price.max]) !== value) spending.outOfRange.push(id)
  }
  const owned = [
    ...[...marks.values()].map(({ id }) => id),
    ...[...items.values()].flatMap(({ definition }) => definition ?? []),
  ]
  for (const id of owned) spending.spent += points.prices.get(id)?.cost ?? 0
  return spending
}
