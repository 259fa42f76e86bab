import type { DeclarationKeyword } from '../syntax/keywords'
import type { Type } from '../types'
import type { Candidate } from './name-notes'
import type { Scope } from './scope'
import { FUNCTIONS, GLOBALS } from './vocabulary'

/** The declarations that most often give a value of each type. */
const LIKELIEST: Partial<Record<Type['kind'], DeclarationKeyword[]>> = {
  stat: ['pool'],
  template: ['template'],
  side: ['side'],
  item: ['item', 'slot'],
  dice: ['check', 'table'],
}

/** Every name that can stand for a value here, those that the place asks for first. */
export function namesInSight(scope: Scope, hint: Type | null): Candidate[] {
  const { ruleset, names, choices } = scope.checker
  // Only a constant's scope has no name.
  const isConstant = scope.routine.name === ''
  const locals = scope.localNames().map((name) => [name, scope.find(name)!] as const)
  const declared = [...names].filter(([, { keyword }]) => keyword !== 'group')
  const likeliest: [string, unknown][] = [
    ...(hint?.kind === 'choice' ? hint.choice.members : []),
    ...declared.filter(([, { keyword }]) => hint && LIKELIEST[hint.kind]?.includes(keyword)),
    ...(hint?.kind === 'side' ? ruleset.sides : []),
  ]
  if (hint?.kind === 'stat') {
    const stats = [...likeliest, ...ruleset.stats].filter(([name]) => !isConstant || hint.stats.includes(name))
    return [...locals.filter(([, { type }]) => type.kind === 'stat'), ...stats]
  }
  if (isConstant && hint) return hint.kind === 'dice' ? [] : likeliest
  return [
    ...likeliest,
    ...locals,
    ...(scope.rolled ? ['natural', 'dice'] : []),
    ...(scope.item?.kind.fields ?? []),
    ...declared,
    ...ruleset.sides,
    ...[...choices.values()].flatMap(({ members }) => [...members]),
    ...choices,
    ...[GLOBALS, FUNCTIONS].flatMap((all) => all.like('').map((name) => [name, all] as const)),
  ]
}

/** The names that a statement most often starts with: whom it is about, or the rule that it calls. */
export const subjectsInSight = (scope: Scope): Candidate[] => [
  ...scope.localNames().map((name) => [name, scope.find(name)] as const),
  ...[...scope.checker.names].filter(([, { keyword }]) => keyword === 'rule' || (scope.self && keyword === 'slot')),
  ['gm', GLOBALS],
]
