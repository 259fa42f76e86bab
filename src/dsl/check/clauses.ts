import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { playMessages } from '../../messages/play'
import { SAMPLES } from '../../messages/samples'
import { strayLetter } from '../../messages/suggestion'
import { alternatives, joinTexts } from '../../messages/text'
import { LIMITS } from '../limits'
import type { Routine } from '../program'
import type { Named } from '../ruleset'
import { keywordText, type ClauseKeyword } from '../syntax/keywords'
import { REPEATABLE, SHAPES, type HeadingPart } from '../syntax/shapes'
import type { Clause, ClauseOf, Expression, Written, WrittenDeclaration } from '../syntax/tree'
import type { Type } from '../types'
import type { Checker } from './checker'
import { shaped, type Declaration } from './declaration'
import { expect } from './expressions'
import { Scope } from './scope'

interface WithClauses {
  clauses: Clause[]
}

export const clausesOf = <Keyword extends ClauseKeyword>(
  { clauses }: WithClauses,
  keyword: Keyword,
): ClauseOf<Keyword>[] => clauses.filter((clause) => clause.keyword === keyword) as ClauseOf<Keyword>[]

export const clauseOf = <Keyword extends ClauseKeyword>(
  { clauses }: WithClauses,
  keyword: Keyword,
): ClauseOf<Keyword> | undefined =>
  clauses.find((clause) => clause.keyword === keyword) as ClauseOf<Keyword> | undefined

const PARTS = ['name', 'parameters', 'label', 'type', 'range', 'value'] as const

const has = (declaration: WrittenDeclaration, part: HeadingPart): boolean =>
  (part === 'range' ? (declaration.min ?? declaration.max) : declaration[part]) !== null

/** True if a heading has something that its keyword does not take. */
export function reportStrayParts(checker: Checker, declaration: WrittenDeclaration): boolean {
  const { keyword, at } = declaration
  const { needs, may } = SHAPES[keyword]
  const strays = PARTS.filter((part) => has(declaration, part) && !needs.includes(part) && !may.includes(part))
  for (const part of strays)
    checker.report(at, messages.partOutOfPlace(keywordText(keyword), messages.parts[part], SAMPLES[keyword]))
  return strays.length > 0
}

function reportStrayClauses(checker: Checker, { keyword, clauses }: WrittenDeclaration): void {
  const allowed = SHAPES[keyword].clauses
  const met = new Set<ClauseKeyword>()
  for (const clause of clauses) {
    if (keyword === 'action' && clause.keyword === 'on') checker.report(clause.at, messages.aimsAtWhat)
    else if (!allowed.includes(clause.keyword))
      checker.report(
        clause.at,
        messages.clauseOutOfPlace(
          keywordText(clause.keyword),
          keywordText(keyword),
          allowed.length > 0 ? alternatives(allowed.map(keywordText)) : null,
        ),
      )
    else if (met.has(clause.keyword) && !REPEATABLE.includes(clause.keyword))
      checker.report(clause.at, messages.clauseTwice(keywordText(clause.keyword)))
    met.add(clause.keyword)
  }
}

/** The declaration as it can be checked; null if it lacks a part that its keyword needs, and has to be left out. */
export function withItsShape(checker: Checker, declaration: WrittenDeclaration): Declaration | null {
  const { keyword, at, name, label } = declaration
  const { needs } = SHAPES[keyword]
  const missing = needs.filter((part) => !has(declaration, part))
  for (const part of missing)
    checker.report(at, messages.partMissing(keywordText(keyword), messages.parts[part], SAMPLES[keyword]))
  reportStrayParts(checker, declaration)
  if (name && name.text.length > LIMITS.name) checker.report(name.at, playMessages.longName(LIMITS.name))
  const stray = name && strayLetter(name.text)
  if (stray) checker.report(name.at, joinTexts([stray, nameMessages.twoAlphabets]), 'warning')
  reportStrayClauses(checker, declaration)
  oneClauseOf(checker, declaration, ['hidden', 'shownWhen'])
  const members = declaration.members.flatMap((member) => withItsShape(checker, member) ?? [])
  // Without a title it can still be checked, and so can what uses it.
  if (missing.every((part) => part === 'label'))
    return shaped({ ...declaration, label: missing.length > 0 ? { text: '', at } : label }, members)
  for (const lost of [declaration, ...members]) if ('name' in lost && lost.name) checker.excuse(lost.name.text)
  return null
}

/** The one of these clauses that a declaration has, if it has any. */
export function oneClauseOf<Keyword extends ClauseKeyword>(
  checker: Checker,
  declaration: WithClauses,
  keywords: Keyword[],
): Keyword | null {
  const [first, second] = declaration.clauses.filter(({ keyword }) => (keywords as ClauseKeyword[]).includes(keyword))
  if (first && second && first.keyword !== second.keyword)
    checker.report(second.at, messages.clausesClash(keywordText(first.keyword), keywordText(second.keyword)))
  return first ? (first.keyword as Keyword) : null
}

export function namedOf(
  { translations, index, ruleset }: Checker,
  declaration: WithClauses & { name?: Written; label: Written },
): Named {
  const about = clauseOf(declaration, 'about')?.quoted
  const label = translations.label(declaration.label)
  // What is returned gets copied into a stat, an item or the like, and the index knows that by its title.
  if (declaration.name) index?.bind(label, declaration.name)
  if (clauseOf(declaration, 'bookkeeping')) ruleset.bookkeeping.add(label)
  return {
    id: declaration.name?.text ?? '',
    label,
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
