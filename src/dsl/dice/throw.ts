import { calculate, combine, fixed, flatPart, naturalPart, poolsOf, type Dice, type Pool } from './dice'
import { countsEachThrow, diceOfPool } from './pool'
import { diceIn, scored, valueOfDie, type Face, type Rolled, type Thrown } from './roll'

/** A roll that keeps its dice. */
export interface Throw extends Rolled {
  dice: Dice
  /** How much has been added to count these very faces as another number. */
  recounted?: number
}

/** How much of a roll the rules look at. It grows as they are checked, and decides what a person has to type. */
export interface Keeping {
  reads: 'nothing' | 'total' | 'natural' | 'faces'
  /** Where no rule reads the total, the log leaves it out. */
  showsTotal: boolean
}

/** What rules go through: the single dice, those that show the same number, or those that show numbers in a row. */
export type Grouping = 'dice' | 'sets' | 'runs'

/** One die, set or run. `face` is a die's number, or the highest in a run. */
export interface Member {
  key: number
  face: number
  size: number
  sides: number
  /** Its colour, and the name of its die. */
  kinds: string[]
  symbols: string[]
}

/** How the values that a rule gives the members come to one number. With no member it is 0. */
export type Fold = 'sum' | 'highest' | 'lowest'

export function needsFaces({ reads }: Keeping, dice: Dice): boolean {
  return reads === 'faces' || (reads === 'natural' && naturalPart(dice).diceCount < dice.diceCount)
}

export function memberOfDie(pool: Pool, face: number, symbols: string[], key: number): Member {
  const { sides, colour } = pool
  const name = typeof sides === 'object' && sides.text.startsWith('(') ? [sides.text.slice(1, -1)] : []
  const count = typeof sides === 'object' ? sides.faces.length : sides === 'fudge' ? 3 : sides
  return { key, face, size: 1, sides: count, kinds: colour === null ? name : [colour, ...name], symbols }
}

export const memberOfGroup = (face: number, size: number, key: number): Member => ({
  key,
  face,
  size,
  sides: 0,
  kinds: [],
  symbols: [],
})

/** The sets or the runs, of two dice or more, among some numbers. The lowest comes first. */
export function groupsAmong(numbers: number[], grouping: 'sets' | 'runs'): Member[] {
  const groups: Member[] = []
  const step = Number(grouping === 'runs')
  for (const face of (step ? [...new Set(numbers)] : numbers).toSorted((a, b) => a - b)) {
    const last = groups.at(-1)
    if (last?.face === face - step) Object.assign(last, { face, size: last.size + 1 })
    else groups.push(memberOfGroup(face, 1, groups.length))
  }
  return groups.filter(({ size }) => size > 1)
}

/** Each die as it was first thrown, with the members that it makes: more than one where its explosions count apart. */
export function standingDice({ dice, thrown }: Throw): { place: number; faces: Face[]; members: Member[] }[] {
  let key = 0
  return poolsOf(dice).flatMap((pool, place) =>
    diceIn(pool, thrown[place]?.faces ?? []).map((faces) => {
      const { sides } = pool
      const symbols =
        typeof sides === 'object' && sides.shows === 'symbols' ? sides.faces[faces[0]!.value - 1]!.symbols : []
      const numbers = countsEachThrow(pool) ? faces.map(({ value }) => value) : [valueOfDie(pool, faces)]
      return { place, faces, members: numbers.map((face) => memberOfDie(pool, face, symbols, key++)) }
    }),
  )
}

/** The dice are in the order thrown. */
export function membersOf(thrown: Throw, grouping: Grouping): Member[] {
  const dice = standingDice(thrown).flatMap(({ members }) => members)
  if (grouping === 'dice') return dice
  return groupsAmong(
    dice.map(({ face }) => face),
    grouping,
  )
}

/** The order in which a rule goes through dice one by one, which does not depend on how they fell. */
export const byFace = (a: Member, b: Member): number =>
  a.face - b.face ||
  a.sides - b.sides ||
  `${a.kinds.join()} ${a.symbols.join()}`.localeCompare(`${b.kinds.join()} ${b.symbols.join()}`, 'en')

export function folded(fold: Fold, values: (number | null)[]): number {
  const numbers = values.filter((value) => value !== null)
  if (fold === 'sum') return numbers.reduce((sum, value) => calculate('+', sum, value), 0)
  return numbers.length === 0 ? 0 : numbers.reduce((a, b) => (fold === 'highest' ? Math.max(a, b) : Math.min(a, b)))
}

const copiesOfFaces = ({ faces }: Thrown): Face[] => faces.map((face) => ({ ...face }))

export function naturalOf({ dice, total, thrown, called }: Throw): number {
  if (called) return 0
  const natural = naturalPart(dice)
  if (natural.diceCount === dice.diceCount) return total - flatPart(dice)
  // Pools of no dice may stand before it.
  const first = poolsOf(dice).indexOf(poolsOf(natural)[0]!)
  return scored(natural, (_, place) => copiesOfFaces(thrown[first + place]!)).total
}

/** The same faces, with a number added. */
export const shifted = <Kept extends Throw>(thrown: Kept, by: number, isBonus: boolean): Kept => ({
  ...thrown,
  dice: combine('+', thrown.dice, fixed(by)),
  total: calculate('+', thrown.total, by),
  ...(!isBonus && { recounted: (thrown.recounted ?? 0) + by }),
})

/** With its bonuses alone, as it is thrown again. */
export const unshifted = <Kept extends Throw>(thrown: Kept): Kept =>
  thrown.recounted ? shifted(thrown, -thrown.recounted, false) : thrown

/** Some dice of a roll that are thrown again, and how the roll then stands. */
export interface Reroll {
  dice: Dice
  after: (rolled: Rolled) => Rolled
}

/** `picks` has a value for each of the roll's dice that is to go, of which the first `most` do. Null picks them all. */
export function rerollOf(before: Throw, picks: readonly unknown[] | null, most: number): Reroll {
  const standing = standingDice(before)
  const chosen = standing.filter(({ members }) => !picks || picks[members[0]!.key] !== null).slice(0, Math.max(0, most))
  const pools = poolsOf(before.dice)
  const places = [...new Set(chosen.map(({ place }) => place))]
  const after = (rolled: Rolled): Rolled => {
    // With only a total on either side, there are no faces to put together.
    if (rolled.thrown.length === 0 || before.thrown.length === 0) return rolled
    return scored(before.dice, (pool, place) => {
      const old = chosen.filter((die) => die.place === place)
      const fresh = rolled.thrown[picks ? places.indexOf(place) : place]?.faces ?? []
      const ends = diceIn(pool, fresh).map((die) => fresh.indexOf(die.at(-1)!) + 1)
      return before.thrown[place]!.faces.flatMap((face): Face[] => {
        const index = old.findIndex(({ faces }) => faces.includes(face))
        if (index < 0) return [{ ...face }]
        const next = face === old[index]!.faces.at(-1) ? fresh.slice(ends[index - 1] ?? 0, ends[index]) : []
        return [{ ...face, replaced: true }, ...next.map((one) => ({ ...one }))]
      })
    })
  }
  if (!picks) return { dice: before.dice, after }
  const again = places.map((place): Dice =>
    diceOfPool({ ...pools[place]!, count: chosen.filter((die) => die.place === place).length, keep: null }),
  )
  return { dice: again.length === 0 ? fixed(0) : again.reduce((sum, dice) => combine('+', sum, dice)), after }
}
