import { diceMessages as messages } from '../../messages/dice'
import { refuse } from '../../messages/outcome'
import { LIMITS } from '../limits'
import type { Arithmetic, DiceMarkName, Relation } from '../syntax/tree'

/** Like dice thrown together. */
export interface Pool {
  kind: 'pool'
  count: number
  /** Fudge dice show −1, 0 or 1. */
  sides: number | 'fudge'
  explodes: boolean
  keep: { highest: boolean; count: number } | null
  /** Counts the faces that meet this, instead of adding them. */
  successes: { relation: Relation; value: number } | null
  /** Extra tens dice on a d100: bonus above 0, penalty below. */
  extraTens: number
}

/** A dice expression that has not been rolled. `text` is its one spelling, which reads back as the same dice. */
export type Dice = { text: string; diceCount: number; min: number; max: number } & (
  { kind: 'fixed' } | Pool | { kind: 'arithmetic'; operator: Arithmetic; left: Dice; right: Dice }
)

/** What is lost on a pass and on a failure, and the like: `1/1d4`. */
export interface Pair {
  first: Dice
  second: Dice
}

export interface DiceMark {
  mark: DiceMarkName
  relation: Relation | null
  amount: number | null
}

/** Whole-number arithmetic, the same for dice and for rules: `/` rounds down. */
export function calculate(operator: Arithmetic, left: number, right: number): number {
  if (operator === '/' && right === 0) refuse(messages.byZero)
  const result =
    operator === '+'
      ? left + right
      : operator === '-'
        ? left - right
        : operator === '*'
          ? left * right
          : Math.floor(left / right)
  return withinLimit(result) + 0 // turns −0 into 0
}

export const withinLimit = (value: number): number =>
  Math.abs(value) <= LIMITS.number ? value : refuse(messages.hugeNumber(LIMITS.number))

export function holds(relation: Relation, left: number, right: number): boolean {
  switch (relation) {
    case '<':
      return left < right
    case '<=':
      return left <= right
    case '>':
      return left > right
    case '>=':
      return left >= right
    case 'is':
      return left === right
    case 'is not':
      return left !== right
  }
}

export const fixed = (value: number): Dice => ({
  kind: 'fixed',
  text: `${withinLimit(value)}`,
  diceCount: 0,
  min: value,
  max: value,
})

export const facesOf = ({ sides }: Pick<Pool, 'sides'>): [number, number] => (sides === 'fudge' ? [-1, 1] : [1, sides])

function applyMark(pool: Pool, { mark, relation, amount }: DiceMark): void {
  const count = amount ?? 1
  if (mark === '!') {
    if (pool.explodes) refuse(messages.doubleExplosion)
    if (pool.sides === 'fudge' || pool.sides === 1) refuse(messages.cannotExplode)
    pool.explodes = true
  } else if (mark === 'cs') {
    if (relation === null || amount === null || pool.successes) refuse(messages.successTest)
    pool.successes = { relation, value: amount }
  } else if (mark === 'b' || mark === 'p') {
    if (pool.count !== 1 || pool.sides !== 100) refuse(messages.tensOnlyOnD100)
    pool.extraTens += mark === 'b' ? count : -count
  } else {
    if (pool.keep || count < 0) refuse(messages.oneKeep)
    const kept = mark[0] === 'k' ? Math.min(count, pool.count) : Math.max(0, pool.count - count)
    pool.keep = { highest: mark === 'kh' || mark === 'dl', count: kept }
  }
}

function formatPool({ count, sides, explodes, keep, successes, extraTens }: Pool): string {
  const tens = extraTens === 0 ? '' : `${extraTens > 0 ? 'b' : 'p'}${Math.abs(extraTens)}`
  const kept = keep ? `${keep.highest ? 'kh' : 'kl'}${keep.count}` : ''
  const relation = successes?.relation === 'is' ? '=' : successes?.relation === 'is not' ? '!=' : successes?.relation
  const test = successes ? `cs${relation}${successes.value < 0 ? `(${successes.value})` : successes.value}` : ''
  return `${count === 1 && sides === 100 ? '' : count}d${sides === 'fudge' ? 'F' : sides}${explodes ? '!' : ''}${kept}${test}${tens}`
}

/** The least and the most that one die of a pool adds to its total. */
export function boundsOfDie(pool: Pool): [number, number] {
  const [low, high] = facesOf(pool)
  const throws = pool.explodes ? LIMITS.explosions + 1 : 1
  if (!pool.successes) return [low, high * throws]
  const { relation, value } = pool.successes
  const meets = (face: number): boolean => holds(relation, face, value)
  const telling = [low, low + 1, value - 1, value, value + 1, high].filter((face) => face >= low && face <= high)
  const best = meets(high) ? throws : Number(telling.some(meets))
  return [Number(telling.every(meets)), best]
}

export function makePool(count: number, sides: number | 'fudge', marks: readonly DiceMark[]): Dice {
  if (count < 0) refuse(messages.negativeCount(count))
  if (sides !== 'fudge' && (sides < 1 || sides > LIMITS.sides)) refuse(messages.sides(sides, LIMITS.sides))
  const pool: Pool = { kind: 'pool', count, sides, explodes: false, keep: null, successes: null, extraTens: 0 }
  for (const mark of marks) applyMark(pool, mark)
  if (pool.extraTens !== 0 && (pool.explodes || pool.keep || pool.successes)) refuse(messages.tensOnlyOnD100)
  if (pool.explodes && pool.keep && pool.successes) refuse(messages.threeMarks)
  const diceCount = count + Math.abs(pool.extraTens)
  if (diceCount > LIMITS.dice) refuse(messages.tooManyDice(LIMITS.dice))
  const [low, high] = boundsOfDie(pool)
  const kept = pool.keep?.count ?? count
  const { explodes, keep, successes, extraTens } = pool
  const [min, max] = [low * kept + 0, high * kept]
  // Listed, not spread: that is several times as quick, and a forecast makes millions.
  return {
    kind: 'pool',
    count,
    sides,
    explodes,
    keep,
    successes,
    extraTens,
    text: formatPool(pool),
    diceCount,
    min,
    max,
  }
}

const isSum = (dice: Dice): boolean => dice.kind === 'arithmetic' && '+-'.includes(dice.operator)

export function combine(operator: Arithmetic, left: Dice, right: Dice): Dice {
  if (operator === '/' && right.diceCount > 0) refuse(messages.byDice)
  const diceCount = left.diceCount + right.diceCount
  if (diceCount === 0) return fixed(calculate(operator, left.min, right.min))
  if (diceCount > LIMITS.dice) refuse(messages.tooManyDice(LIMITS.dice))
  const adds = operator === '+' || operator === '-'
  if (adds && right.diceCount === 0 && right.min <= 0)
    return right.min === 0 ? left : combine(operator === '+' ? '-' : '+', left, fixed(-right.min))
  const corners = [
    calculate(operator, left.min, right.min),
    calculate(operator, left.min, right.max),
    calculate(operator, left.max, right.min),
    calculate(operator, left.max, right.max),
  ]
  const leftText = !adds && isSum(left) ? `(${left.text})` : left.text
  const rightText = (adds ? isSum(right) : right.kind === 'arithmetic') ? `(${right.text})` : right.text
  const text = `${leftText}${operator}${rightText}`
  if (text.length > LIMITS.signsInLine * 10) refuse(messages.tooManyDice(LIMITS.dice))
  return {
    kind: 'arithmetic',
    operator,
    left,
    right,
    text,
    diceCount,
    min: Math.min(...corners),
    max: Math.max(...corners),
  }
}

const formatHalf = ({ text }: Dice): string => (text.includes('/') ? `(${text})` : text)

export const formatPair = ({ first, second }: Pair): string => `${formatHalf(first)}/${formatHalf(second)}`
