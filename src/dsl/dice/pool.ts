import { diceMessages as messages } from '../../messages/dice'
import { refuse } from '../../messages/outcome'
import { LIMITS } from '../limits'
import type { DiceMarkName } from '../syntax/tree'
import {
  combine,
  holds,
  makeGroup,
  withinLimit,
  type Dice,
  type DiceMark,
  type FaceTest,
  type Keep,
  type Pool,
} from './dice'
import { DIGIT_DICE } from './die'
import { worthOfDie } from './one-die'

export const meets = ({ relation, value }: FaceTest, face: number): boolean => holds(relation, face, value)

/** The lowest and the highest face. */
export function facesOf({ sides }: Pick<Pool, 'sides'>): [number, number] {
  if (typeof sides !== 'object') return sides === 'fudge' ? [-1, 1] : [1, sides]
  const worths = sides.faces.map(({ worth }) => worth)
  return [Math.min(...worths), Math.max(...worths)]
}

/** What each face is worth, once for every time that it is on the die. */
export function worthsOf(pool: Pick<Pool, 'sides'>): number[] {
  if (typeof pool.sides === 'object') return pool.sides.faces.map(({ worth }) => worth)
  const [low, high] = facesOf(pool)
  return Array.from({ length: high - low + 1 }, (_, index) => low + index)
}

/** Whether the throws of one exploding die count as dice of their own. */
export const countsEachThrow = ({ explodes, successes }: Pool): boolean =>
  explodes !== null && !explodes.adds && successes !== null

/** Whether its total means nothing to a person. */
export const showsWords = ({ sides }: Pool): boolean =>
  typeof sides === 'object' && (sides.shows === 'symbols' || sides.shows === 'cards')

function explode(pool: Pool, { mark, relation, amount }: DiceMark): void {
  const { sides } = pool
  if (pool.explodes) refuse(messages.doubleExplosion)
  if (typeof sides !== 'number' || sides === 1) refuse(messages.cannotExplode)
  const from = amount ?? sides
  const die = `${pool.count}d${sides}${mark}`
  if (relation === '>') refuse(messages.explodesAbove(die, from))
  if (relation !== null && relation !== '>=') refuse(messages.explodesOn(die))
  if (from > sides) refuse(messages.neverExplodes(die, from))
  if (from <= 1) refuse(messages.alwaysExplodes)
  pool.explodes = { from, adds: mark === '!!' }
}

function reroll(pool: Pool, { mark, relation, amount }: DiceMark): void {
  if (pool.rerolls || amount === null) refuse(messages.rerollTest)
  const test = { relation: relation ?? 'is', value: amount, once: mark === 'ro' }
  if (!test.once && worthsOf(pool).every((face) => meets(test, face))) refuse(messages.alwaysRerolled)
  pool.rerolls = test
}

export function keepOf(mark: DiceMarkName, count: number, among: number): Keep {
  if (count < 0) refuse(messages.oneKeep)
  const kept = mark[0] === 'k' ? Math.min(count, among) : Math.max(0, among - count)
  return { highest: mark === 'kh' || mark === 'dl', count: kept }
}

function applyMark(pool: Pool, written: DiceMark): void {
  const { mark, relation, amount } = written
  const count = amount ?? 1
  if (showsWords(pool)) refuse(messages.markOnSymbols)
  if (mark === '!' || mark === '!!') explode(pool, written)
  else if (mark === 'ro' || mark === 'rr') reroll(pool, written)
  else if (mark === 'cs') {
    if (relation === null || amount === null || pool.successes) refuse(messages.successTest)
    pool.successes = { relation, value: amount }
  } else if (mark === 'b' || mark === 'p') {
    if (pool.count !== 1 || pool.sides !== 100) refuse(messages.tensOnlyOnD100)
    pool.extraTens += mark === 'b' ? count : -count
  } else pool.keep = pool.keep ? refuse(messages.oneKeep) : keepOf(mark, count, pool.count)
}

function formatTest({ relation, value }: FaceTest, equals: string): string {
  const sign = relation === 'is' ? equals : relation === 'is not' ? '!=' : relation
  return `${sign}${value < 0 ? `(${value})` : value}`
}

function formatSides(sides: Pool['sides']): string {
  if (typeof sides === 'object') return sides.text
  return sides === 'fudge' ? 'F' : DIGIT_DICE.has(sides) ? `(${sides})` : `${sides}`
}

function formatPool({ count, sides, explodes, rerolls, keep, successes, extraTens, colour }: Pool): string {
  const isLone = count === 1 && (sides === 100 || (typeof sides === 'object' && sides.shows === 'digits'))
  let text = `${isLone ? '' : count}d${formatSides(sides)}`
  if (rerolls) text += `${rerolls.once ? 'ro' : 'rr'}${formatTest(rerolls, '')}`
  if (explodes) text += `${explodes.adds ? '!!' : '!'}${explodes.from === sides ? '' : `>=${explodes.from}`}`
  if (keep) text += `${keep.highest ? 'kh' : 'kl'}${keep.count}`
  if (successes) text += `cs${formatTest(successes, '=')}`
  if (extraTens !== 0) text += `${extraTens > 0 ? 'b' : 'p'}${Math.abs(extraTens)}`
  return colour === null ? text : `${text}[${colour}]`
}

/** The least and the most that one die of a pool adds to its total. */
function boundsOfDie(pool: Pool): [number, number] {
  const { sides, explodes, rerolls, successes } = pool
  if (!explodes && !rerolls && !successes) return facesOf(pool)
  if (typeof sides !== 'number' || rerolls || (explodes && (explodes.adds || explodes.from !== sides))) {
    const { values } = worthOfDie(pool)
    return [values[0]!, values.at(-1)!]
  }
  // The usual dice are bounded without going through their faces, since a forecast makes millions.
  const throws = explodes ? LIMITS.explosions + 1 : 1
  if (!successes) return [1, sides * throws]
  const { value } = successes
  const telling = [1, 2, value - 1, value, value + 1, sides].filter((face) => face >= 1 && face <= sides)
  const counts = (face: number): boolean => meets(successes, face)
  return [Number(telling.every(counts)), counts(sides) ? throws : Number(telling.some(counts))]
}

/** Gives a pool its spelling and its range. */
export function diceOfPool(pool: Pool): Pool & Dice {
  const { count, sides, explodes, rerolls, keep, successes, extraTens, colour } = pool
  const diceCount = count + Math.abs(extraTens)
  if (diceCount > LIMITS.dice) refuse(messages.tooManyDice(LIMITS.dice))
  const [low, high] = boundsOfDie(pool)
  const kept = keep?.count ?? count
  const [min, max] = [withinLimit(low * kept) + 0, withinLimit(high * kept) + 0]
  const text = formatPool(pool)
  // Listed, not spread: that is several times as quick, and a forecast makes millions.
  return {
    kind: 'pool',
    count,
    sides,
    explodes,
    rerolls,
    keep,
    successes,
    extraTens,
    colour,
    text,
    diceCount,
    min,
    max,
  }
}

export function makePool(count: number, sides: Pool['sides'], marks: readonly DiceMark[] = []): Pool & Dice {
  if (count < 0) refuse(messages.negativeCount(count))
  const size = typeof sides === 'object' ? sides.faces.length : sides
  if (size !== 'fudge' && (size < 1 || size > LIMITS.sides)) refuse(messages.sides(size, LIMITS.sides))
  // prettier-ignore
  const pool: Pool = {
    kind: 'pool', count, sides, explodes: null, rerolls: null, keep: null, successes: null, extraTens: 0, colour: null,
  }
  for (const mark of marks) applyMark(pool, mark)
  const { explodes, rerolls, keep, successes } = pool
  if (pool.extraTens !== 0 && (explodes || rerolls || keep || successes)) refuse(messages.tensOnlyOnD100)
  if (keep && countsEachThrow(pool)) refuse(messages.threeMarks)
  const isWide = explodes && (rerolls || explodes.adds || explodes.from !== sides)
  if (isWide && (sides as number) > LIMITS.explodingSides) refuse(messages.wideExplosion(LIMITS.explodingSides))
  return diceOfPool(pool)
}

/** The same dice, with a colour for those that have none. */
export function coloured(dice: Dice, colour: string): Dice {
  if (dice.kind === 'pool') return dice.colour === null ? diceOfPool({ ...dice, colour }) : dice
  if (dice.kind === 'arithmetic')
    return combine(dice.operator, coloured(dice.left, colour), coloured(dice.right, colour))
  if (dice.kind === 'fixed') return dice
  return makeGroup(
    dice.members.map((member) => coloured(member, colour)),
    dice.keep,
  )
}
