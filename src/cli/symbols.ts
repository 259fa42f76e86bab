import { combine, poolsOf, type Dice, type Pool } from '../dsl/dice/dice'
import { dieOfNumbers, type DieFace } from '../dsl/dice/die'
import { makePool } from '../dsl/dice/pool'

const facesOf = ({ sides }: Pool): DieFace[] => (typeof sides === 'object' ? sides.faces : [])

/** Every die of it is thrown once, and stays. */
const isPlain = (dice: Dice): boolean =>
  dice.kind === 'arithmetic'
    ? isPlain(dice.left) && isPlain(dice.right)
    : dice.kind === 'fixed' || (dice.kind === 'pool' && !dice.keep && !dice.rerolls && !dice.explodes)

/** For each symbol on a game's own dice, dice whose total is how many of it show. */
export function symbolDice(dice: Dice): Map<string, Dice> {
  const pools = isPlain(dice) ? poolsOf(dice).filter((pool) => facesOf(pool).length > 0) : []
  const counting = (symbol: string, pool: Pool): Dice =>
    makePool(
      pool.count,
      dieOfNumbers(facesOf(pool).map(({ symbols }) => symbols.filter((one) => one === symbol).length)),
    )
  return new Map(
    pools
      .flatMap((pool) => facesOf(pool).flatMap(({ symbols }) => symbols))
      .map((symbol) => [
        symbol,
        pools.map((pool) => counting(symbol, pool)).reduce((sum, more) => combine('+', sum, more)),
      ]),
  )
}
