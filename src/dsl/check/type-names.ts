import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { typeMessages } from '../../messages/types'
import type { TypeName, Written } from '../syntax/tree'
import { canBeNothing, listOf, THROWN, UNKNOWN, type Type } from '../types'
import type { Checker } from './checker'
import { TYPES } from './vocabulary'

export function statsIn({ ruleset, allowance }: Checker, ids: string[] | 'all'): Type & { kind: 'stat' } {
  allowance.scan((ruleset.stats.size + ruleset.groups.size) * ids.length)
  const named = (id: string | null): boolean => ids === 'all' || (id !== null && ids.includes(id))
  const stats = [...ruleset.stats.values()].filter(({ id, group, budget }) => !budget && (named(id) || named(group)))
  const groups = [...ruleset.groups.values()].filter(({ id, ownSkills }) => ownSkills !== null && named(id))
  return { kind: 'stat', stats: stats.map(({ id }) => id), groups: groups.map(({ id }) => id) }
}

const statOrGroup = ({ ruleset }: Checker, { text }: Written): object | undefined =>
  ruleset.stats.get(text) ?? ruleset.groups.get(text)

function namedType(checker: Checker, name: Written): Type {
  const { kinds, groups } = checker.ruleset
  const id = name.text
  const choice = checker.choices.get(id)
  const isCheck = (callable: string): boolean => checker.callables.get(callable)?.declaration.keyword === 'check'
  checker.refer(name, choice ?? kinds.get(id) ?? (isCheck(id) ? checker.callables.get(id) : groups.get(id)))
  if (choice) return { kind: 'choice', choice }
  if (kinds.has(id)) return { kind: 'item', itemKind: id }
  if (isCheck(id)) return { kind: 'result', check: id }
  if (groups.has(id)) return statsIn(checker, [id])
  const deck = checker.lookUp(checker.ruleset.decks, name)
  if (deck) return { kind: 'card', deck }
  const builtIn = checker.builtIn(TYPES, name)
  if (builtIn === 'condition') return { kind: 'choice', choice: checker.conditions }
  if (builtIn) return builtIn === 'stat' ? statsIn(checker, 'all') : builtIn === 'roll' ? THROWN : { kind: builtIn }
  const checks = [...checker.callables.keys()].filter(isCheck)
  const known = [
    ...TYPES.like(id),
    ...checker.choices.keys(),
    ...kinds.keys(),
    ...groups.keys(),
    ...checks,
    ...checker.ruleset.decks.keys(),
  ]
  return checker.unknown(name, nameMessages.noSuch(nameMessages.type, id), known).type
}

export function resolveType(checker: Checker, { names, optional, several, at }: TypeName): Type {
  const strange = names.length > 1 && names.find((name) => !checker.refer(name, statOrGroup(checker, name)))
  if (strange) {
    const known = [...checker.ruleset.stats.keys(), ...checker.ruleset.groups.keys()]
    return checker.unknown(strange, nameMessages.noSuch(nameMessages.statOrGroup, strange.text), known).type
  }
  const type =
    names.length > 1
      ? statsIn(
          checker,
          names.map(({ text }) => text),
        )
      : namedType(checker, names[0]!)
  if (optional && type !== UNKNOWN && !canBeNothing(type) && type.kind !== 'text')
    checker.report(at, typeMessages.cannotBeOptional(type))
  if (!several || type === UNKNOWN) return type
  return canBeNothing(type) ? listOf(type) : checker.report(at, mechanicMessages.severalWhat).type
}
