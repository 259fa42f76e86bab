import { playMessages as messages } from '../messages/play'
import { refuse } from '../messages/outcome'
import type { Character, Encounter, World } from './world'

/** The one way to change a world. Each part is copied when first written and changed in place from then on. */
export class Draft {
  readonly world: World
  /** If set, it is told of every character that is read or changed. */
  touched: Set<string> | null = null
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
    return (this.world.characters = this.own(this.world.characters, (characters) => new Map(characters)))
  }

  edit(id: string | null): Character {
    const original = this.character(id)
    if (this.copies.has(original)) return original
    const character = this.own(original, () => ({
      ...original,
      values: new Map(original.values),
      fields: new Map(original.fields),
      marks: new Map(original.marks),
      items: new Map(original.items),
      held: new Map(original.held),
      answers: new Map(original.answers),
    }))
    this.editCharacters().set(character.id, character)
    return character
  }

  editEncounter(): Encounter {
    return (this.world.encounter = this.own(this.world.encounter ?? refuse(messages.noEncounter), (original) => ({
      ...original,
      order: [...original.order],
      combatants: new Map([...original.combatants].map(([id, combatant]) => [id, { ...combatant }])),
    })))
  }

  editOptions(): World['options'] {
    return (this.world.options = this.own(this.world.options, (options) => new Map(options)))
  }
}
