import { plainName } from '../dsl/typed-names'

const endings = (list: string): string[] => ['', ...list.split(' ')]

/** Of nouns and adjectives: as a name is written, and in its other cases. */
const NAME_ENDINGS = endings('а я ь й о е ы и ый ий ой ая яя ое ее ые ие')
const CASE_ENDINGS = endings(
  'а я у ю е и ы о ом ем ой ей ою ью ов ев ам ям ах ях ами ями ого его ому ему ым им ую юю ых их ыми ими',
)
/** Of a verb in the present, and of the infinitives and nouns that actions are called by. */
const VERB_ENDINGS = 'ует ает яет еет ет ит уют ают яют ют ут ат ят ую аю яю ю у'.split(' ')
const TITLE_ENDINGS = endings('овать ать ять еть ить ание яние ение ка ьба а')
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

/** A stem's last consonant may change, as in «заряд» and «заряжает». */
const levelled = (stem: string): string => stem.replace(/[дзг]$/, 'ж').replace(/[тщк]$/, 'ч')
const unreflexive = (verb: string): string => verb.replace(/(?<=[тью])с[яь]$/, '')

function isVerbOf(word: string, title: string): boolean {
  // A title is often perfective, and the present tense never is.
  const titles = [title, title.replace(/^(?:вы|по|про|за|[со])(?=.{5})/, '')].map(unreflexive)
  const stems = titles.flatMap((one) => stemsOf(one, TITLE_ENDINGS, 3)).map(levelled)
  return stemsOf(unreflexive(word), VERB_ENDINGS, 3).some((stem) => stems.includes(levelled(stem)))
}

/**
 * Whether typed words are a Russian name in another case, or with `asVerb` its verb: the `whole` name, or some of its
 * words in a row. Only endings differ, so «Мартин» is no form of «Марта».
 */
export function isInflected(typed: string, name: string, whole: boolean, asVerb: boolean): boolean {
  const [words, parts] = [plainName(typed).split(' '), plainName(name).split(' ')]
  const fits = (word: string, part = ''): boolean =>
    word === part || (/^[а-я]+$/.test(word) && (isCaseOf(word, part) || (asVerb && isVerbOf(word, part))))
  if (whole && words.length !== parts.length) return false
  return parts.some((_, start) => words.every((word, place) => fits(word, parts[start + place])))
}
