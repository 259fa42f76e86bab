import type { IToken } from 'chevrotain'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'

const DICE_PARTS = [T.Die, T.SpecialDie, T.DiceMark, T.Bang]
const NUMERIC = [T.Integer, ...DICE_PARTS]
const SIGNS = [T.Additive, T.Multiplicative, T.Comparison]

export const endOf = ({ startOffset, image }: IToken): number => startOffset + image.length

const touch = (left: IToken | undefined, right: IToken | undefined): boolean =>
  left !== undefined && right !== undefined && endOf(left) === right.startOffset

const endsValue = (token: IToken | undefined): boolean =>
  isOneOf(token, [T.Name, T.CloseRound, T.Quoted, T.K.yes, T.K.no, ...NUMERIC])

/** The `-` of `-1`. After a name only the author's spacing tells `build -1` from `build - 1`. */
const isPrefix = (line: IToken[], index: number): boolean =>
  isOneOf(line[index], [T.Additive]) &&
  touch(line[index], line[index + 1]) &&
  !(endsValue(line[index - 1]) && (touch(line[index - 1], line[index]) || !isOneOf(line[index - 1], [T.Name])))

/** A sign written close inside dice or a type, as in `1d8+1`, `1/1d4`, `6d10cs>=8` and `yes/no`. */
function isTight(line: IToken[], index: number): boolean {
  const [before, sign, after] = [line[index - 1], line[index], line[index + 1]]
  if (!isOneOf(sign, SIGNS) || !touch(before, sign) || !touch(sign, after)) return false
  if (isOneOf(sign, [T.Comparison])) return isOneOf(before, [T.DiceMark])
  return isOneOf(before, [...NUMERIC, T.K.yes]) && isOneOf(after, [...NUMERIC, T.K.no, T.Minus])
}

function isSpaced(line: IToken[], index: number): boolean {
  const [left, right] = [line[index - 1]!, line[index]!]
  if (isOneOf(left, [T.OpenRound, T.Dot]) || isOneOf(right, [T.CloseRound, T.Comma, T.Colon, T.Dot, T.Percent]))
    return false
  // The decimal comma of `chance 12,5%`.
  if (isOneOf(left, [T.Comma]) && isOneOf(right, [T.Integer]) && isOneOf(line[index + 1], [T.Percent])) return false
  if (isOneOf(left, [T.OpenCurly]) && isOneOf(right, [T.CloseCurly])) return false
  if (isPrefix(line, index - 1) || isTight(line, index - 1) || isTight(line, index)) return false
  if (isOneOf(left, [T.Comma, T.Colon, T.OpenCurly, T.Arrow, ...SIGNS]) || isOneOf(right, SIGNS)) return true
  // Inside dice a space can change the meaning, and so it can before a bracket: `damage (1 + 2)`.
  const asWritten =
    isOneOf(right, DICE_PARTS) ||
    isOneOf(left, [T.Die, T.DiceMark]) ||
    (isOneOf(left, [T.Name]) && isOneOf(right, [T.OpenRound]))
  return !(asWritten && touch(left, right))
}

/** Each token of one line of the page, with the space that goes before it. */
export const spaced = (line: IToken[]): string[] =>
  line.map((token, index) => {
    const words = isOneOf(token, [T.Quoted, T.Prose]) ? token.image : token.image.replace(/[\s\u200B]+/g, ' ')
    return index > 0 && isSpaced(line, index) ? ` ${words}` : words
  })
