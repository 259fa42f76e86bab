import type { Type } from '../types'
import type { Candidate } from './name-index'
import type { Scope } from './scope'
import { FUNCTIONS, GLOBALS } from './vocabulary'

/** Every name that can stand for a value here, those that the place asks for first. */
export function namesInSight(scope: Scope, hint: Type | null): Candidate[] {
  const { ruleset, names, choices } = scope.checker
  const locals = scope.localNames().map((name) => [name, scope.find(name)!] as const)
  if (hint?.kind === 'stat') return [...locals.filter(([, { type }]) => type.kind === 'stat'), ...ruleset.stats]
  return [
    ...(hint?.kind === 'choice' ? hint.choice.members : []),
    ...locals,
    ...(scope.natural ? ['natural'] : []),
    ...(scope.item?.kind.fields ?? []),
    ...names,
    ...ruleset.sides,
    ...[...choices.values()].flatMap(({ members }) => [...members]),
    ...choices,
    ...[GLOBALS, FUNCTIONS].flatMap((all) => all.like('').map((name) => [name, all] as const)),
  ]
}
