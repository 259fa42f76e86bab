import { poolsOf } from '../../dsl/dice/dice'
import { showsWords } from '../../dsl/dice/pool'
import type { PostedLine } from '../../dsl/dice/posted-line'
import type { Ruleset } from '../../dsl/ruleset'

/** Whether a line's total means nothing: each of its dice stands for one of the game's dice that show only symbols. */
export function countsForNothing(ruleset: Ruleset, { dice, faces }: PostedLine): boolean {
  const sizes = [...ruleset.dice.values()]
    .filter(({ die }) => die.shows === 'symbols' && die.faces.every(({ worth }) => worth === 0))
    .map(({ die }) => die.faces.length)
  return faces !== null && poolsOf(dice).every((pool) => showsWords(pool) || sizes.includes(pool.sides as number))
}
