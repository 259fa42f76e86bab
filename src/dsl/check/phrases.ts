import { declarationMessages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { inEachLanguage, type Language } from '../../messages/text'
import { typeMessages } from '../../messages/types'
import type { Place } from '../problem'
import { withNames } from '../syntax/names-in'
import { parseExpression } from '../syntax/parse'
import type { Written } from '../syntax/tree'
import { TEXT } from '../types'
import type { Phrase } from '../value'
import { checkExpression } from './expressions'
import type { Scope } from './scope'
import { constant, operate, type Term, type Typed } from './term'
import { placeOfBlank, type TextPiece } from './translations'

export const canBeShown = ({ type }: Typed): boolean =>
  !['void', 'thrown', 'alike', 'scene'].includes((type.kind === 'list' ? type.of : type).kind)

function checkBlank(scope: Scope, blank: Written): Typed {
  const parsed = parseExpression(blank.text, blank.at)
  if ('problem' in parsed) return scope.checker.report(parsed.problem.at, parsed.problem.message)
  const nameOf = (word: string): string => (scope.defines(word) ? word : scope.checker.nameOf(word, blank.at))
  const typed = scope.purely(() => checkExpression(scope, withNames(parsed.tree, nameOf)))
  const isTitle = parsed.tree.kind === 'name' && typed.type.kind === 'stat' && typed.term.kind === 'constant'
  const [who] = isTitle && !scope.find(nameOf(blank.text.trim())) ? scope.characterNames(blank.text) : []
  if (who) scope.checker.report(blank.at, nameMessages.showsTitle(blank.text.trim(), who), 'warning')
  return canBeShown(typed) ? typed : scope.checker.report(blank.at, typeMessages.cannotShow(typed.type))
}

/** A quoted text whose `{blanks}` are filled in when it is used. A translation may reorder or drop them. */
export function checkPhrase(scope: Scope, quoted: Written): Typed {
  const { checker } = scope
  const pieces = checker.translations.pieces(quoted)
  for (const [, words, name] of quoted.text.includes('[')
    ? quoted.text.matchAll(/\[(([\p{L}_][\p{L}\d_]*)(?:\.[\p{L}\d_]+)*)\]/gu)
    : [])
    if (scope.find(name!) && !quoted.text.includes(`[/${words}]`))
      checker.report(quoted.at, mechanicMessages.squareBlank(words!), 'warning')
  return checkPieces(scope, pieces, quoted.at)
}

export function checkPieces(scope: Scope, pieces: Record<Language | 'original', TextPiece[]>, at: Place): Typed {
  const { checker } = scope
  const blanks = pieces.original.filter((piece) => typeof piece !== 'string')
  const values = blanks.map((blank) => checkBlank(scope, blank))
  const pattern = inEachLanguage((language) =>
    pieces[language].map((piece) => {
      if (typeof piece === 'string') return piece
      const index = placeOfBlank(checker, piece, blanks)
      if (index < 0)
        checker.unknown(
          piece,
          declarationMessages.strangeBlank(piece.text),
          blanks.map(({ text }) => text),
        )
      else checker.index?.echo(piece, blanks[index]!)
      if (!piece.forms) return index
      const kind = values[index]?.type.kind ?? 'unknown'
      if (![2, 3].includes(piece.forms.length) || (kind !== 'number' && kind !== 'unknown'))
        checker.report(piece.at, mechanicMessages.wordForms)
      return { blank: index, forms: piece.forms }
    }),
  )
  if (blanks.length === 0) return { term: constant(pattern as Phrase), type: TEXT }
  const types = values.map(({ type }) => type)
  return {
    term: operate(
      { op: 'phrase', pattern, types },
      values.map(({ term }) => term),
      at,
    ),
    type: TEXT,
  }
}

/** A value in words, as a blank would show it. */
export const shown = ({ term, type }: Typed, at: Place): Term =>
  operate({ op: 'phrase', pattern: { en: [0], ru: [0] }, types: [type] }, [term], at)
