import { languageOfWord, type Language } from '../messages/text'
import {
  ABILITIES,
  ALIKE_PARTS,
  BLANKS,
  BuiltInNames,
  CARD_PARTS,
  CHARACTER_PARTS,
  COMMANDS,
  COST_UNITS,
  DIE_PARTS,
  FACES,
  FOLDS,
  FUNCTIONS,
  GLOBALS,
  GROUPINGS,
  PAIR_PARTS,
  ROLES,
  TYPES,
  UNITS,
} from './check/vocabulary'

const VOCABULARIES = {
  role: ROLES,
  global: GLOBALS,
  function: FUNCTIONS,
  type: TYPES,
  unit: UNITS,
  ability: ABILITIES,
  characterPart: CHARACTER_PARTS,
  pairPart: PAIR_PARTS,
  fold: FOLDS,
  grouping: GROUPINGS,
  diePart: DIE_PARTS,
  alikePart: ALIKE_PARTS,
  cardPart: CARD_PARTS,
  command: COMMANDS,
  costUnit: COST_UNITS,
  blank: BLANKS,
  face: FACES,
  /** Those of a game that declares none. */
  side: new BuiltInNames({ party: 'party', foes: 'foes' }),
}

export type BuiltInSort = keyof typeof VOCABULARIES

/** A name that the language itself gives. */
export interface BuiltIn {
  sort: BuiltInSort
  id: string
}

const vocabularyOf = (sort: BuiltInSort): BuiltInNames<string> => VOCABULARIES[sort]

const SORTS = Object.keys(VOCABULARIES) as BuiltInSort[]

export function findBuiltIn(word: string, sorts: BuiltInSort[] = SORTS): BuiltIn | null {
  const sort = sorts.find((one) => vocabularyOf(one).find(word))
  return sort ? { sort, id: vocabularyOf(sort).find(word)! } : null
}

/** The checker names a built-in by its vocabulary; a role or a default side it holds like any other local or side. */
export function builtInOf(thing: unknown, word: string): BuiltIn | null {
  const sort = SORTS.find((one) => VOCABULARIES[one] === thing)
  return findBuiltIn(word, sort ? [sort] : ['role', 'side'])
}

/** The vocabularies by how many of these words they have, which tells the unit `round` from the number of the round. */
export function sortsLikeliestFor(words: string[]): BuiltInSort[] {
  const share = (sort: BuiltInSort): number => words.filter((word) => vocabularyOf(sort).find(word)).length
  return SORTS.toSorted((a, b) => share(b) - share(a))
}

export function spellingsIn({ sort, id }: BuiltIn, language: Language): string[] {
  const all = vocabularyOf(sort).entries[id]!.split(' ')
  const own = all.filter((spelling) => languageOfWord(spelling) === language)
  return own.length > 0 ? own : all
}
