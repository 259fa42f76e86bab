import { readDice, readPair } from '../../dsl/dice/notation'
import type { Field, Ruleset } from '../../dsl/ruleset'
import { bondId, bondOf } from '../../dsl/scene'
import { canBeNothing, type Type } from '../../dsl/types'
import { listStored, storedList, type Stored } from '../../dsl/value'
import { describeStored } from '../../engine/display'
import { alternativesOf, keptList } from '../../engine/stored'
import { ownSkillId, ownSkillOf } from '../../engine/world'
import { joinTexts, verbatim, type Localised } from '../../messages/text'
import { Moves, type RuleName } from './moves'

/** All that a sheet keeps a value for. */
const sheetNames = ({ stats, fields }: Ruleset): RuleName[] => [
  ...[...stats.values()].filter(({ role }) => role !== 'derived'),
  ...fields.values(),
]

const skillGroups = ({ groups }: Ruleset): RuleName[] =>
  [...groups.values()].filter(({ ownSkills }) => ownSkills !== null)

/** Where a stat, a field, a value toward somebody or one of the GM's own skills now is. */
export function followSheetName(moves: Moves, { id, label }: RuleName): string | null {
  const bond = bondOf(id)
  if (bond) {
    const stat = moves.follow({ sort: 'value', within: 'bonds', id: bond.stat, label }, ({ bonds }) => bonds.values())
    return stat === null ? null : bondId(stat, bond.other)
  }
  const skill = ownSkillOf(id)
  if (!skill) return moves.follow({ sort: 'value', id, label }, sheetNames)
  const title = moves.before.groups.get(skill.group)?.label ?? verbatim(skill.group)
  const group = moves.follow({ sort: 'group', id: skill.group, label: title }, skillGroups)
  return group === null ? null : ownSkillId(group, skill.name)
}

export const followTemplate = (moves: Moves, { id, label }: RuleName): string | null =>
  moves.follow({ sort: 'template', id, label }, ({ templates }) => templates.values())

export const followSide = (moves: Moves, { id, label }: RuleName): string | null =>
  moves.follow({ sort: 'side', id, label }, ({ sides }) => sides.values())

/** The name that a value stands for, after any move. A value that was of another type names nothing. */
export function followNamed(moves: Moves, id: string, was: Type | undefined, now: Type): string | null {
  if (was?.kind !== now.kind) return id
  const name = { id, label: describeStored(moves.before, was, id) }
  if (now.kind === 'template') return followTemplate(moves, name)
  if (now.kind === 'side') return followSide(moves, name)
  // A derived value is no name of the sheet's, but a field may point at one.
  if (now.kind === 'stat') return moves.after.stats.has(id) ? id : followSheetName(moves, name)
  const members = (ruleset: Ruleset): RuleName[] => alternativesOf(ruleset, ruleset === moves.after ? now : was)!
  if (now.kind === 'card') return moves.follow({ sort: 'card', within: now.deck.id, ...name }, members)
  return now.kind === 'choice' ? moves.follow({ sort: 'member', within: now.choice.id, ...name }, members) : id
}

const memberType = (type: Type | undefined): Type | undefined => (type?.kind === 'list' ? type.of : type)

function fittedName(moves: Moves, name: string, was: Type | undefined, type: Type): string | undefined {
  const id = followNamed(moves, name, memberType(was), type)
  return id === null ? undefined : alternativesOf(moves.after, type, [id])?.find((one) => one.id === id)?.id
}

/** A kept value as a field that is no list can hold it, or undefined where it cannot. */
function fittedValue(moves: Moves, value: Stored, was: Type | undefined, field: Field): Stored | undefined {
  const { type } = field
  const only = (fits: boolean): Stored | undefined => (fits ? value : undefined)
  if (value === null) return only(field.optional || canBeNothing(type))
  if (type.kind === 'flag' || typeof value === 'boolean')
    return only(type.kind === 'flag' && typeof value === 'boolean')
  if (type.kind === 'number') return only(typeof value === 'number')
  if (type.kind === 'dice') return only(readDice(`${value}`, moves.after.dice).ok)
  if (typeof value === 'number') return undefined
  if (type.kind === 'pair') return only(readPair(value).ok)
  if (type.kind === 'text') return only(was?.kind !== 'list')
  if (was?.kind !== 'list') return fittedName(moves, value, was, type)
  const [first, second] = listStored(value)
  return first === undefined ? null : second === undefined ? fittedName(moves, first, was, type) : undefined
}

/** A value that the campaign holds, or one member of a list. */
export interface Held extends RuleName {
  value: Stored
  member?: true
}

/**
 * What `field` holds once this is put in it, and the members of a list that are left over; undefined where it does not
 * fit. `was` is the field that it comes from, and `present` is what a member joins.
 */
export function fitted<Thing extends Held>(
  moves: Moves,
  thing: Thing,
  was: Field | undefined,
  field: Field,
  present?: Stored,
): { value: Stored; leftOver: Thing[] } | undefined {
  const { type } = field
  if (type.kind !== 'list') {
    const value = thing.member ? undefined : fittedValue(moves, thing.value, was?.type, field)
    return value === undefined ? undefined : { value, leftOver: [] }
  }
  if (typeof thing.value !== 'string' && thing.value !== null) return undefined
  const names = listStored(thing.value)
  const ids = names.map((name) => fittedName(moves, name, was?.type, type.of))
  const lost = names.filter((_, place) => ids[place] === undefined)
  const isAlike = was?.type.kind === 'list' && was.type.of.kind === type.of.kind
  if (lost.length > 0 && (thing.member ?? (!isAlike && lost.length === names.length))) return undefined
  const members = [...(thing.member ? listStored(present ?? null) : []), ...ids.filter((id) => id !== undefined)]
  const titleOf = (name: string): Localised => describeStored(moves.before, memberType(was?.type) ?? type.of, name)
  return {
    value: keptList(moves.after, type.of, members),
    leftOver: lost.map((name) => ({
      ...thing,
      id: field.id,
      label: joinTexts([field.label, titleOf(name)], ': '),
      value: storedList([name]),
      member: true,
    })),
  }
}

export function fitsOption(ruleset: Ruleset, id: string, value: Stored): boolean {
  const option = ruleset.options.get(id)
  return (
    option !== undefined && fitted(new Moves(ruleset, ruleset), { ...option, value }, option, option)?.value === value
  )
}

export const labelAmong = (names: ReadonlyMap<string, RuleName>, id: string): Localised =>
  names.get(id)?.label ?? verbatim(id)
