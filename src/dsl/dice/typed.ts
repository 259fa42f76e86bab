import { diceMessages as messages } from '../../messages/dice'
import { accepted, attempt, refuse, refused, valueOf, type Outcome } from '../../messages/outcome'
import { poolsOf, type Dice } from './dice'
import { distributionOf } from './distribution'
import { showsWords } from './pool'
import { rollWithFaces, type Rolled } from './roll'

/** Past this much work, only the ends of a roll's range are checked. */
const MOST_WORK = 20_000_000

class TooMany extends Error {}

function hasNoGaps(dice: Dice): boolean {
  if (dice.kind === 'arithmetic') return '+-'.includes(dice.operator) && hasNoGaps(dice.left) && hasNoGaps(dice.right)
  if (dice.kind !== 'pool') return dice.kind === 'fixed'
  return dice.successes !== null || (!dice.explodes && !dice.rerolls && typeof dice.sides !== 'object')
}

/** Every total that some dice can show; null if that is all in their range, or too much to work out. */
export function totalsOf(dice: Dice): number[] | null {
  // So many dice have totals whose chances are too small to tell from none.
  if (hasNoGaps(dice) || dice.diceCount > 8) return null
  let work = 0
  try {
    return distributionOf(dice, (more) => {
      if ((work += more) > MOST_WORK) throw new TooMany()
    }).values
  } catch (error) {
    if (error instanceof TooMany) return null
    throw error
  }
}

/** The roll with this total, if the dice can show it. */
export function rollWithTotal(dice: Dice, total: number): Outcome<Rolled> {
  if (total < dice.min || total > dice.max) return refused(messages.outOfRange(dice.text, total, dice.min, dice.max))
  if (totalsOf(dice)?.includes(total) === false) return refused(messages.impossibleTotal(dice.text, total))
  return accepted({ total, thrown: [] })
}

const NUMBER = /^[-−+]?\d{1,15}$/

/** Whole numbers with commas or spaces between them. */
function readNumbers(typed: string): Outcome<number[]> {
  const words = typed
    .normalize('NFKC')
    .split(/[\s,;]+/)
    .filter(Boolean)
  const wrong = words.find((word) => !NUMBER.test(word))
  if (wrong !== undefined) return refused(messages.notWhole(wrong))
  return accepted(words.map((word) => Number(word.replace('−', '-')) + 0))
}

const LARGEST_CALLED = 999

/** A lone number from a player, who may have added what the sheet lacks. Null for anything else. */
export function calledTotal(dice: Dice, typed: string): Outcome<Rolled> | null {
  const numbers = readNumbers(typed)
  if (!numbers.ok || numbers.value.length !== 1) return null
  const [total, most] = [numbers.value[0]!, Math.max(LARGEST_CALLED, dice.max)]
  return Math.abs(total) > most
    ? refused(messages.outOfRange(dice.text, total, -most, most))
    : accepted({ total, thrown: [], called: true })
}

/** A face of several words, such as two symbols or “king of spades”, needs commas between the faces. */
function facesTyped(dice: Dice, typed: string): (number | string)[] {
  const pools = poolsOf(dice)
  if (!pools.some(showsWords)) {
    const numbers = valueOf(readNumbers(typed))
    const digits = pools.every(({ sides }) => typeof sides === 'object' && sides.shows === 'digits')
    return digits && dice.diceCount === 1 && numbers.length > 1 ? [Number(numbers.join(''))] : numbers
  }
  const parts = dice.diceCount === 1 ? [typed] : typed.split(/[,;]/.test(typed) ? /[,;]/ : /\s+/)
  const words = parts.map((part) => part.trim()).filter(Boolean)
  return words.map((word) => (NUMBER.test(word) ? Number(word.replace('−', '-')) + 0 : word))
}

/** What somebody rolled with real dice: the faces, or one number for the total where the rules need no more. */
export function readTypedRoll(dice: Dice, typed: string, needsFaces = false): Outcome<Rolled> {
  return attempt(() => {
    const inBrackets = /^\s*\[(.*)\]\s*$/s.exec(typed)?.[1]
    const faces = facesTyped(dice, inBrackets ?? typed)
    const [first] = faces
    const onlyFaces = needsFaces || poolsOf(dice).some(showsWords)
    if (first === undefined) refuse(onlyFaces ? messages.typeFaces(dice.text) : messages.typeARoll(dice.text))
    if (faces.length > 1 || inBrackets !== undefined) return valueOf(rollWithFaces(dice, faces))
    if (onlyFaces && dice.diceCount === 1) {
      const rolled = valueOf(rollWithFaces(dice, faces))
      const mayBeTotal = !poolsOf(dice).some(showsWords) && rolled.total !== first && rollWithTotal(dice, +first).ok
      return mayBeTotal ? refuse(messages.faceOrTotal(dice.text, +first)) : rolled
    }
    return onlyFaces || typeof first === 'string'
      ? refuse(messages.typeFaces(dice.text))
      : valueOf(rollWithTotal(dice, first))
  })
}
