import type { Action, Feature, Mark } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import type { Item, Value } from '../dsl/value'
import { handleOf } from './items'
import type { Play } from './play'
import { oldestFirst } from './world'

export const isMark = (feature: Feature): feature is Mark => feature.role === 'trait' || feature.role === 'condition'

const NONE: string[] = []

/** An item that has a slot to go in does nothing until it is there. */
function isInUse({ ruleset, draft }: Play, holder: string, key: string, { kind }: Item): boolean {
  // What lies in the party's stash does nothing.
  if (holder === SCENE) return ruleset.kinds.get(kind)?.thing != null
  for (const { itemKind } of ruleset.slots.values())
    if (itemKind === kind) return [...draft.character(holder).held.values()].includes(key)
  return true
}

const isCopy = (play: Play, holder: string, { id, role }: Feature, key: string, item: Item): boolean =>
  (role === 'item' ? item.definition : item.kind) === id && isInUse(play, holder, key, item)

/** Whether the copy with this key counts. */
export function bears(play: Play, holder: string | null, feature: Feature, key: string): boolean {
  const item =
    holder !== null && (feature.role === 'item' || feature.role === 'kind') && play.draft.items(holder).get(key)
  return item ? isCopy(play, holder, feature, key, item) : copiesBorne(play, holder, feature).includes(key)
}

/** The key of each copy that counts. `holder` is a character or the scene. */
export function copiesBorne(play: Play, holder: string | null, feature: Feature): string[] {
  const { id, role } = feature
  if (holder === null) return NONE
  if (role === 'item' || role === 'kind') {
    if (role === 'kind' && holder === SCENE && play.ruleset.kinds.get(id)!.thing?.single) return [id]
    const items = play.draft.items(holder)
    play.spend(items.size)
    const keys: string[] = []
    for (const [key, item] of items) if (isCopy(play, holder, feature, key, item)) keys.push(key)
    // Undo puts an item back at the end of its map.
    return oldestFirst(keys)
  }
  if (holder === SCENE) return NONE
  const { template, marks } = play.draft.character(holder)
  if (!isMark(feature)) return template === id ? [id] : NONE
  let keys = NONE
  if (marks.size > 0)
    for (const [key, held] of marks) if (held.id === id && (feature.stacks || keys === NONE)) keys = [...keys, key]
  return keys
}

/** What a feature's routines take after its bearer: a condition's source, or the item itself. */
export function carrierOf(play: Play, holder: string, feature: Feature, key: string): Value {
  if (isMark(feature)) return play.draft.character(holder).marks.get(key)?.source ?? null
  return feature.role === 'template' ? null : handleOf(play, holder, key)
}

/** Those of `people` who have it, and then the scene if it does. */
export function bearersOf(play: Play, people: string[], feature: Feature): string[] {
  play.spend(people.length)
  return [...people, SCENE].filter((holder) => copiesBorne(play, holder, feature).length > 0)
}

/** Whether an action is somebody's to take. What is on the scene brings its actions to everybody, the GM included. */
export function hasAction(play: Play, { feature, item, perItem }: Action, actor: string | null): boolean {
  const fits = (key: string): boolean =>
    key === (item ?? key) && (!perItem?.offered || Boolean(play.call(perItem.offered, [actor, key])))
  return !feature || [actor, SCENE].some((holder) => copiesBorne(play, holder, feature).some(fits))
}

/** The trait, condition or other feature that keeps somebody from doing something, if any does; the gravest of several. */
export function forbidding(play: Play, who: string, ability: string): Feature | undefined {
  let found: Feature | undefined
  for (const { id } of play.draft.character(who).marks.values()) {
    const mark = play.ruleset.marks.get(id)
    if (!mark?.forbids.includes(ability)) continue
    if (mark.skipsTurns) return mark
    found ??= mark
  }
  for (const feature of play.ruleset.features)
    if (!found && feature.forbids.includes(ability) && copiesBorne(play, who, feature).length > 0) found = feature
  return found
}

export const skipsTurns = (play: Play, who: string): boolean => forbidding(play, who, 'act')?.skipsTurns ?? false
