import { diceMessages as messages } from '../../messages/dice'
import { attempt, refuse, type Outcome } from '../../messages/outcome'
import { LIMITS } from '../limits'
import { calculate, facesOf, holds, type Dice, type Pool } from './dice'

/** Gives one die's face: a multiple of `step` from `low` to `high`. */
export type FaceSource = (low: number, high: number, step: number) => number

export interface Face {
  value: number
  /** False for a die that was dropped, or that missed a test for successes. */
  counts: boolean
}

/** The faces of one pool of an expression, in the order thrown. */
export interface Thrown {
  dice: string
  faces: Face[]
}

/** `thrown` is empty when somebody typed only the total. */
export interface Rolled {
  total: number
  thrown: Thrown[]
}

function throwPercentile({ extraTens }: Pool, source: FaceSource, faces: Face[]): number {
  const tens = Array.from({ length: Math.abs(extraTens) + 1 }, () => source(0, 90, 10))
  const units = source(0, 9, 1)
  // 00 and 0 read as 100 before the best or worst is picked, not after.
  const totals = tens.map((value) => value + units || 100)
  const total = extraTens > 0 ? Math.min(...totals) : Math.max(...totals)
  faces.push(...tens.map((value, index) => ({ value, counts: index === totals.indexOf(total) })), {
    value: units,
    counts: true,
  })
  return total
}

function throwPool(pool: Pool, source: FaceSource, faces: Face[]): number {
  if (pool.extraTens !== 0) return throwPercentile(pool, source, faces)
  const [low, high] = facesOf(pool)
  const dice: { sum: number; from: number; to: number }[] = []
  for (let die = 0; die < pool.count; die++) {
    const from = faces.length
    let sum = 0
    let value: number
    do {
      value = source(low, high, 1)
      sum += value
      faces.push({ value, counts: true })
    } while (pool.explodes && value === high && faces.length - from <= LIMITS.explosions)
    if (pool.keep) dice.push({ sum, from, to: faces.length })
  }
  if (pool.keep) {
    const direction = pool.keep.highest ? -1 : 1
    for (const { from, to } of dice.sort((a, b) => direction * (a.sum - b.sum)).slice(pool.keep.count))
      for (const face of faces.slice(from, to)) face.counts = false
  }
  let total = 0
  for (const face of faces) {
    if (pool.successes) face.counts &&= holds(pool.successes.relation, face.value, pool.successes.value)
    if (face.counts) total += pool.successes ? 1 : face.value
  }
  return total
}

export function roll(dice: Dice, source: FaceSource): Rolled {
  const thrown: Thrown[] = []
  const totalOf = (part: Dice): number => {
    if (part.kind === 'fixed') return part.min
    if (part.kind === 'arithmetic') return calculate(part.operator, totalOf(part.left), totalOf(part.right))
    const faces: Face[] = []
    thrown.push({ dice: part.text, faces })
    return throwPool(part, source, faces)
  }
  return { total: totalOf(dice), thrown }
}

/** The total of `roll`, from the same faces, for when nobody will look at the dice. */
export function rollTotal(dice: Dice, source: FaceSource): number {
  if (dice.kind === 'fixed') return dice.min
  if (dice.kind === 'arithmetic')
    return calculate(dice.operator, rollTotal(dice.left, source), rollTotal(dice.right, source))
  const { count, sides } = dice
  if (dice.explodes || dice.keep || dice.successes || dice.extraTens !== 0 || sides === 'fudge')
    return throwPool(dice, source, [])
  let total = 0
  for (let die = 0; die < count; die++) total += source(1, sides, 1)
  return total
}

/** The roll that these faces make, one for each die from left to right. */
export function rollWithFaces(dice: Dice, faces: readonly number[]): Outcome<Rolled> {
  return attempt(() => {
    let used = 0
    const rolled = roll(dice, (low, high, step) => {
      const face = faces[used++] ?? refuse(messages.tooFewFaces(dice.text, faces.length))
      const possible = face >= low && face <= high && face % step === 0
      return possible ? face : refuse(messages.impossibleFace(face, used, low, high, step))
    })
    return used === faces.length ? rolled : refuse(messages.tooManyFaces(dice.text, used, faces.length))
  })
}
