import { plainName } from './typed-names'

const endings = (list: string): string[] => ['', ...list.split(' ')]

/** Of nouns and adjectives: as a name is written, and in its other cases. */
const NAME_ENDINGS = endings('а я ь й о е ы и ый ий ой ая яя ое ее ые ие')
const CASE_ENDINGS = endings(
  'а я у ю е и ы о ом ем ой ей ою ью ов ев ам ям ах ях ами ями ого его ому ему ым им ую юю ых их ыми ими',
)
/** It drops out in the other cases: «стрелок», «стрелка»; «боец», «бойца». */
const FLEETING_VOWEL = /(?<=..)[ое](?=[кцлнрмбвт]ь?$)|(?<=^.)е(?=[вс]$)/

const stemsOf = (word: string, among: string[], shortest: number): string[] =>
  among.flatMap((ending) =>
    word.endsWith(ending) && word.length - ending.length >= shortest ? word.slice(0, word.length - ending.length) : [],
  )

function isCaseOf(word: string, name: string): boolean {
  const shortened = ['', 'ь', 'й'].map((left) => name.replace(FLEETING_VOWEL, left))
  const stems = [name, ...shortened].flatMap((one) => stemsOf(one, NAME_ENDINGS, 2))
  return stemsOf(word, CASE_ENDINGS, 2).some((stem) => stems.includes(stem))
}

const RUSSIAN_ENDING = /(?<=.{3})(?:[аея]ние|ость|нуть|[аеиоуя]ть(?:ся)?|[аеиоуыэюяьй]+(?:сь)?)$/
const ENGLISH_ENDING = /(?<=.{4})(?:ance|ing|ce|[esy])$/
/** Consonants that change from one form of a word to another, as in «защита» and «защищаюсь». */
const ALTERNATING = ['тщч', 'кч', 'дж', 'зж', 'сш']

/** Whether a word is some form of a title's word, as a noun or as a verb, in Russian or in English. */
export function isFormOf(word: string, base: string): boolean {
  if (word === base) return true
  if (base.length < 3 || !/\p{L}/u.test(base)) return false
  const isRussian = /[а-я]/.test(base)
  const stem = base.replace(isRussian ? RUSSIAN_ENDING : ENGLISH_ENDING, '')
  const [kept, last, ending] = [stem.slice(0, -1), stem.at(-1)!, word.slice(stem.length)]
  const lasts = (stem.length > 4 && ALTERNATING.find((set) => set.startsWith(last))) || last
  if (!word.startsWith(kept) || !lasts.includes(word[kept.length] ?? ' ')) return false
  if (!isRussian) return /^(?:|e|e?s|e?d|.?ing|ed|y|ie[sd]|ance|[cs]e)$/.test(ending)
  return ending.length <= (stem.length > 3 ? 6 : 2) && /^(?:$|[аеиоуыэюяй]|ь(?:$|[юяе]))/.test(ending)
}

/** A title may be a noun that is made from the verb, or perfective, which the present tense never is. */
const isVerbOf = (word: string, title: string): boolean =>
  [title, title.replace(/^(?:вы|по|про|за|[со])(?=.{5})/, '')].some(
    (one) => isFormOf(word, one) || isFormOf(word, one.replace(/(?<=.{5})(?:ка|ьба)$/, '')),
  )

/** Whether a word is somebody's name in any case. Only endings differ, so «Мартин» is no form of «Марта». */
export const isFormOfName = (word: string, name: string): boolean =>
  /^[а-я]+$/.test(name) ? isCaseOf(word, name) : isFormOf(word, name)

/**
 * Whether typed words are a Russian name in another case, or with `asVerb` its verb: the `whole` name, or some of its
 * words in a row.
 */
export function isInflected(typed: string, name: string, whole: boolean, asVerb: boolean): boolean {
  const [words, parts] = [plainName(typed).split(' '), plainName(name).split(' ')]
  const fits = (word: string, part = ''): boolean =>
    word === part || (/^[а-я]+$/.test(word) && (isCaseOf(word, part) || (asVerb && isVerbOf(word, part))))
  if (whole && words.length !== parts.length) return false
  return parts.some((_, start) => words.every((word, place) => fits(word, parts[start + place])))
}
