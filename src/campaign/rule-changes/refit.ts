import { SCENE } from '../../dsl/types'
import type { Stored } from '../../dsl/value'
import { nameOfItem, thingOf } from '../../engine/items'
import { labelOfMark, ownCondition } from '../../engine/marks'
import { labelOfStat } from '../../engine/stats'
import { freeKey, type Character, type HeldMark, type Kept } from '../../engine/world'
import { verbatim } from '../../messages/text'
import { Moves } from './moves'
import { fitted, followSheetName, followSide, followTemplate, labelAmong } from './stored-values'

type Thing<Kind extends Kept['kind']> = Kept & { kind: Kind }

/** `superseded` is for one that could come back, but play has put something else in its place. */
type Fate = 'placed' | 'kept' | 'superseded'

/** A part of the sheet, and a key in it. */
export type Address = [part: string, key: string]

/** A character under other rules, and what became of their things. */
export interface Refitted {
  character: Character
  setAside: Kept[]
  returned: Kept[]
  /** Where each value, condition, item and slot was, and where it is now. */
  addresses: [from: Address, to: Address][]
}

/** An item is placed before its values, and before the slot that holds it. */
const ORDER: Kept['kind'][] = ['side', 'template', 'value', 'mark', 'item', 'itemValue', 'held', 'answer']

const isOwnCondition = (id: string): boolean => id.startsWith(ownCondition('').id)

function takeApart({ before, after }: Moves, character: Character): Kept[] {
  const { side, template, values, fields, marks, items, held, answers } = character
  const things: Kept[] =
    character.id === SCENE ? [] : [{ kind: 'side', id: side, label: labelAmong(before.sides, side) }]
  if (template !== null) things.push({ kind: 'template', id: template, label: labelAmong(before.templates, template) })
  for (const [id, value] of values) things.push({ kind: 'value', id, label: labelOfStat(before, id), value })
  for (const [id, value] of fields) things.push({ kind: 'value', id, label: labelAmong(before.fields, id), value })
  // Where only one copy can stay, it is the first; and a condition that is merged into another never pushes that out.
  const rank = ([key, { id }]: [string, HeldMark]): number =>
    after.marks.get(id)?.stacks || isOwnCondition(id) ? 0 : after.marks.has(id) ? Number(key !== id) : 2
  for (const [key, { id, ...mark }] of [...marks].sort((a, b) => rank(a) - rank(b)))
    things.push({ kind: 'mark', id, label: labelOfMark(before, id), key, mark })
  for (const [key, item] of items) {
    const { kind, definition, name } = item
    things.push({ kind: 'item', id: kind, label: nameOfItem(before, item), key, definition, name })
    for (const [id, value] of item.values)
      things.push({
        kind: 'itemValue',
        id,
        label: labelAmong(before.kinds.get(kind)?.fields ?? new Map(), id),
        key,
        value,
      })
  }
  for (const [id, key] of held) things.push({ kind: 'held', id, label: labelAmong(before.slots, id), key })
  for (const [id, value] of answers)
    things.push({ kind: 'answer', id, label: before.questions.get(id)?.prompt ?? verbatim(id), value })
  return things
}

/** A sheet with nothing on it. */
export const bareSheet = (id: string, side = ''): Character => ({
  ...{ id, name: '', template: null, side, gone: false, notes: '', realDice: false },
  ...{ values: new Map(), fields: new Map(), marks: new Map(), items: new Map(), held: new Map(), answers: new Map() },
})

/** Puts a character together again, one thing at a time, from what the new rules have a place for. */
class Assembly {
  readonly character: Character
  readonly addresses: Refitted['addresses'] = []
  /** Members that had no place in their lists. */
  readonly leftOver: Kept[] = []
  /** Where each item is now, by its old key, and its old kind. One that is kept aside is nowhere. */
  private readonly items = new Map<string, { key: string; kind: string } | null>()

  constructor(
    private readonly moves: Moves,
    original: Character,
  ) {
    const { before, after } = moves
    const sides = [...after.sides.values()]
    // A foe must not become one of the party, whose numbers the players see.
    const players = before.sides.get(original.side)?.players ?? false
    const { id, name, gone, notes, realDice } = original
    const side = sides.find((one) => one.players === players) ?? sides[0]!
    this.character = { ...bareSheet(id, side.id), name, gone, notes, realDice }
  }

  private side(thing: Thing<'side'>): Fate {
    const side = followSide(this.moves, thing)
    if (side === null) return 'kept'
    if (thing.instead !== undefined && thing.instead !== this.character.side) return 'superseded'
    this.character.side = side
    return 'placed'
  }

  private template(thing: Thing<'template'>): Fate {
    if (this.character.template !== null) return 'superseded'
    this.character.template = followTemplate(this.moves, thing)
    return this.character.template === null ? 'kept' : 'placed'
  }

  private value(thing: Thing<'value'>): Fate {
    const { moves } = this
    const { values, fields } = this.character
    const id = followSheetName(moves, thing)
    if (id === null) return 'kept'
    const field = moves.after.fields.get(id)
    const fit = field
      ? fitted(moves, thing, moves.before.fields.get(thing.id), field, fields.get(id) ?? field.initial)
      : typeof thing.value === 'number' && { value: thing.value, leftOver: [] }
    if (!fit) return 'kept'
    const into: Map<string, Stored> = field ? fields : values
    if (!thing.member && into.get(id) !== thing.instead)
      return thing.instead !== undefined && into.has(id) ? 'superseded' : 'kept'
    into.set(id, fit.value)
    this.leftOver.push(...fit.leftOver)
    const from = moves.before.fields.has(thing.id) ? 'fields' : 'values'
    this.addresses.push([
      [from, thing.id],
      [field ? 'fields' : 'values', id],
    ])
    return 'placed'
  }

  private mark(thing: Thing<'mark'>, wasKept: boolean): Fate {
    const { moves } = this
    const { marks } = this.character
    const id = isOwnCondition(thing.id)
      ? thing.id
      : moves.follow({ sort: 'mark', id: thing.id, label: thing.label }, (ruleset) => ruleset.marks.values())
    if (id === null) return 'kept'
    const { stacks, perSource } = moves.after.marks.get(id) ?? {}
    const isHeld = [...marks.values()].some((one) => one.id === id && (!perSource || one.source === thing.mark.source))
    // A further copy waits for the condition to stack again, not for the first to end.
    const waits = wasKept && moves.before.marks.has(thing.id) && (!perSource || moves.before.marks.get(id)?.perSource)
    if (!stacks && (isHeld || waits)) return 'kept'
    const key = (stacks || perSource) && id === thing.id && !marks.has(thing.key) ? thing.key : freeKey(marks, id)
    marks.set(key, { id, ...thing.mark })
    this.addresses.push([
      ['marks', thing.key],
      ['marks', key],
    ])
    return 'placed'
  }

  private item({ id, label, key: oldKey, definition: named, name }: Thing<'item'>): Fate {
    const { moves } = this
    const { items } = this.character
    const definition = named && moves.follow({ sort: 'item', id: named, label }, (ruleset) => ruleset.items.values())
    const kind =
      named === null
        ? moves.follow({ sort: 'kind', id, label: labelAmong(moves.before.kinds, id) }, ({ kinds }) => kinds.values())
        : (moves.after.items.get(definition ?? '')?.kind ?? null)
    const thing = kind === null ? null : thingOf(moves.after, { kind })
    const hasPlace = this.character.id === SCENE ? thing && !(thing.single && items.has(kind!)) : !thing?.single
    if (kind === null || !hasPlace) {
      if (!this.items.has(oldKey)) this.items.set(oldKey, null)
      return 'kept'
    }
    // A thing keeps its number, which is its place among the others.
    const number = thing || (definition ?? kind) === (named ?? id) ? oldKey.replace(/^[^#]*/, '') : ''
    const key = thing?.single ? kind : freeKey(items, (definition ?? kind) + number)
    items.set(key, { kind, definition, name, values: new Map() })
    this.items.set(oldKey, { key, kind: id })
    this.addresses.push([
      ['items', oldKey],
      ['items', key],
    ])
    return 'placed'
  }

  private itemValue(thing: Thing<'itemValue'>): Fate {
    const { id, label, key } = thing
    const { moves } = this
    const moved = this.items.get(key)
    if (!moved) return moved === null ? 'kept' : 'superseded'
    const item = this.character.items.get(moved.key)!
    const [was, now] = [moves.before.kinds.get(moved.kind)?.fields, moves.after.kinds.get(item.kind)!.fields]
    const to = moves.follow(
      { sort: 'itemValue', within: item.kind, id, label },
      (ruleset) => (ruleset === moves.after ? now : was)?.values() ?? [],
    )
    const fit = to !== null && fitted(moves, thing, was?.get(id), now.get(to)!, item.values.get(to))
    if (!fit || (item.values.has(to) && !thing.member)) return 'kept'
    this.character.items.set(moved.key, { ...item, values: new Map(item.values).set(to, fit.value) })
    this.leftOver.push(...fit.leftOver)
    return 'placed'
  }

  private held({ id, label, key }: Thing<'held'>, wasKept: boolean): Fate {
    const { held, items } = this.character
    const moved = this.items.get(key)
    if (moved === undefined && wasKept) return 'superseded'
    const slot = this.moves.follow({ sort: 'slot', id, label }, ({ slots }) => slots.values())
    if (slot === null || moved === null) return 'kept'
    if (moved && items.get(moved.key)!.kind !== this.moves.after.slots.get(slot)!.itemKind) return 'kept'
    if (held.has(slot) || [...held.values()].includes(moved?.key ?? key)) return 'superseded'
    held.set(slot, moved?.key ?? key)
    this.addresses.push([
      ['held', id],
      ['held', slot],
    ])
    return 'placed'
  }

  private answer({ id, value }: Thing<'answer'>): Fate {
    if (this.character.answers.has(id)) return 'superseded'
    if (!this.moves.after.questions.get(id)?.answers?.members.has(value)) return 'kept'
    this.character.answers.set(id, value)
    return 'placed'
  }

  place(thing: Kept, wasKept: boolean): Fate {
    return (this[thing.kind] as (thing: Kept, wasKept: boolean) => Fate)(thing, wasKept)
  }

  /** A thing as it must be kept to find its way back. */
  keep(thing: Kept): Kept {
    if (thing.kind === 'side') return { instead: this.character.side, ...thing }
    if (thing.kind !== 'itemValue' && thing.kind !== 'held') return thing
    return { ...thing, key: this.items.get(thing.key)?.key ?? thing.key }
  }
}

export function withKept(character: Character, kept: Kept[]): Character {
  const changed: Character = { ...character, kept }
  if (kept.length === 0) delete changed.kept
  return changed
}

/** Afterwards the character holds only what the new rules name, so no rule or view has to expect anything else. */
export function refit(moves: Moves, character: Character): Refitted {
  const assembly = new Assembly(moves, character)
  const keptBefore = new Set(character.kept)
  const things = [...takeApart(moves, character), ...keptBefore].sort(
    (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  )
  const [setAside, stillKept, returned]: [Kept[], Kept[], Kept[]] = [[], [], []]
  for (const thing of things) {
    const wasKept = keptBefore.has(thing)
    const fate = assembly.place(thing, wasKept)
    if (fate === 'kept') (wasKept ? stillKept : setAside).push(assembly.keep(thing))
    else if (fate === 'placed' && wasKept) returned.push(thing)
  }
  setAside.push(...assembly.leftOver.map((thing) => assembly.keep(thing)))
  const { addresses } = assembly
  return { character: withKept(assembly.character, [...setAside, ...stillKept]), setAside, returned, addresses }
}
