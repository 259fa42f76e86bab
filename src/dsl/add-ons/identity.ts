import { syntaxMessages } from '../../messages/syntax'
import type { Localised } from '../../messages/text'
import { keywordText, type DeclarationKeyword } from '../syntax/keywords'
import { SHAPES } from '../syntax/shapes'
import type { Written, WrittenDeclaration } from '../syntax/tree'

/** A game has at most one of these. */
export const isSingle = (keyword: DeclarationKeyword): boolean =>
  keyword !== 'example' && !SHAPES[keyword].needs.includes('name')

/** Names in one space must differ. Types, actions, triggers and tactics each have their own. */
export function spaceOf(keyword: DeclarationKeyword): string {
  if (keyword === 'choice' || keyword === 'kind' || keyword === 'thing') return 'types'
  const apart =
    isSingle(keyword) ||
    ['action', 'trigger', 'tactic', 'input', 'example', 'translation', 'page', 'reader'].includes(keyword)
  return apart ? keyword : 'values'
}

type Identified = Pick<WrittenDeclaration, 'keyword' | 'at'> & Partial<Pick<WrittenDeclaration, 'name' | 'label'>>

/** What an add-on calls a part by. Null if the declaration fails to say. */
export const nameOfPart = ({ keyword, name = null, label = null, at }: Identified): Written | null =>
  isSingle(keyword) ? { text: '', at } : keyword === 'example' ? label : name

export const keyOf = (declaration: Identified): string =>
  `${spaceOf(declaration.keyword)} ${nameOfPart(declaration)?.text ?? ''}`

export const partText = (declaration: Identified): Localised =>
  isSingle(declaration.keyword)
    ? keywordText(declaration.keyword)
    : syntaxMessages.quote(nameOfPart(declaration)?.text ?? '')
