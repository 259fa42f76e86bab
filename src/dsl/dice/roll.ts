import { diceMessages as messages } from '../../messages/dice'
import { attempt, refuse, type Outcome } from '../../messages/outcome'
import { verbatim, type Localised } from '../../messages/text'
import { LIMITS } from '../limits'
import { calculate, keptPlaces, keptTotal, totalFrom, type Dice, type Pool } from './dice'
import { faceKey, type Die, type DieFace } from './die'
import { countsEachThrow, meets } from './pool'

/** Gives one die's face: a multiple of `step` from `low` to `high`. */
export type FaceSource = (low: number, high: number, step: number) => number

export interface Face {
  value: number
  /** False for a die that was dropped or replaced, or that missed a test for successes. */
  counts: boolean
  /** Its symbols or its card. */
  title?: Localised
  /** It was thrown because the face before it exploded. */
  extra?: true
  /** It was rerolled, and the next first throw stands in its place. */
  replaced?: true
}

/** The faces of one pool of an expression, in the order thrown. */
export interface Thrown {
  dice: string
  faces: Face[]
  colour?: string
}

/** `thrown` is empty when somebody typed only the total. */
export interface Rolled {
  total: number
  thrown: Thrown[]
  /** The total was called out, and says nothing of what the dice show. */
  called?: true | undefined
}

/** Where faces come from: chance, or a person's list. */
interface Hand {
  number: FaceSource
  face: (die: Die) => DieFace
}

const byChance = (source: FaceSource): Hand => ({
  number: source,
  face: ({ faces }) => faces[source(1, faces.length, 1) - 1]!,
})

function worthOf({ sides }: Pool, { value }: Face): number {
  const isPlace = typeof sides === 'object' && sides.shows === 'symbols'
  return isPlace ? sides.faces[value - 1]!.worth : value
}

function throwFace(pool: Pool, hand: Hand): Face {
  const { sides } = pool
  if (sides === 'fudge') return { value: hand.number(-1, 1, 1), counts: true }
  if (typeof sides === 'number') return { value: hand.number(1, sides, 1), counts: true }
  const { value, title } = hand.face(sides)
  return title ? { value, counts: true, title } : { value, counts: true }
}

/** Of one die, the replaced faces that are kept for the log. */
const MOST_REROLLS = 100

function throwDie(pool: Pool, hand: Hand, faces: Face[]): void {
  const { rerolls, explodes } = pool
  let face = throwFace(pool, hand)
  for (let times = 0; rerolls && meets(rerolls, face.value) && !(rerolls.once && times > 0); times++) {
    if (times < MOST_REROLLS) faces.push({ ...face, replaced: true })
    face = throwFace(pool, hand)
  }
  faces.push(face)
  for (let bursts = 0; explodes && face.value >= explodes.from && bursts < LIMITS.explosions; bursts++)
    faces.push((face = { ...throwFace(pool, hand), extra: true }))
}

/** The dice of a pool that stand, each with its explosions. The faces of a d100 with extra tens are one die. */
export function diceIn(pool: Pool, faces: Face[]): Face[][] {
  const standing = faces.filter(({ replaced }) => !replaced)
  if (pool.extraTens !== 0) return [standing]
  const dice: Face[][] = []
  for (const face of standing) if (!face.extra || !dice.at(-1)?.push(face)) dice.push([face])
  return dice
}

/** 00 and 0 read as 100 before the best or worst is picked, not after. */
const tensTotals = (die: Face[]): number[] => die.slice(0, -1).map(({ value }) => value + die.at(-1)!.value || 100)

export function valueOfDie(pool: Pool, die: Face[]): number {
  if (pool.extraTens !== 0) return (pool.extraTens > 0 ? Math.min : Math.max)(...tensTotals(die))
  return die.reduce((sum, face) => sum + worthOf(pool, face), 0)
}

/** Gives a pool's total, and marks the faces that count towards it. */
function score(pool: Pool, faces: Face[]): number {
  const { keep, successes } = pool
  const dice = diceIn(pool, faces)
  const values = dice.map((die) => valueOfDie(pool, die))
  for (const face of faces) face.counts = false
  if (pool.extraTens !== 0) {
    const [die] = dice as [Face[]]
    die[tensTotals(die).indexOf(values[0]!)]!.counts = die.at(-1)!.counts = true
    return values[0]!
  }
  let total = 0
  for (const place of keep ? keptPlaces(values, keep) : values.keys()) {
    const [die, value] = [dice[place]!, values[place]!]
    for (const face of die) face.counts = !successes || meets(successes, countsEachThrow(pool) ? face.value : value)
    if (countsEachThrow(pool)) total += die.filter(({ counts }) => counts).length
    else total += successes ? Number(die[0]!.counts) : value
  }
  return total
}

/** What some dice come to with these faces. `facesOfPool` is asked from left to right, and its faces are marked. */
export function scored(dice: Dice, facesOfPool: (pool: Pool, place: number) => Face[]): Rolled {
  const thrown: Thrown[] = []
  const totalOf = (part: Dice): number => {
    if (part.kind === 'fixed') return part.min
    if (part.kind === 'arithmetic') return calculate(part.operator, totalOf(part.left), totalOf(part.right))
    if (part.kind === 'pool') {
      const faces = facesOfPool(part, thrown.length)
      thrown.push(part.colour === null ? { dice: part.text, faces } : { dice: part.text, faces, colour: part.colour })
      return score(part, faces)
    }
    const members = part.members.map((member) => ({ from: thrown.length, total: totalOf(member), to: thrown.length }))
    const totals = members.map(({ total }) => total)
    const kept = new Set(keptPlaces(totals, part.keep))
    for (const { from, to } of members.filter((_, place) => !kept.has(place)))
      for (const face of thrown.slice(from, to).flatMap(({ faces }) => faces)) face.counts = false
    return keptTotal(totals, part.keep)
  }
  return { total: totalOf(dice), thrown }
}

function throwPool(pool: Pool, hand: Hand): Face[] {
  const faces: Face[] = []
  if (pool.extraTens === 0) for (let die = 0; die < pool.count; die++) throwDie(pool, hand, faces)
  else {
    for (let die = 0; die <= Math.abs(pool.extraTens); die++)
      faces.push({ value: hand.number(0, 90, 10), counts: true })
    faces.push({ value: hand.number(0, 9, 1), counts: true })
  }
  return faces
}

export const roll = (dice: Dice, source: FaceSource): Rolled =>
  scored(dice, (pool) => throwPool(pool, byChance(source)))

/** The total of `roll`, from the same faces, for when nobody will look at the dice. */
export function rollTotal(dice: Dice, source: FaceSource): number {
  return totalFrom(dice, (pool) => {
    const { count, sides } = pool
    if (
      pool.explodes ||
      pool.rerolls ||
      pool.keep ||
      pool.successes ||
      pool.extraTens !== 0 ||
      typeof sides !== 'number'
    )
      return score(pool, throwPool(pool, byChance(source)))
    let total = 0
    for (let die = 0; die < count; die++) total += source(1, sides, 1)
    return total
  })
}

/** A number is the place of a symbol on its die, unless that die has numbers written on it too. */
function faceMeant({ shows, faces }: Die, given: number | string): DieFace | undefined {
  const isWritten = shows === 'cards' || (shows === 'symbols' && faces.some(({ worth }) => worth !== 0))
  if (typeof given === 'number' && !isWritten) return faces.find(({ value }) => value === given)
  const key = faceKey(`${given}`)
  const named = faces.filter(({ names }) => names.includes(key))
  // A symbol alone also names a face that has a number beside it.
  return named.find(({ worth }) => worth === 0) ?? named[0]
}

/**
 * The roll that these faces make, one for each die from left to right. Symbols and cards may be given in words, unless
 * these are the `stored` values of another roll's faces.
 */
export function rollWithFaces(dice: Dice, faces: readonly (number | string)[], stored = false): Outcome<Rolled> {
  return attempt(() => {
    let used = 0
    const next = (): number | string => faces[used++] ?? refuse(messages.tooFewFaces(dice.text, faces.length))
    const hand: Hand = {
      number(low, high, step) {
        const face = next()
        if (typeof face === 'string') refuse(messages.notWhole(face))
        const possible = face >= low && face <= high && face % step === 0
        return possible ? face : refuse(messages.impossibleFace(face, used, low, high, step))
      },
      face(die) {
        const given = next()
        const isCard = die.shows === 'cards'
        const found = stored ? die.faces.find(({ value }) => value === given) : faceMeant(die, given)
        const sample = die.faces.at(-1)!.title ?? verbatim(`${die.faces.at(-1)!.value}`)
        return found ?? refuse(isCard ? messages.noSuchCard(given, sample) : messages.noSuchFace(given, used, sample))
      },
    }
    const rolled = scored(dice, (pool) => throwPool(pool, hand))
    return used === faces.length ? rolled : refuse(messages.tooManyFaces(dice.text, used, faces.length))
  })
}
