import { diceMessages as messages } from '../../messages/dice'
import { refuse } from '../../messages/outcome'
import { LIMITS } from '../limits'
import type { Arithmetic, DiceMarkName, Relation } from '../syntax/tree'
import type { Die } from './die'

export interface FaceTest {
  relation: Relation
  value: number
}

/** Like dice thrown together. */
export interface Pool {
  kind: 'pool'
  count: number
  /** Fudge dice show −1, 0 or 1. */
  sides: number | 'fudge' | Die
  /** A face of `from` or more is thrown again. When successes are counted, each throw is a die unless it `adds`. */
  explodes: { from: number; adds: boolean } | null
  /** A first throw that meets this is replaced: `once`, or until it does not. */
  rerolls: (FaceTest & { once: boolean }) | null
  keep: Keep | null
  /** Counts the faces that meet this, instead of adding them. */
  successes: FaceTest | null
  /** Extra tens dice on a d100: bonus above 0, penalty below. */
  extraTens: number
  /** Tells these dice from the others of a roll. */
  colour: string | null
}

export interface Keep {
  highest: boolean
  count: number
}

/** A dice expression that has not been rolled. `text` is its one spelling, which reads back as the same dice. */
export type Dice = { text: string; diceCount: number; min: number; max: number } & (
  | { kind: 'fixed' }
  | Pool
  | { kind: 'arithmetic'; operator: Arithmetic; left: Dice; right: Dice }
  /** The best or worst totals among unlike dice. */
  | { kind: 'group'; members: Dice[]; keep: Keep }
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

/** From left to right. */
export function poolsOf(dice: Dice): (Pool & Dice)[] {
  if (dice.kind === 'arithmetic') return [...poolsOf(dice.left), ...poolsOf(dice.right)]
  return dice.kind === 'group' ? dice.members.flatMap(poolsOf) : dice.kind === 'pool' ? [dice] : []
}

/** The places of those that are kept. Of equals, the earlier is. */
export function keptPlaces(totals: number[], { highest, count }: Keep): number[] {
  const direction = highest ? -1 : 1
  return [...totals.keys()].sort((a, b) => direction * (totals[a]! - totals[b]!)).slice(0, count)
}

export const keptTotal = (totals: number[], keep: Keep): number =>
  keptPlaces(totals, keep).reduce((sum, place) => sum + totals[place]!, 0)

/** `totalOfPool` is asked for each pool from left to right. */
export function totalFrom(dice: Dice, totalOfPool: (pool: Pool & Dice) => number): number {
  if (dice.kind === 'fixed') return dice.min
  if (dice.kind === 'pool') return totalOfPool(dice)
  if (dice.kind === 'arithmetic')
    return calculate(dice.operator, totalFrom(dice.left, totalOfPool), totalFrom(dice.right, totalOfPool))
  return keptTotal(
    dice.members.map((member) => totalFrom(member, totalOfPool)),
    dice.keep,
  )
}

function requireFewEnough(dice: Dice): Dice {
  const fits = dice.diceCount <= LIMITS.dice && dice.text.length <= LIMITS.signsInLine * 10
  return fits ? dice : refuse(messages.tooManyDice(LIMITS.dice))
}

export function makeGroup(members: Dice[], keep: Keep): Dice {
  const [min, max] = (['min', 'max'] as const).map((end) =>
    keptTotal(
      members.map((member) => member[end]),
      keep,
    ),
  ) as [number, number]
  const diceCount = members.reduce((sum, member) => sum + member.diceCount, 0)
  if (diceCount === 0) return fixed(min)
  const listed = members.map(({ text }) => text).join(',')
  const text =
    keep.count === 1 && members.length > 1
      ? `${keep.highest ? 'max' : 'min'}(${listed})`
      : `{${listed}}${keep.highest ? 'kh' : 'kl'}${keep.count}`
  return requireFewEnough({
    kind: 'group',
    members,
    keep,
    text,
    diceCount,
    min: withinLimit(min),
    max: withinLimit(max),
  })
}

const isSum = (dice: Dice): boolean => dice.kind === 'arithmetic' && '+-'.includes(dice.operator)

export function combine(operator: Arithmetic, left: Dice, right: Dice): Dice {
  if (operator === '/' && right.diceCount > 0) refuse(messages.byDice)
  const diceCount = left.diceCount + right.diceCount
  if (diceCount === 0) return fixed(calculate(operator, left.min, right.min))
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
  const [min, max] = [Math.min(...corners), Math.max(...corners)]
  return requireFewEnough({ kind: 'arithmetic', operator, left, right, text, diceCount, min, max })
}

export function flatPart(dice: Dice): number {
  if (dice.kind === 'fixed') return dice.min
  return dice.kind === 'arithmetic' && isSum(dice)
    ? calculate(dice.operator, flatPart(dice.left), flatPart(dice.right))
    : 0
}

/** The dice without the plain numbers that are added to them. Null where such a number is not merely added. */
export function bareDice(dice: Dice): Dice | null {
  if (dice.kind === 'group') return dice.members.every((member) => bareDice(member)?.text === member.text) ? dice : null
  if (dice.kind !== 'arithmetic') return dice.kind === 'fixed' ? fixed(0) : dice
  const [left, right] = [bareDice(dice.left), bareDice(dice.right)]
  if (!left || !right || (!isSum(dice) && (left.text !== dice.left.text || right.text !== dice.right.text))) return null
  return left.diceCount === 0 && dice.operator === '+' ? right : combine(dice.operator, left, right)
}

/** The dice that come first, whatever is added to them. */
export function naturalPart(dice: Dice): Dice {
  if (dice.kind !== 'arithmetic' || !isSum(dice)) return dice.kind === 'fixed' ? fixed(0) : dice
  if (dice.left.diceCount > 0) return naturalPart(dice.left)
  const first = naturalPart(dice.right)
  return dice.operator === '+' ? first : combine('-', fixed(0), first)
}

const formatHalf = ({ text }: Dice): string => (text.includes('/') ? `(${text})` : text)

export const formatPair = ({ first, second }: Pair): string => `${formatHalf(first)}/${formatHalf(second)}`
