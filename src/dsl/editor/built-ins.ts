import type { Language } from '../../messages/text'
import {
  ABILITIES,
  CHARACTER_PARTS,
  FUNCTIONS,
  GLOBALS,
  PAIR_PARTS,
  ROLES,
  TYPES,
  UNITS,
  BuiltInNames,
} from '../check/vocabulary'
import { isOneOf } from '../syntax/lexer'
import { K } from '../syntax/tokens'
import { languageOfWord } from './library'
import { headingOf, type SourceLine } from './outline'

const VOCABULARIES = {
  role: ROLES,
  global: GLOBALS,
  function: FUNCTIONS,
  type: TYPES,
  unit: UNITS,
  ability: ABILITIES,
  characterPart: CHARACTER_PARTS,
  pairPart: PAIR_PARTS,
  /** Those of a game that declares none. */
  side: new BuiltInNames({ party: 'party', foes: 'foes' }),
}

export type BuiltInSort = keyof typeof VOCABULARIES

/** A name that the language itself gives. */
export interface BuiltIn {
  sort: BuiltInSort
  id: string
}

export const isBuiltInSort = (sort: string): sort is BuiltInSort => Object.hasOwn(VOCABULARIES, sort)

const vocabularyOf = (sort: BuiltInSort): BuiltInNames<string> => VOCABULARIES[sort]

export const builtInsOf = (sort: BuiltInSort): BuiltIn[] =>
  Object.keys(vocabularyOf(sort).entries).map((id) => ({ sort, id }))

export function findBuiltIn(sort: BuiltInSort, word: string): BuiltIn | null {
  const id = vocabularyOf(sort).find(word)
  return id === undefined ? null : { sort, id }
}

export function spellingsIn({ sort, id }: BuiltIn, language: Language): string[] {
  const all = vocabularyOf(sort).entries[id]!.split(' ')
  const own = all.filter((spelling) => languageOfWord(spelling) === language)
  return own.length > 0 ? own : all
}

/** Who and what the declaration around a line lets it speak of. */
export function rolesAt(line: SourceLine): string[] {
  const heading = headingOf(line.declares?.keyword === 'input' && line.inside ? line.inside.head : line)
  const says = (...keywords: (keyof typeof K)[]): boolean =>
    heading!.tokens.some((token) =>
      isOneOf(
        token,
        keywords.map((keyword) => K[keyword]),
      ),
    )
  switch (heading?.declares?.keyword) {
    case 'action':
      return [
        ...(says('byGm') ? [] : ['actor']),
        ...(says('onTarget', 'onAnyone') ? ['target'] : says('onTargets') ? ['targets'] : []),
      ]
    case 'trait':
    case 'condition':
      return ['self', 'source', ...(isOneOf(line.tokens[0], [K.staysUnless]) ? ['newcomer'] : [])]
    case 'check':
      return ['roller', 'roll', 'natural', 'target', 'degree', 'margin']
    case 'tactic':
      return ['actor', 'target']
    case 'table':
      return ['roll']
    case 'rule':
    case 'formula':
    case 'example':
    case undefined:
      return []
    default:
      return ['self']
  }
}
