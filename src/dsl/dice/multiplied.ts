import { combine, fixed, type Dice } from './dice'
import { diceOfPool } from './pool'

/** So many times as many dice, with the plain numbers as they were: twice `1d6+2` is `2d6+2`. */
export function multiplied(dice: Dice, times: number): Dice {
  if (dice.kind === 'fixed' || times === 1) return dice
  if (dice.kind === 'arithmetic')
    return combine(dice.operator, multiplied(dice.left, times), multiplied(dice.right, times))
  if (times <= 0) return fixed(0)
  if (dice.kind === 'pool' && !dice.keep && dice.extraTens === 0)
    return diceOfPool({ ...dice, count: dice.count * times })
  // Dice of which only some are kept are thrown apart.
  let sum: Dice = dice
  for (let copies = 1; copies < times; copies++) sum = combine('+', sum, dice)
  return sum
}
