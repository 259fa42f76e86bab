import { attempt, refuse, valueOf, type Outcome } from '../../messages/outcome'
import { postedMessages as messages } from '../../messages/posted'
import type { Localised } from '../../messages/text'
import { poolsOf, type Dice, type Pool } from './dice'
import { withoutModifier } from './posted-formula'
import type { PostedLine } from './posted-line'
import { rollWithFaces, type FaceSource, type Rolled } from './roll'
import { rollWithTotal } from './typed'

/** A way in which posted lines can answer a roll. */
export interface Fit {
  /** False where the player may have meant something else, so that it takes the GM's word. */
  sure: boolean
  /** How they were made to fit; null for the very dice that were asked for. */
  reading: Localised | null
  /** Null while some dice are still to be thrown. */
  total: number | null
  rolled: (source: FaceSource) => Rolled
}

const known = (rolled: Outcome<Rolled>, sure: boolean, reading: Localised | null): Fit => ({
  sure,
  reading,
  total: valueOf(rolled).total,
  rolled: () => valueOf(rolled),
})

/** A forum has only numbered dice, so each of these is thrown there as one with as many sides, or as its digits. */
function forumSides(sides: Pool['sides']): (number | 'fudge')[] {
  if (typeof sides !== 'object') return [sides]
  return sides.shows === 'digits' ? [...sides.text].map(Number) : [sides.faces.length]
}

/** The sides of each die, from left to right. */
export const sidesOf = (dice: Dice): (number | 'fudge')[] =>
  poolsOf(dice).flatMap(({ count, sides }) => Array.from({ length: count }, () => forumSides(sides)).flat())

/** The faces of a forum's dice, read on the dice that were asked for. */
function facesOn(asked: Dice, posted: number[]): number[] {
  const rest = [...posted]
  const faces = poolsOf(asked).flatMap(({ count, sides }) =>
    Array.from({ length: count }, () => {
      if (typeof sides !== 'object') return rest.shift()!
      if (sides.shows === 'digits') return Number(rest.splice(0, sides.text.length).join(''))
      return sides.shows === 'cards' ? refuse(messages.cardsAreTyped) : sides.faces[rest.shift()! - 1]!.value
    }),
  )
  return [...faces, ...rest]
}

/** Whether each die shows one face, and none is dropped. */
const isPlainSum = (dice: Dice): boolean =>
  dice.kind === 'arithmetic'
    ? dice.operator === '+' && isPlainSum(dice.left) && isPlainSum(dice.right)
    : dice.kind === 'pool' &&
      typeof dice.sides !== 'object' &&
      !(dice.keep ?? dice.explodes ?? dice.rerolls) &&
      dice.extraTens === 0

const formatPosted = (lines: PostedLine[]): string =>
  lines.map(({ dice, total }) => `${dice.text} = ${total}`).join(', ')

/** Forums have no tens die, so a player throws a d10 or another d100 for it, and says so. */
export const isExtraDie = ({ comment }: PostedLine): boolean =>
  /^(?:bonus|penalt|tens|бонус|штраф|десят)/i.test(comment)

function fitPercentile(asked: Dice, extra: number, lines: PostedLine[], faces: number[]): Fit | null {
  const sides = lines.flatMap(({ dice }) => sidesOf(dice))
  const posted = formatPosted(lines)
  const tens = faces.map((face, die) => (sides[die] === 10 ? (face % 10) * 10 : (face % 100) - (face % 10)))
  if (sides.length === extra + 2 && sides.every((each) => each === 10)) {
    const thrown = [...tens.slice(0, -1), faces.at(-1)! % 10]
    const shown = extra === 0 ? [thrown[0]! + thrown[1]! || 100] : thrown
    return known(
      rollWithFaces(asked, shown),
      false,
      messages.tensAndUnits(lines.map(({ dice }) => dice.text).join(', ')),
    )
  }
  if (extra === 0 || sides[0] !== 100 || !sides.every((each) => each === 10 || each === 100)) return null
  const units = faces[0]! % 10
  if (sides.length === extra + 1)
    return known(rollWithFaces(asked, [...tens, units]), lines.slice(1).every(isExtraDie), messages.extraTens(posted))
  if (sides.length > extra) return null
  const rest = (source: FaceSource): number[] =>
    Array.from({ length: extra + 1 - sides.length }, () => source(0, 90, 10))
  return {
    sure: false,
    reading: messages.tensThrown(posted),
    total: null,
    rolled: (source) => valueOf(rollWithFaces(asked, [...tens, ...rest(source), units])),
  }
}

/** The same dice, with or without the same number added. */
function fitModifier(asked: Dice, wanted: number, line: PostedLine): Fit {
  const { modifier } = withoutModifier(line.dice)
  const rolled = line.faces ? rollWithFaces(asked, line.faces) : rollWithTotal(asked, line.total - modifier + wanted)
  if (modifier === wanted) return known(rolled, true, null)
  return modifier === 0
    ? known(rolled, true, messages.modifierAdded(formatPosted([line]), wanted))
    : known(rolled, false, messages.modifierLeftOut(modifier))
}

/**
 * The faces for dice that explode or are rerolled, where a player has thrown the further ones afterwards: each goes to
 * the first die of its sides that waits for one. Null if any is missing or to spare.
 */
function withFurtherThrows(asked: Dice, sides: Pool['sides'][], faces: number[]): number[] | null {
  const pools = poolsOf(asked)
  if (!pools.some(({ explodes, rerolls }) => explodes ?? rerolls)) return null
  const rest = faces.map((face, place) => ({ face, sides: sides[place] }))
  const dice = pools.flatMap((pool) =>
    Array.from({ length: pool.count }, () => ({ one: { ...pool, count: 1, keep: null }, shown: [] as number[] })),
  )
  for (let open = dice; open.length > 0; open = open.filter(({ one, shown }) => !rollWithFaces(one, shown).ok))
    for (const { one, shown } of open) {
      const place = rest.findIndex((die) => die.sides === one.sides)
      if (place < 0) return null
      shown.push(rest.splice(place, 1)[0]!.face)
    }
  return rest.length === 0 ? dice.flatMap(({ shown }) => shown) : null
}

function fit(asked: Dice, lines: PostedLine[]): Fit | null {
  const { bare, modifier } = withoutModifier(asked)
  const posted = lines.map(({ dice }) => withoutModifier(dice))
  if (lines.length === 1 && posted[0]!.bare.text === bare.text) return fitModifier(asked, modifier, lines[0]!)
  if (lines.some(({ faces }) => !faces) || !posted.every((one) => isPlainSum(one.bare))) return null
  const faces = lines.flatMap((line) => line.faces!)
  const unmodified = posted.every((one) => one.modifier === 0 || one.modifier === modifier)
  const percentile = bare.kind === 'pool' && bare.count === 1 && bare.sides === 100 && !bare.explodes
  const asTens = percentile && unmodified ? fitPercentile(asked, Math.abs(bare.extraTens), lines, faces) : null
  if (asTens) return asTens
  const sides = lines.flatMap(({ dice }) => sidesOf(dice))
  const reading = messages.facesOnly(lines.map(({ dice }) => dice.text).join(', '), asked.text)
  if (sides.join() !== sidesOf(asked).join()) {
    const thrown = lines.length > 1 && withFurtherThrows(asked, sides, faces)
    return thrown ? known(rollWithFaces(asked, thrown), false, reading) : null
  }
  return known(rollWithFaces(asked, facesOn(asked, faces)), lines.length === 1 && unmodified, reading)
}

/** How these lines, taken together, answer a roll of `asked`; or why they cannot. */
export const fitPosted = (asked: Dice, lines: PostedLine[], needsFaces = false): Outcome<Fit> =>
  attempt(() =>
    needsFaces && lines.some(({ faces }) => !faces)
      ? refuse(messages.noFaces(asked.text))
      : (fit(asked, lines) ?? refuse(messages.wrongDice(lines.map(({ dice }) => dice.text).join(', '), asked.text))),
  )

/** For a line that is pasted at a question, where a doubt is put to the GM with its way out. */
export function fitSurely(asked: Dice, line: PostedLine, needsFaces = false): Outcome<Fit> {
  return attempt(() => {
    const found = valueOf(fitPosted(asked, [line], needsFaces))
    if (found.sure) return found
    return found.total === null
      ? refuse(messages.needsTens(asked.text, asked.diceCount - line.dice.diceCount))
      : refuse(messages.doubtful(line.dice.text, asked.text, found.reading!, found.total))
  })
}
