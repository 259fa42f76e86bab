import { diceMessages as messages } from '../../messages/dice'
import { accepted, refused, type Outcome } from '../../messages/outcome'
import { LIMITS } from '../limits'
import { boundsOfDie, calculate, type Dice, type Pool } from './dice'
import { rollWithFaces, type Rolled } from './roll'

/** Past this many pairs of values, only the ends of a roll's range are checked. */
const MOST_WORK = 2_000_000

const span = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, index) => low + index)

function pairwise(
  left: number[] | null,
  right: number[] | null,
  join: (a: number, b: number) => number,
): number[] | null {
  if (!left || !right || left.length * right.length > MOST_WORK) return null
  const totals = new Set<number>()
  for (const a of left) for (const b of right) totals.add(join(a, b))
  return [...totals]
}

function totalsOfPool(pool: Pool & Dice): number[] | null {
  if (pool.max - pool.min > MOST_WORK / 10) return null
  const kept = pool.keep?.count ?? pool.count
  // Only exploding dice leave gaps, and only a lone one or two-sided ones: a die never stops on its top face.
  if (!pool.explodes || pool.successes || pool.sides === 'fudge' || kept > 50) return span(pool.min, pool.max)
  const sides = pool.sides
  const one = span(...boundsOfDie(pool)).filter((sum) => sum % sides !== 0 || sum === sides * (LIMITS.explosions + 1))
  let totals: number[] | null = [0]
  for (let die = 0; die < kept; die++) totals = pairwise(totals, one, (a, b) => a + b)
  return totals
}

function totalsOf(dice: Dice): number[] | null {
  if (dice.kind === 'fixed') return [dice.min]
  if (dice.kind === 'pool') return totalsOfPool(dice)
  return pairwise(totalsOf(dice.left), totalsOf(dice.right), (a, b) => calculate(dice.operator, a, b))
}

/** The roll with this total, if the dice can show it. */
export function rollWithTotal(dice: Dice, total: number): Outcome<Rolled> {
  if (total < dice.min || total > dice.max) return refused(messages.outOfRange(dice.text, total, dice.min, dice.max))
  if (totalsOf(dice)?.includes(total) === false) return refused(messages.impossibleTotal(dice.text, total))
  return accepted({ total, thrown: [] })
}

/** Whole numbers with commas or spaces between them. */
export function readNumbers(typed: string): Outcome<number[]> {
  const words = typed.split(/[\s,;]+/).filter(Boolean)
  const wrong = words.find((word) => !/^[-−+]?\d{1,15}$/.test(word))
  if (wrong !== undefined) return refused(messages.notWhole(wrong))
  return accepted(words.map((word) => Number(word.replace('−', '-')) + 0))
}

/** What somebody rolled with real dice: one number is the total, several are the faces. */
export function readTypedRoll(dice: Dice, typed: string): Outcome<Rolled> {
  const numbers = readNumbers(typed)
  if (!numbers.ok) return numbers
  const [only, ...more] = numbers.value
  if (only === undefined) return refused(messages.typeARoll(dice.text))
  return more.length === 0 ? rollWithTotal(dice, only) : rollWithFaces(dice, numbers.value)
}
