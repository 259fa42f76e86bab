import { LIMITS } from '../dsl/limits'
import type { ItemField, ItemKind, Ruleset } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import { plainItem, textOfPhrase, type Item, type ItemHandle, type Phrase, type Stored, type Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import { requireName } from './characters'
import { describeStored } from './display'
import type { Who } from './events'
import type { Play } from './play'
import { clamp, settle } from './stats'
import { toStored, toValue } from './stored'
import { byAge, freeKey, oldestFirst } from './world'

export const nameOfItem = ({ items, kinds }: Ruleset, { name, definition, kind }: Item): Localised =>
  (name === null ? (definition === null ? kinds.get(kind) : items.get(definition))?.label : undefined) ??
  verbatim(name ?? definition ?? '')

export const thingOf = ({ kinds }: Ruleset, { kind }: Pick<Item, 'kind'>): ItemKind['thing'] =>
  kinds.get(kind)?.thing ?? null

/** A single thing is stored only once something of it has changed. */
export function itemAt(
  ruleset: Ruleset,
  items: ReadonlyMap<string, Item>,
  owner: string,
  key: string,
): Item | undefined {
  return items.get(key) ?? (owner === SCENE && thingOf(ruleset, { kind: key })?.single ? plainItem(key) : undefined)
}

export function handleOf(play: Play, owner: string, key: string): ItemHandle {
  return { owner, key, item: itemAt(play.ruleset, play.draft.items(owner), owner, key) ?? refuse(messages.noItem) }
}

/** The items of one kind that a character or the scene has, the oldest first. */
export function itemsOf(play: Play, holder: string | null, kind: string): ItemHandle[] {
  if (holder === null) return []
  if (thingOf(play.ruleset, { kind })?.single) return holder === SCENE ? [handleOf(play, holder, kind)] : []
  const items = play.draft.items(holder)
  play.spend(items.size)
  const keys: string[] = []
  for (const [key, item] of items) if (item.kind === kind) keys.push(key)
  // Undo puts an item back at the end of its map.
  const ageOf = (key: string): string => key.replace(/^[^#]*/, '')
  const inOrder = thingOf(play.ruleset, { kind })
    ? keys.sort((a, b) => byAge.compare(ageOf(a), ageOf(b)))
    : oldestFirst(keys)
  return inOrder.map((key) => ({ owner: holder, key, item: items.get(key)! }))
}

/** A thing's own name stands for the one of it that is on the scene. */
function located(play: Play, handle: ItemHandle): ItemHandle {
  const { owner, item } = handle
  if (owner !== null || item.definition === null || !thingOf(play.ruleset, item)) return handle
  return itemsOf(play, SCENE, item.kind).find((one) => one.item.definition === item.definition) ?? handle
}

const carried = (play: Play, { owner, key }: ItemHandle): Item | undefined =>
  owner === null ? undefined : itemAt(play.ruleset, play.draft.items(owner), owner, key)

const holderIn = (play: Play, holder: string): Who | null => (holder === SCENE ? null : play.who(holder))

function settleHolder(play: Play, holder: string): void {
  if (holder !== SCENE) settle(play, holder)
}

/** No two things ever have one key, so that a secret one is never taken for another. */
export const keyForThing = (play: Play, item: Item): string =>
  thingOf(play.ruleset, item)?.single ? item.kind : `${item.definition ?? item.kind}#${++play.world.made}`

export const fieldOfItem = (play: Play, { item }: ItemHandle, id: string): ItemField =>
  play.ruleset.kinds.get(item.kind)?.fields.get(id) ?? refuse(messages.noStat(id))

export function counterBounds(play: Play, handle: ItemHandle, { range }: ItemField): [number | null, number | null] {
  const low = range?.min ? (play.call(range.min, [handle]) as number) : null
  return [low, range?.max ? (play.call(range.max, [handle]) as number) : null]
}

export function storedItemValue(
  play: Play,
  handle: ItemHandle,
  id: string,
  field = fieldOfItem(play, handle, id),
): Stored {
  const item = carried(play, located(play, handle)) ?? handle.item
  let value = item.values.get(id)
  if (value === undefined && item.definition !== null) value = play.ruleset.items.get(item.definition)?.values.get(id)
  if (value === undefined) value = field.initial
  if (!field.range) return value ?? null
  const bounds = counterBounds(play, handle, field)
  return clamp((value as number | undefined) ?? bounds[1] ?? 0, bounds)
}

export function itemValue(play: Play, handle: ItemHandle, id: string): Value {
  const field = fieldOfItem(play, handle, id)
  return toValue(play.ruleset, field.type, storedItemValue(play, handle, id, field))
}

export function storeItemValue(play: Play, named: ItemHandle, id: string, value: Stored): void {
  const handle = located(play, named)
  // Once a secret thing has been revealed, it is there to be changed.
  const isThere = handle.owner !== null && play.draft.items(handle.owner).has(handle.key)
  if (!isThere && play.isKeptFrom(thingOf(play.ruleset, handle.item), null)) return
  const field = fieldOfItem(play, handle, id)
  const name = nameOfItem(play.ruleset, handle.item)
  const item =
    carried(play, handle) ??
    refuse((thingOf(play.ruleset, handle.item) ? messages.notOnScene : messages.notCarried)(name))
  const before = storedItemValue(play, handle, id)
  const after = field.range ? clamp(value as number, counterBounds(play, handle, field)) : value
  if (after === before) return
  play.draft.editItems(handle.owner).set(handle.key, { ...item, values: new Map(item.values).set(id, after) })
  if (!play.log || (field.hidden && !thingOf(play.ruleset, item))) return settleHolder(play, handle.owner!)
  const [was, is] = [before, after].map((side) =>
    typeof side === 'number' ? side : describeStored(play.ruleset, field.type, side),
  )
  play.record({
    kind: 'change',
    who: holderIn(play, handle.owner!),
    label: joinTexts([name, field.label], ', '),
    before: was!,
    after: is!,
  })
  settleHolder(play, handle.owner!)
}

export function setItemValue(play: Play, handle: ItemHandle, id: string, value: Value): void {
  storeItemValue(play, handle, id, toStored(play.ruleset, fieldOfItem(play, handle, id).type, value))
}

/** What is in a slot, or what the ruleset says to use when it is empty. */
export function heldItem(play: Play, who: string | null, slot: string): ItemHandle | null {
  const { id, held, items } = play.draft.character(who)
  const key = held.get(slot)
  if (key !== undefined && items.has(key)) return handleOf(play, id, key)
  const { fallback } = play.ruleset.slots.get(slot)!
  return fallback && (play.call(fallback, [id]) as ItemHandle | null)
}

export function hold(play: Play, who: string | null, slot: string, key: string | null): void {
  const named = (): Localised => {
    const handle = heldItem(play, who, slot)
    return handle ? nameOfItem(play.ruleset, handle.item) : verbatim('—')
  }
  if ((play.draft.character(who).held.get(slot) ?? null) === key) return
  const before = named()
  const { id, held } = play.draft.edit(who)
  for (const [other, inIt] of held) if (other === slot || inIt === key) held.delete(other)
  if (key !== null) held.set(slot, key)
  play.record({ kind: 'change', who: play.who(id), label: play.ruleset.slots.get(slot)!.label, before, after: named() })
  settle(play, id)
}

export function giveItem(play: Play, holder: string | null, item: Item): ItemHandle {
  const owner = holder ?? refuse(messages.nobody)
  const thing = thingOf(play.ruleset, item)
  const items = play.draft.editItems(owner)
  if (owner === SCENE && items.size >= LIMITS.list) refuse(messages.tooManyThings(LIMITS.list))
  if (owner !== SCENE && items.size >= LIMITS.possessions)
    refuse(messages.tooManyPossessions(play.who(owner).name, LIMITS.possessions))
  // A thing that came from another campaign, or from other rules, may have the next number already.
  const key = freeKey(items, thing ? keyForThing(play, item) : (item.definition ?? item.kind))
  if (play.isKeptFrom(thing, null)) return { owner, key, item }
  items.set(key, item)
  play.record({ kind: 'item', who: holderIn(play, owner), label: nameOfItem(play.ruleset, item), gained: true })
  settleHolder(play, owner)
  return { owner, key, item }
}

/** Gives a copy of an item. One that is to be held and is theirs already is only taken in hand. */
export function addItem(
  play: Play,
  who: string | null,
  model: ItemHandle,
  values: Map<string, Value>,
  inHand: boolean,
  name: Phrase | null = null,
): ItemHandle {
  const copied = carried(play, model) ?? model.item
  // Words that nobody has given yet, as when odds are worked out, leave it the title of its kind.
  const title = name && textOfPhrase(name)[play.language].trim()
  const item = title ? { ...copied, name: requireName(title) } : copied
  const given = [...values].map(
    ([id, value]) => [id, toStored(play.ruleset, fieldOfItem(play, model, id).type, value)] as const,
  )
  const theirs = inHand && model.owner === who && carried(play, model)
  const handle = theirs ? model : giveItem(play, who, { ...item, values: new Map([...item.values, ...given]) })
  if (theirs) for (const [id, value] of given) storeItemValue(play, handle, id, value)
  const slot = [...play.ruleset.slots.values()].find(({ itemKind }) => itemKind === item.kind)
  if (inHand && slot) hold(play, who, slot.id, handle.key)
  return handle
}

/** If it was in hand, another like it takes its place. */
export function dropItem(play: Play, who: string | null, handle: ItemHandle): void {
  const id = who ?? refuse(messages.nobody)
  const items = play.draft.editItems(id)
  const held = id === SCENE ? new Map<string, string>() : play.draft.edit(id).held
  const { definition } = handle.item
  play.spend(items.size)
  const alike = (): string | undefined =>
    [...items].find(([, item]) => definition !== null && item.definition === definition)?.[0]
  const key = handle.owner === id ? handle.key : alike()
  const item = key === undefined ? undefined : items.get(key)
  if (key === undefined || !item) return
  items.delete(key)
  const spare = alike()
  for (const [slot, inIt] of held) {
    if (inIt !== key) continue
    if (spare === undefined) held.delete(slot)
    else held.set(slot, spare)
  }
  play.record({ kind: 'item', who: holderIn(play, id), label: nameOfItem(play.ruleset, item), gained: false })
  settleHolder(play, id)
}
