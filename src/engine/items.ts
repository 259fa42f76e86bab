import { LIMITS } from '../dsl/limits'
import type { ItemField, Ruleset } from '../dsl/ruleset'
import type { Item, ItemHandle, Stored, Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { joinTexts, verbatim, type Localised } from '../messages/text'
import { describeStored } from './display'
import type { Play } from './play'
import { clamp, settle } from './stats'
import { toStored, toValue } from './stored'
import { freeKey } from './world'

export const nameOfItem = ({ items }: Ruleset, { name, definition }: Item): Localised =>
  (name === null ? items.get(definition ?? '')?.label : undefined) ?? verbatim(name ?? definition ?? '')

export function handleOf(play: Play, owner: string, key: string): ItemHandle {
  return { owner, key, item: play.draft.character(owner).items.get(key) ?? refuse(messages.noItem) }
}

const carried = (play: Play, { owner, key }: ItemHandle): Item | undefined =>
  owner === null ? undefined : play.draft.character(owner).items.get(key)

export const fieldOfItem = (play: Play, { item }: ItemHandle, id: string): ItemField =>
  play.ruleset.kinds.get(item.kind)?.fields.get(id) ?? refuse(messages.noStat(id))

export function counterBounds(play: Play, handle: ItemHandle, { range }: ItemField): [number | null, number | null] {
  const [low, high] = [range?.min, range?.max].map((bound) => (bound ? (play.call(bound, [handle]) as number) : null))
  return [low!, high!]
}

export function storedItemValue(play: Play, handle: ItemHandle, id: string): Stored {
  const item = carried(play, handle) ?? handle.item
  const field = fieldOfItem(play, handle, id)
  const defined = play.ruleset.items.get(item.definition ?? '')?.values
  const value = item.values.has(id) ? item.values.get(id) : defined?.has(id) ? defined.get(id) : field.initial
  if (!field.range) return value ?? null
  const bounds = counterBounds(play, handle, field)
  return clamp((value as number | undefined) ?? bounds[1] ?? 0, bounds)
}

export const itemValue = (play: Play, handle: ItemHandle, id: string): Value =>
  toValue(fieldOfItem(play, handle, id).type, storedItemValue(play, handle, id))

export function storeItemValue(play: Play, handle: ItemHandle, id: string, value: Stored): void {
  const field = fieldOfItem(play, handle, id)
  const name = nameOfItem(play.ruleset, handle.item)
  const item = carried(play, handle) ?? refuse(messages.notCarried(name))
  const before = storedItemValue(play, handle, id)
  const after = field.range ? clamp(value as number, counterBounds(play, handle, field)) : value
  if (after === before) return
  play.draft.edit(handle.owner).items.set(handle.key, { ...item, values: new Map(item.values).set(id, after) })
  const [was, is] = [before, after].map((side) =>
    typeof side === 'number' ? side : describeStored(play.ruleset, field.type, side),
  )
  play.record({
    kind: 'change',
    who: play.who(handle.owner!),
    label: joinTexts([name, field.label], ', '),
    before: was!,
    after: is!,
  })
  settle(play, handle.owner!)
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

export function giveItem(play: Play, who: string | null, item: Item): ItemHandle {
  const { id, items } = play.draft.edit(who)
  if (items.size >= LIMITS.possessions) refuse(messages.tooManyPossessions(play.who(id).name, LIMITS.possessions))
  const key = freeKey(items, item.definition ?? item.kind)
  items.set(key, item)
  play.record({ kind: 'item', who: play.who(id), label: nameOfItem(play.ruleset, item), gained: true })
  settle(play, id)
  return { owner: id, key, item }
}

/** Gives a copy of an item. One that is to be held and is theirs already is only taken in hand. */
export function addItem(
  play: Play,
  who: string | null,
  model: ItemHandle,
  values: Map<string, Value>,
  inHand: boolean,
): ItemHandle {
  const item = carried(play, model) ?? model.item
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
  const { id, items, held } = play.draft.edit(who)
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
  play.record({ kind: 'item', who: play.who(id), label: nameOfItem(play.ruleset, item), gained: false })
  settle(play, id)
}
