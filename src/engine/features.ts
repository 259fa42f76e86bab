import type { Action, Feature, Mark } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import type { Item, Value } from '../dsl/value'
import { handleOf } from './items'
import type { Play } from './play'
import { byAge } from './world'

export const isMark = (feature: Feature): feature is Mark => feature.role === 'trait' || feature.role === 'condition'

const NONE: string[] = []

/** An item that has a slot to go in does nothing until it is there. */
function isInUse({ ruleset, draft }: Play, holder: string, key: string, { kind }: Item): boolean {
  // What lies in the party's stash does nothing.
  if (holder === SCENE) return ruleset.kinds.get(kind)?.thing != null
  if (![...ruleset.slots.values()].some(({ itemKind }) => itemKind === kind)) return true
  return [...draft.character(holder).held.values()].includes(key)
}

/** The key of each copy that counts. `holder` is a character or the scene. */
export function copiesBorne(play: Play, holder: string | null, feature: Feature): string[] {
  const { id, role } = feature
  if (holder === null) return NONE
  if (role === 'item' || role === 'kind') {
    if (role === 'kind' && holder === SCENE && play.ruleset.kinds.get(id)!.thing?.single) return [id]
    const items = play.draft.items(holder)
    play.spend(items.size)
    const keys = [...items].flatMap(([key, item]) =>
      (role === 'item' ? item.definition : item.kind) === id && isInUse(play, holder, key, item) ? key : [],
    )
    // Undo puts an item back at the end of its map.
    return keys.sort(byAge.compare)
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
export const hasAction = (play: Play, { feature }: Action, actor: string | null): boolean =>
  !feature || [actor, SCENE].some((holder) => copiesBorne(play, holder, feature).length > 0)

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
