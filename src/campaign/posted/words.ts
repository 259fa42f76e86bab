import { fold } from '../../messages/suggestion'

/** Words and numbers, and the marks that end a clause. */
export const wordsOf = (text: string): string[] => fold(text).match(/\p{L}+|\d+|[,;:.!?()/—]/gu) ?? []

export const hasLetters = (word: string): boolean => /\p{L}/u.test(word)

const ORDINALS = [
  /^(?:first|перв)/,
  /^(?:second|втор)/,
  /^(?:third|трет)/,
  /^(?:fourth|четверт)/,
  /^(?:fifth|пят[ыоау])/,
  /^(?:sixth|шест[оау])/,
  /^(?:seventh|седьм)/,
  /^(?:eighth|восьм)/,
  /^(?:ninth|девят)/,
  /^(?:tenth|десят[ыоау])/,
]

/** The number that a word is, in figures or as an ordinal. */
export function numberIn(word = ''): number | null {
  return /^\d+$/.test(word) ? Number(word) : ORDINALS.findIndex((ordinal) => ordinal.test(word)) + 1 || null
}
