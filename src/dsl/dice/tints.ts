import { fold } from '../../messages/suggestion'

/** The colours that dice are drawn in, in the order that they are given out, each with the words that name it. */
const WORDS = {
  blue: /^(blue|син|голуб)/,
  green: /^(green|зелен)/,
  red: /^(red$|красн)/,
  yellow: /^(yellow|желт)/,
  purple: /^(purple|violet|фиолет)/,
  orange: /^(orange|оранж)/,
  black: /^(black|черн)/,
  white: /^(white|бел(ы|ая))/,
}

export type Tint = keyof typeof WORDS

export const TINTS = Object.keys(WORDS) as Tint[]

/** Dice that are called by a colour have it. Others take the first that is not `taken`. */
export function tintFor(name: string, taken: Tint[]): Tint {
  const named = TINTS.find((tint) => WORDS[tint].test(fold(name)))
  return named ?? TINTS.find((tint) => !taken.includes(tint)) ?? TINTS[taken.length % TINTS.length]!
}
