import { readDice, readPair } from '../../dsl/dice/notation'
import type { Field, Ruleset } from '../../dsl/ruleset'
import { canBeNothing, type Type } from '../../dsl/types'
import type { Stored } from '../../dsl/value'
import { describeStored } from '../../engine/display'
import { alternativesOf } from '../../engine/stored'
import { ownSkillId, ownSkillOf } from '../../engine/world'
import { verbatim, type Localised } from '../../messages/text'
import { Moves, type Name } from './moves'

/** All that a sheet keeps a value for. */
const sheetNames = ({ stats, fields }: Ruleset): Name[] => [
  ...[...stats.values()].filter(({ role }) => role !== 'derived'),
  ...fields.values(),
]

const skillGroups = ({ groups }: Ruleset): Name[] => [...groups.values()].filter(({ ownSkills }) => ownSkills !== null)

/** Where a stat, a field or one of the GM's own skills now is. */
export function followSheetName(moves: Moves, { id, label }: Name): string | null {
  const skill = ownSkillOf(id)
  if (!skill) return moves.follow({ sort: 'value', id, label }, sheetNames)
  const title = moves.before.groups.get(skill.group)?.label ?? verbatim(skill.group)
  const group = moves.follow({ sort: 'group', id: skill.group, label: title }, skillGroups)
  return group === null ? null : ownSkillId(group, skill.name)
}

export const followTemplate = (moves: Moves, { id, label }: Name): string | null =>
  moves.follow({ sort: 'template', id, label }, ({ templates }) => templates.values())

export const followSide = (moves: Moves, { id, label }: Name): string | null =>
  moves.follow({ sort: 'side', id, label }, ({ sides }) => sides.values())

/** The name that a value stands for, after any move. A value that was of another type names nothing. */
function followNamed(moves: Moves, id: string, was: Type | undefined, now: Type): string | null {
  if (was?.kind !== now.kind) return id
  const name = { id, label: describeStored(moves.before, was, id) }
  if (now.kind === 'template') return followTemplate(moves, name)
  if (now.kind === 'side') return followSide(moves, name)
  // A derived value is no name of the sheet's, but a field may point at one.
  if (now.kind === 'stat') return moves.after.stats.has(id) ? id : followSheetName(moves, name)
  if (now.kind !== 'choice') return id
  const members = (ruleset: Ruleset): Name[] => alternativesOf(ruleset, ruleset === moves.after ? now : was)!
  return moves.follow({ sort: 'member', within: now.choice.id, ...name }, members)
}

/** A kept value as `field` can hold it, or undefined where it cannot. `was` is the field that it comes from. */
export function fittedValue(moves: Moves, value: Stored, was: Field | undefined, field: Field): Stored | undefined {
  const { type } = field
  const only = (fits: boolean): Stored | undefined => (fits ? value : undefined)
  if (value === null) return only(field.optional || canBeNothing(type))
  if (type.kind === 'flag' || typeof value === 'boolean')
    return only(type.kind === 'flag' && typeof value === 'boolean')
  if (type.kind === 'number') return only(typeof value === 'number')
  if (type.kind === 'dice') return only(readDice(`${value}`).ok)
  if (typeof value === 'number') return undefined
  if (type.kind === 'pair') return only(readPair(value).ok)
  if (type.kind === 'text') return value
  const id = followNamed(moves, value, was?.type, type)
  return id === null ? undefined : alternativesOf(moves.after, type, [id])?.find((one) => one.id === id)?.id
}

export function fitsOption(ruleset: Ruleset, id: string, value: Stored): boolean {
  const option = ruleset.options.get(id)
  return option !== undefined && fittedValue(new Moves(ruleset, ruleset), value, option, option) === value
}

export const titleIn = (names: ReadonlyMap<string, Name>, id: string): Localised => names.get(id)?.label ?? verbatim(id)
