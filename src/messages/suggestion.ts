import { distance } from 'fastest-levenshtein'
import { joinTexts, text, type Text } from './text'

/** Search and matching ignore case, and treat ё as е. */
export const fold = (words: string): string => words.normalize('NFC').toLowerCase().replaceAll('ё', 'е')

const sortedLetters = (word: string): string => [...word].sort().join('')

/** Two letters that changed places are one slip, not two. */
function slipsBetween(a: string, b: string): number {
  const apart = distance(a, b)
  return apart === 2 && sortedLetters(a) === sortedLetters(b) ? 1 : apart
}

/** The candidates that `word` may be a misspelling of, the likeliest first. */
export function nearOnes(word: string, candidates: Iterable<string>): string[] {
  const most = Math.min(3, Math.floor((word.length + 2) / 3), word.length - 1)
  return [...candidates]
    .filter((candidate) => candidate !== word && Math.abs(candidate.length - word.length) <= most)
    .map((candidate) => ({ candidate, slips: slipsBetween(fold(word), fold(candidate)) }))
    .filter(({ slips }) => slips <= most)
    .sort((a, b) => a.slips - b.slips)
    .map(({ candidate }) => candidate)
}

export const nearest = (word: string, candidates: Iterable<string>): string | null =>
  nearOnes(word, candidates)[0] ?? null

function strayLetter(word: string): Text | null {
  const cyrillic = word.match(/[\u0400-\u04FF]/g) ?? []
  const latin = word.match(/[a-z]/gi) ?? []
  if (cyrillic.length === 0 || latin.length === 0) return null
  return cyrillic.length <= latin.length
    ? text(`Its letter “${cyrillic[0]}” is Cyrillic.`, `Буква «${cyrillic[0]}» в нём кириллическая.`)
    : text(`Its letter “${latin[0]}” is Latin.`, `Буква «${latin[0]}» в нём латинская.`)
}

export const didYouMean = (word: string): Text => text(`Did you mean “${word}”?`, `Может быть, «${word}»?`)

const MOST_LISTED = 12

/** Adds the way out to a message about an unknown word: the nearest known one, or else the short list of them. */
export function withSuggestion(message: Text, word: string, candidates: Iterable<string>): Text {
  const known = [...new Set(candidates)]
  const near = nearest(word, known)
  const list = known.join(', ')
  const listed = known.length > 0 && known.length <= MOST_LISTED ? text(`Known: ${list}.`, `Есть: ${list}.`) : null
  return joinTexts([message, strayLetter(word), near === null ? listed : didYouMean(near)])
}
