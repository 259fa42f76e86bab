import { distance } from 'fastest-levenshtein'
import { joinTexts, text, type Localised } from './text'

/** Search and matching ignore case, and treat ё as е. */
export const fold = (words: string): string => words.normalize('NFC').toLowerCase().replaceAll('ё', 'е')

const [CYRILLIC_TWINS, LATIN_TWINS] = ['аеорсухіјѕАВЕКМНОРСТХУІ', 'aeopcyxijsABEKMHOPCTXYI']

/** The same for two words that look the same, whichever alphabet each letter is from. */
const look = (word: string): string =>
  word.replace(/[\u0400-\u04FF]/g, (letter) => LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? letter)

const sortedLetters = (word: string): string => [...word].sort().join('')

/** Two letters that changed places are one slip, not two. */
function slipsBetween(a: string, b: string): number {
  const apart = distance(a, b)
  return apart === 2 && sortedLetters(a) === sortedLetters(b) ? 1 : apart
}

const SHORTEST_BEGINNING = 3

/** The candidates that `word` may be the beginning or a misspelling of, the likeliest first. */
export function nearOnes(word: string, candidates: Iterable<string>): string[] {
  const most = Math.min(3, Math.floor((word.length + 2) / 3), word.length - 1)
  const [seen, folded] = [look(word), fold(word)]
  const slipsTo = (candidate: string): number => {
    const extra = candidate.length - word.length
    // An unfinished word counts as less than one slip, and the less of it is missing the better.
    if (extra > 0 && word.length >= SHORTEST_BEGINNING && fold(candidate).startsWith(folded))
      return extra / candidate.length
    if (Math.abs(extra) > most) return Infinity
    return look(candidate) === seen ? -1 : slipsBetween(folded, fold(candidate))
  }
  return [...candidates]
    .filter((candidate) => candidate !== word)
    .map((candidate) => ({ candidate, slips: slipsTo(candidate) }))
    .filter(({ slips }) => slips <= most)
    .sort((a, b) => a.slips - b.slips)
    .map(({ candidate }) => candidate)
}

export const nearest = (word: string, candidates: Iterable<string>): string | null =>
  nearOnes(word, candidates)[0] ?? null

const isCyrillic = (letter: string): boolean => /[\u0400-\u04FF]/.test(letter)

function strayIn(word: string, letter: string): Localised {
  const { en, ru } = isCyrillic(letter) ? text('Cyrillic', 'кириллическая') : text('Latin', 'латинская')
  return text(`The letter “${letter}” in “${word}” is ${en}.`, `Буква «${letter}» в «${word}» — ${ru}.`)
}

/** A letter from the other alphabet. Each part of a name such as `бонус_hp` may have its own. */
export function strayLetter(word: string): Localised | null {
  for (const part of word.split(/[^\p{L}]+/u)) {
    const [cyrillic, latin] = [part.match(/[\u0400-\u04FF]/g) ?? [], part.match(/[a-z]/gi) ?? []]
    if (cyrillic[0] && latin[0]) return strayIn(word, cyrillic.length <= latin.length ? cyrillic[0] : latin[0])
  }
  return null
}

export const didYouMean = (word: string): Localised => text(`Did you mean “${word}”?`, `Может быть, «${word}»?`)

/** "Did you mean", and why not, where the eye cannot tell the two words apart. */
export function respelling(word: string, meant: string): Localised {
  const differs = look(word) === look(meant) ? [...word].find((letter, index) => letter !== meant[index]) : undefined
  const stray = strayLetter(word) ?? (differs ? (strayLetter(meant) ?? strayIn(word, differs)) : null)
  return joinTexts([stray, didYouMean(meant)])
}

const MOST_LISTED = 12

/** Adds the way out to a message about an unknown word: the nearest known one, or else the short list of them. */
export function withSuggestion(message: Localised, word: string, candidates: Iterable<string>): Localised {
  const known = [...new Set(candidates)]
  const near = nearest(word, known)
  const list = known.join(', ')
  const listed = known.length > 0 && known.length <= MOST_LISTED ? text(`Known: ${list}.`, `Есть: ${list}.`) : null
  return joinTexts([message, ...(near === null ? [strayLetter(word), listed] : [respelling(word, near)])])
}
