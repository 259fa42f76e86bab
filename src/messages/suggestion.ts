import { distance } from 'fastest-levenshtein'
import { joinTexts, text, type Text } from './text'

/** Search and matching ignore case, and treat ё as е. */
export const fold = (words: string): string => words.normalize('NFC').toLowerCase().replaceAll('ё', 'е')

export function nearest(word: string, candidates: Iterable<string>): string | null {
  let best: string | null = null
  let bestDistance = Math.min(3, Math.floor((word.length + 2) / 3)) + 1
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) > 3) continue
    const apart = distance(fold(word), fold(candidate))
    if (apart < bestDistance && apart < word.length) [best, bestDistance] = [candidate, apart]
  }
  return best
}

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
