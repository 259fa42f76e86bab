import { declarationMessages as messages } from '../../messages/declarations'
import { alternatives } from '../../messages/text'
import { LIMITS } from '../limits'
import type { Routine } from '../program'
import type { Named } from '../ruleset'
import { keywordText, type ClauseKeyword } from '../syntax/keywords'
import { REPEATABLE, SHAPES, type Part } from '../syntax/shapes'
import type { Clause, Declaration, Expression } from '../syntax/tree'
import type { Type } from '../types'
import type { Checker } from './checker'
import { expect } from './expressions'
import { Scope } from './scope'

export const clauseOf = ({ clauses }: Declaration, keyword: ClauseKeyword): Clause | undefined =>
  clauses.find((clause) => clause.keyword === keyword)

export const clausesOf = ({ clauses }: Declaration, keyword: ClauseKeyword): Clause[] =>
  clauses.filter((clause) => clause.keyword === keyword)

/** Whether a declaration has the parts that its keyword needs. One that has not is left out of the ruleset. */
export function hasItsShape(checker: Checker, declaration: Declaration): boolean {
  const { keyword, at, name, clauses } = declaration
  const shape = SHAPES[keyword]
  const present: Record<Part, unknown> = { ...declaration, range: declaration.min ?? declaration.max }
  let whole = true
  for (const part of ['name', 'parameters', 'label', 'type', 'range', 'value'] as const) {
    if (!present[part] && shape.needs.includes(part)) {
      checker.report(at, messages.partMissing(keywordText(keyword), messages.parts[part], shape.sample))
      // Without a title it can still be checked, and so can what uses it.
      if (part === 'label') declaration.label = { text: '', at }
      else whole = false
    } else if (present[part] && !shape.needs.includes(part) && !shape.may.includes(part))
      checker.report(at, messages.partOutOfPlace(keywordText(keyword), messages.parts[part], shape.sample))
  }
  if (name && name.text.length > LIMITS.name) checker.report(name.at, messages.longName(LIMITS.name))
  const met = new Set<ClauseKeyword>()
  for (const clause of clauses) {
    const word = keywordText(clause.keyword)
    if (!shape.clauses.includes(clause.keyword))
      checker.report(
        clause.at,
        messages.clauseOutOfPlace(
          word,
          keywordText(keyword),
          shape.clauses.length > 0 ? alternatives(shape.clauses.map(keywordText)) : null,
        ),
      )
    else if (met.has(clause.keyword) && !REPEATABLE.includes(clause.keyword))
      checker.report(clause.at, messages.clauseTwice(word))
    met.add(clause.keyword)
  }
  oneClauseOf(checker, declaration, ['hidden', 'shownWhen'])
  declaration.members = declaration.members.filter((member) => hasItsShape(checker, member))
  if (!whole) for (const lost of [declaration, ...declaration.members]) if (lost.name) checker.excuse(lost.name.text)
  return whole
}

/** The one of these clauses that a declaration has, if it has any. */
export function oneClauseOf<Keyword extends ClauseKeyword>(
  checker: Checker,
  declaration: Declaration,
  keywords: Keyword[],
): Keyword | null {
  const [first, second] = declaration.clauses.filter(({ keyword }) => (keywords as ClauseKeyword[]).includes(keyword))
  if (first && second && first.keyword !== second.keyword)
    checker.report(second.at, messages.clausesClash(keywordText(first.keyword), keywordText(second.keyword)))
  return first ? (first.keyword as Keyword) : null
}

export function namedOf({ translations }: Checker, declaration: Declaration): Named {
  const about = clauseOf(declaration, 'about')?.quoted
  return {
    id: declaration.name?.text ?? '',
    label: translations.label(declaration.label!),
    about: about ? translations.label(about) : null,
  }
}

/** A formula about one character, in which a bare stat's name is that character's value. */
export function formulaAbout(
  checker: Checker,
  name: string,
  expression: Expression | null | undefined,
  type: Type,
  roles: string[] = [],
): Routine | null {
  if (!expression) return null
  const scope = Scope.about(checker, name, expression.at, true, roles)
  return scope.finish(expect(scope, expression, type))
}
