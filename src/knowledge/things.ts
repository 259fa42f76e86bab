import { summariesFrom } from '../dsl/compile/summary'
import { isCounted, OWN_KINDS } from '../dsl/own-kinds'
import type { ItemField, ItemKind, Ruleset } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import type { ItemHandle, Stored } from '../dsl/value'
import { dueOf } from '../engine/alarms'
import { isStashed } from '../engine/belongings'
import { dayOf } from '../engine/clock'
import { describeStored } from '../engine/display'
import { ownerOfFact } from '../engine/facts'
import { counterBounds, itemAt, nameOfItem, storedItemValue, thingOf } from '../engine/items'
import { byAge } from '../engine/world'
import { belongingMessages } from '../messages/belongings'
import { logMessages } from '../messages/log'
import { THE_TABLE } from './audience'
import { beliefsOf, believedWorld, type KnownWorld } from './beliefs'
import { itemTitle } from './card'
import type { ToldField, ToldThing } from './told'
import type { Viewer } from './viewer'

/** The things that a world has for whoever sees it: the single ones, and then the rest, the oldest first. */
export function thingsIn({
  ruleset,
  world: { things },
  isBelief,
}: Pick<Viewer, 'ruleset' | 'world' | 'isBelief'>): ItemHandle[] {
  const singles = [...ruleset.kinds.values()]
    .filter(({ id, thing }) => thing?.single && (!isBelief || !thing.secret || things.has(id)))
    .map(({ id }) => id)
  const numberIn = (key: string): string => key.slice(key.lastIndexOf('#'))
  const others = [...things]
    .flatMap(([key, item]) => (thingOf(ruleset, item)?.single === false && !isCounted(item.kind) ? key : []))
    .sort((a, b) => byAge.compare(numberIn(a), numberIn(b)))
  return [...singles, ...others].map((key) => ({ owner: SCENE, key, item: itemAt(ruleset, things, SCENE, key)! }))
}

/** The keys of the things that all the players know of. */
export function thingsKnown(ruleset: Ruleset, known: KnownWorld): Set<string> {
  const beliefs = [...beliefsOf(known, THE_TABLE)].filter(([fact]) => ownerOfFact(fact) === SCENE)
  const world = believedWorld(ruleset, known.world, new Map(beliefs))
  return new Set(thingsIn({ ruleset, world, isBelief: true }).map(({ key }) => key))
}

/** An empty text, an empty list and a "no" say nothing worth the room. */
export function toldField(viewer: Viewer, field: Pick<ItemField, 'id' | 'label' | 'type'>, value: Stored): ToldField[] {
  if (value === null || value === '' || value === false) return []
  return [{ ...viewer.pick(field), value: viewer.say(describeStored(viewer.ruleset, field.type, value)) }]
}

/** A field that gives a pool its ceiling is seen in that pool. */
function fieldsWorthShowing({ fields }: ItemKind): ItemField[] {
  const shown = [...fields.values()].filter(({ hidden }) => !hidden)
  const reads = summariesFrom(shown.flatMap(({ range }) => range?.max ?? [])).flatMap(({ reads }) => reads)
  return shown.filter(({ id, range }) => range || !reads.some((read) => read.op === 'itemValue' && read.id === id))
}

export function toldThing(viewer: Viewer, handle: ItemHandle, secret: boolean): ToldThing {
  const kind = viewer.ruleset.kinds.get(handle.item.kind)!
  const name = viewer.say(nameOfItem(viewer.ruleset, handle.item))
  const thing: ToldThing = { name, kind: viewer.say(kind.label), secret, pools: [], numbers: [], fields: [] }
  if (kind.id === OWN_KINDS.alarm) {
    const due = dueOf(handle.item)
    thing.fields.push({
      id: 'due',
      label: viewer.say(belongingMessages.due),
      value: viewer.say(logMessages.time(dayOf(due), due)),
    })
  }
  for (const field of fieldsWorthShowing(kind)) {
    const stored = viewer.read((play) => storedItemValue(play, handle, field.id))
    const number = { ...viewer.pick(field), value: stored as number | null }
    const max = viewer.read((play) => counterBounds(play, handle, field)[1])
    if (field.type.kind !== 'number') thing.fields.push(...toldField(viewer, field, stored))
    else if (max === null) thing.numbers.push(number)
    else thing.pools.push({ ...number, max, grave: field.grave, clock: field.clock })
  }
  return thing
}

/** By title, since the order in which they came could give away one that came in secret. */
export const stashIn = (viewer: Viewer): (ItemHandle & { title: string })[] =>
  [...viewer.world.things]
    .filter(([, item]) => isStashed(viewer.ruleset, item))
    .map(([key, item]) => ({ owner: SCENE, key, item, title: itemTitle(viewer, { owner: SCENE, key, item }) }))
    .sort((a, b) => byAge.compare(a.title, b.title))

/** The party's stash as one thing, unless it is empty. */
export function toldStash(viewer: Viewer): ToldThing[] {
  const name = viewer.say(belongingMessages.stash)
  const value = stashIn(viewer)
    .map(({ title }) => title)
    .join(', ')
  const fields = [{ id: 'holds', label: viewer.say(belongingMessages.stashHolds), value }]
  return value ? [{ name, kind: name, secret: false, pools: [], numbers: [], fields }] : []
}
