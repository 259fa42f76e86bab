import { fold } from '../../messages/suggestion'

/** Words and numbers, and the marks that end a clause. */
export const wordsOf = (text: string): string[] => fold(text).match(/\p{L}+|\d+|[,;:.!?()/—]/gu) ?? []

export const isWord = (word: string): boolean => /\p{L}/u.test(word)

const RUSSIAN_ENDING = /(?<=.{3})(?:[аея]ние|ость|[аеиоуя]ть(?:ся)?|[аеиоуыэюяьй]+(?:сь)?)$/
const ENGLISH_ENDING = /(?<=.{4})(?:ance|ing|ce|[esy])$/
/** Consonants that change from one form of a word to another, as in «защита» and «защищаюсь». */
const ALTERNATING = ['тщч', 'кч', 'дж', 'зж', 'сш']

/** Whether a word is some form of another, in Russian or in English. */
export function isFormOf(word: string, base: string): boolean {
  if (word === base) return true
  if (base.length < 3 || !isWord(base)) return false
  const isRussian = /[а-я]/.test(base)
  const stem = base.replace(isRussian ? RUSSIAN_ENDING : ENGLISH_ENDING, '')
  const [kept, last, ending] = [stem.slice(0, -1), stem.at(-1)!, word.slice(stem.length)]
  const lasts = (stem.length > 4 && ALTERNATING.find((set) => set.startsWith(last))) || last
  if (!word.startsWith(kept) || !lasts.includes(word[kept.length] ?? ' ')) return false
  if (!isRussian) return /^(?:|e|e?s|e?d|.?ing|ed|y|ie[sd]|ance|[cs]e)$/.test(ending)
  return ending.length <= (stem.length > 3 ? 6 : 2) && /^(?:$|[аеиоуыэюяй]|ь(?:$|[юяе]))/.test(ending)
}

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

/** Enough of each word to see past Russian endings. */
export const stemsOf = (words: string): string[] =>
  (fold(words).match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 4))
