import { fold } from '../../messages/suggestion'
import type { Localised } from '../../messages/text'

export interface DieFace {
  /** What is typed and stored for it: its number, or else its place on the die. */
  value: number
  /** What it adds to a total. */
  worth: number
  symbols: string[]
  /** Null where it is only a number. */
  title: Localised | null
  /** The words that may be typed for it, as `faceKey` gives them. */
  names: string[]
}

/** A die whose faces are not 1, 2, 3 and so on. What is left of a deck is one too. */
export interface Die {
  /** What follows the “d”. */
  text: string
  shows: 'numbers' | 'digits' | 'symbols' | 'cards'
  /** Each is as likely as another. */
  faces: DieFace[]
}

/** The dice that a game declares, by name. */
export type NamedDice = ReadonlyMap<string, { die: Die }>

const numberFace = (value: number): DieFace => ({ value, worth: value, symbols: [], title: null, names: [] })

export const dieOfNumbers = (numbers: number[], text = `{${numbers.join(',')}}`): Die => ({
  text,
  shows: 'numbers',
  faces: numbers.map(numberFace),
})

function dieOfDigits(places: number): Die {
  let numbers = [0]
  for (let place = 0; place < places; place++)
    numbers = numbers.flatMap((number) => [1, 2, 3, 4, 5, 6].map((digit) => number * 10 + digit))
  return { ...dieOfNumbers(numbers, '6'.repeat(places)), shows: 'digits' }
}

/** Written without brackets, `d66` and `d666` are six-sided dice that are read as digits. */
export const DIGIT_DICE: ReadonlyMap<number, Die> = new Map([
  [66, dieOfDigits(2)],
  [666, dieOfDigits(3)],
])

/** The name of a face without what people vary, so that “King of Spades” is `king_spades`. */
export const faceKey = (words: string): string => fold(words).replace(/(?<=\s)of(?=\s)|[\s_+]|\uFE0F/g, '')
