import type { Field, Mark } from '../../../dsl/ruleset'
import { bondOf } from '../../../dsl/scene'
import { SCENE, TEXT, type Type } from '../../../dsl/types'
import { listStored, type Item, type Stored } from '../../../dsl/value'
import { describeStored } from '../../../engine/display'
import { itemAt, nameOfItem, storedItemValue } from '../../../engine/items'
import { labelOfMark } from '../../../engine/marks'
import type { Play } from '../../../engine/play'
import { baseOf, labelOfStat, statOf } from '../../../engine/stats'
import type { Character } from '../../../engine/world'
import { logMessages } from '../../../messages/log'
import { oddsMessages as messages } from '../../../messages/odds'
import { joinTexts, verbatim, type Localised } from '../../../messages/text'

/** A number that has moved from `now`. A `minor` one is left out of the line under an action. */
export interface Shift {
  id: string
  label: Localised
  now: number
  by: number
  grave: boolean
  minor: boolean
}

export interface Incident {
  id: string
  label: Localised
  tone: Mark['tone'] | 'plain'
  minor?: boolean
  /** What is said instead, where it may happen in too many ways to list. */
  broadly?: Incident
}

export type OddsChange = Shift | Incident

/** Runs on the world as it was and as it is, to read values with. */
export interface BeforeAndAfter {
  was: Play
  is: Play
}

export const plain = (id: string, label: Localised, broadly?: Incident): Incident => ({
  id,
  label,
  tone: 'plain',
  broadly,
})

export function countsOf(ids: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>()
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1)
  return counts
}

/** What is in `now` under a key that `then` lacks. */
export const fresh = <Thing>(now: ReadonlyMap<string, Thing>, then: ReadonlyMap<string, Thing>): Thing[] =>
  [...now].flatMap(([key, thing]) => (then.has(key) ? [] : [thing]))

function listChanges(play: Play, id: string, label: Localised, of: Type, was: string[], is: string[]): Incident[] {
  return (['gains', 'loses'] as const).flatMap((way) => {
    const spare = countsOf(way === 'gains' ? was : is)
    const members = (way === 'gains' ? is : was).filter(
      (one) => spare.set(one, (spare.get(one) ?? 0) - 1).get(one)! < 0,
    )
    const [words, { length }] = [messages.lists[way], members]
    const broadly = plain(
      `${id} ${way} ${length}`,
      words(label, of.kind === 'card' ? messages.cards(length) : messages.members(length)),
    )
    return members.map((one) =>
      plain(`${id} ${way} “${one}”`, words(label, describeStored(play.ruleset, of, one)), broadly),
    )
  })
}

type Described = Pick<Field, 'id' | 'label' | 'type'> & Partial<Pick<Shift, 'grave' | 'minor'>>

function fieldChanges(
  play: Play,
  { id, label, type, grave = false, minor = false }: Described,
  was: Stored,
  is: Stored,
): OddsChange[] {
  if (was === is) return []
  if (typeof was === 'number' && typeof is === 'number') return [{ id, label, now: was, by: is - was, grave, minor }]
  if (type.kind === 'list') return listChanges(play, id, label, type.of, listStored(was), listStored(is))
  const named = type.kind === 'character' && play.world.characters.get(`${is}`)?.name
  const value = named ? verbatim(named) : describeStored(play.ruleset, type, is)
  const broadly = plain(id, (type.kind === 'card' ? messages.newCard : messages.changes)(label))
  return [{ ...plain(`${id} is ${is}`, messages.isNow(label, value), { ...broadly, minor }), minor }]
}

type Items = ReadonlyMap<string, Item>

/** Of a character's items, or of the things on the scene. */
export function itemChanges({ was, is }: BeforeAndAfter, owner: string, before: Items, after: Items): OddsChange[] {
  const { ruleset } = was
  const onScene = owner === SCENE
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key): OddsChange[] => {
    const [old, item] = [before, after].map((items) => itemAt(ruleset, items, owner, key))
    const kind = old !== item && ruleset.kinds.get((old ?? item)!.kind)
    if (!kind) return []
    const name = nameOfItem(ruleset, (item ?? old)!)
    if (!old || !item) {
      const way = item ? (onScene ? 'appears' : 'gains') : onScene ? 'vanishes' : 'loses'
      const broadly = plain(`${way} any ${kind.id}`, messages[way](kind.label))
      return [plain(`${way} ${(item ?? old)!.name ?? (item ?? old)!.definition}`, messages[way](name), broadly)]
    }
    return [...kind.fields.values()].flatMap((field) => {
      if (field.hidden) return []
      const described = {
        ...field,
        id: `${key}.${field.id}`,
        label: joinTexts([name, field.label], ', '),
        minor: !onScene,
      }
      const then = storedItemValue(was, { owner, key, item: old }, field.id)
      return fieldChanges(is, described, then, storedItemValue(is, { owner, key, item }, field.id))
    })
  })
}

type PartChanges = (worlds: BeforeAndAfter, before: Character, after: Character) => OddsChange[]

const became =
  (kind: 'side' | 'template', say: 'joins' | 'becomes'): PartChanges =>
  ({ is }, _, after) => [
    plain(`${kind} ${after[kind]}`, messages[say](describeStored(is.ruleset, { kind }, after[kind]))),
  ]

function valueChanges({ was, is }: BeforeAndAfter, before: Character, after: Character): OddsChange[] {
  const { ruleset } = was
  const changes: OddsChange[] = []
  after.values.forEach((value, id) => {
    if (value === before.values.get(id)) return
    const [stat, bond] = [statOf(ruleset, id), bondOf(id)]
    const now = before.values.get(id) ?? (bond ? baseOf(was, before.id, id) : value)
    if (value === now || stat?.hidden) return
    const own = labelOfStat(ruleset, id)
    const label = bond ? messages.toward(own, is.who(bond.other).name) : own
    changes.push(
      stat?.steps
        ? plain(`${id} is ${value}`, messages.isNow(label, verbatim(`d${value}`)))
        : { id, label, now, by: value - now, grave: stat?.grave ?? false, minor: Boolean(stat?.budget) },
    )
  })
  return changes
}

function markChanges({ was: { ruleset } }: BeforeAndAfter, before: Character, after: Character): OddsChange[] {
  const copies = (now: Character, then: Character): [string, number][] =>
    now.marks.size === 0 ? [] : [...countsOf(fresh(now.marks, then.marks).map(({ id }) => id))]
  const gained = copies(after, before).map(([id, count]): Incident => {
    const one = { id, label: labelOfMark(ruleset, id), tone: ruleset.marks.get(id)?.tone ?? 'bad' }
    return count === 1 ? one : { ...one, id: `${id} ×${count}`, label: messages.copies(one.label, count) }
  })
  const lost = copies(before, after).map(([id, count]) =>
    [...after.marks.values()].some((held) => held.id === id)
      ? plain(`${id} −${count}`, messages.fewer(labelOfMark(ruleset, id), count))
      : plain(`ends ${id}`, messages.ends(labelOfMark(ruleset, id))),
  )
  return [...gained, ...lost]
}

/** Every part of a sheet is here, so that a new one cannot go untold. Null is for those that no rule changes. */
const PARTS: Record<keyof Character, PartChanges | null> = {
  values: valueChanges,
  marks: markChanges,
  items: (worlds, before, after) => itemChanges(worlds, before.id, before.items, after.items),
  fields: ({ is }, before, after) =>
    [...is.ruleset.fields.values()].flatMap((field) => {
      const storedOn = ({ fields }: Character): Stored =>
        (fields.has(field.id) ? fields.get(field.id) : field.initial) ?? null
      return fieldChanges(is, field, storedOn(before), storedOn(after))
    }),
  held: ({ is: { ruleset } }, before, { held, items }) =>
    [...ruleset.slots.values()].flatMap(({ id, label }) => {
      const item = items.get(held.get(id) ?? '')
      const name = item ? nameOfItem(ruleset, item) : verbatim('—')
      return held.get(id) === before.held.get(id)
        ? []
        : { ...plain(`${id} is ${name.en}`, messages.isNow(label, name)), minor: true }
    }),
  template: became('template', 'becomes'),
  side: became('side', 'joins'),
  gone: () => [plain('gone', messages.leaves)],
  name: ({ is }, before, after) =>
    fieldChanges(is, { id: 'name', label: logMessages.name, type: TEXT, minor: true }, before.name, after.name),
  id: null,
  notes: null,
  answers: null,
  realDice: null,
  kept: null,
}

const isEmpty = (part: unknown): boolean => part instanceof Map && part.size === 0

export const sheetChanges = (worlds: BeforeAndAfter, before: Character, after: Character): OddsChange[] =>
  (Object.keys(PARTS) as (keyof Character)[]).flatMap((part) =>
    before[part] === after[part] || (isEmpty(before[part]) && isEmpty(after[part]))
      ? []
      : (PARTS[part]?.(worlds, before, after) ?? []),
  )
