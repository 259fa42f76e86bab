import { SCENE } from '../dsl/types'
import type { Item } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Character, Encounter, World } from './world'

/** Several times as quick as `new Map(map)`, which a forecast would notice. */
function copyOf<Value>(map: Map<string, Value>, copy?: (value: Value) => Value): Map<string, Value> {
  const fresh = new Map<string, Value>()
  if (map.size > 0) map.forEach((value, key) => fresh.set(key, copy ? copy(value) : value))
  return fresh
}

/** The one way to change a world. Each part is copied when first written and changed in place from then on. */
export class Draft {
  readonly world: World
  /** If set, it is told of every character that is read or changed. */
  touched: Set<string> | null = null
  /** How often a character has been opened for changing. */
  edits = 0
  private readonly copies = new Set<object>()

  constructor(original: World) {
    this.world = { ...original }
  }

  /** The world as it is now, which later changes leave alone. */
  checkpoint(): World {
    this.copies.clear()
    return { ...this.world }
  }

  /** Goes on from another world, such as a checkpoint. */
  adopt(world: World): void {
    this.copies.clear()
    Object.assign(this.world, world)
  }

  private own<Part extends object>(part: Part, copy: (part: Part) => Part): Part {
    if (this.copies.has(part)) return part
    const fresh = copy(part)
    this.copies.add(fresh)
    return fresh
  }

  character(id: string | null): Character {
    if (id === null) refuse(messages.nobody)
    this.touched?.add(id)
    return this.world.characters.get(id) ?? refuse(messages.noCharacter)
  }

  editCharacters(): Map<string, Character> {
    return (this.world.characters = this.own(this.world.characters, copyOf))
  }

  edit(id: string | null): Character {
    const original = this.character(id)
    this.edits++
    if (this.copies.has(original)) return original
    const character = this.own(original, () => ({
      ...original,
      values: copyOf(original.values),
      fields: copyOf(original.fields),
      marks: copyOf(original.marks),
      items: copyOf(original.items),
      held: copyOf(original.held),
      answers: copyOf(original.answers),
    }))
    this.editCharacters().set(character.id, character)
    return character
  }

  /** Of a character, or of the scene. */
  items(holder: string | null): ReadonlyMap<string, Item> {
    return holder === SCENE ? this.world.things : this.character(holder).items
  }

  editItems(holder: string | null): Map<string, Item> {
    if (holder !== SCENE) return this.edit(holder).items
    this.edits++
    return (this.world.things = this.own(this.world.things, copyOf))
  }

  editEncounter(): Encounter {
    return (this.world.encounter = this.own(this.world.encounter ?? refuse(messages.noEncounter), (original) => ({
      ...original,
      order: [...original.order],
      combatants: copyOf(original.combatants, (combatant) => ({ ...combatant })),
    })))
  }

  editOptions(): World['options'] {
    return (this.world.options = this.own(this.world.options, copyOf))
  }
}
