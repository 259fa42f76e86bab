import { playMessages as messages } from '../messages/play'
import { refuse } from '../messages/outcome'
import type { Character, Encounter, World } from './world'

/** The one way to change a world. Each part is copied when first written, so the original is never touched. */
export class Draft {
  readonly world: World
  private readonly copies = new Set<object>()

  constructor(original: World) {
    this.world = { ...original }
  }

  private own<Part extends object>(part: Part, copy: (part: Part) => Part): Part {
    if (this.copies.has(part)) return part
    const fresh = copy(part)
    this.copies.add(fresh)
    return fresh
  }

  character(id: string | null): Character {
    return (
      (id === null ? undefined : this.world.characters.get(id)) ??
      refuse(id === null ? messages.nobody : messages.noCharacter)
    )
  }

  editCharacters(): Map<string, Character> {
    return (this.world.characters = this.own(this.world.characters, (characters) => new Map(characters)))
  }

  edit(id: string | null): Character {
    const character = this.own(this.character(id), (original) => ({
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
