import type { Value } from '../../dsl/value'
import type { Call } from '../../engine/machine'
import type { Character, World } from '../../engine/world'
import { serialise } from './keys'

/** What an operation gave in one world, and where it led. */
export interface Consequence {
  value: Value
  next: InternedWorld
  triggered: Call[]
}

/** The one copy kept of equal worlds, with a cache of what each operation gives in it. */
export interface InternedWorld {
  world: World
  /** A key for everything in it but the characters. */
  setting: string
  /** By an operation with its arguments. */
  consequences: Map<object, Consequence>
}

/** Every world met on the way from one. */
export class Worlds {
  private readonly known = new Map<string, InternedWorld>()
  private readonly numbers = new Map<object, number>()
  private readonly serialisations = new Map<string, number>()

  constructor(
    private readonly start: World,
    private readonly spend: (steps: number) => void,
  ) {}

  /** Equal parts get the same number. Only what a rule can change is compared, so that a long note on a sheet costs nothing. */
  numberOf(part: object): number {
    let number = this.numbers.get(part)
    if (number === undefined) {
      const serialised = serialise('notes' in part ? { ...part, notes: null, kept: null } : part)
      this.spend(serialised.length * 3)
      number =
        this.serialisations.get(serialised) ?? this.serialisations.set(serialised, this.serialisations.size).size - 1
      this.numbers.set(part, number)
    }
    return number
  }

  after(known: InternedWorld, changed: Character[]): InternedWorld {
    if (changed.length === 0) return known
    const characters = new Map(known.world.characters)
    for (const character of changed) characters.set(character.id, character)
    return this.intern({ ...known.world, characters })
  }

  /** Nothing in the world may be changed afterwards. */
  intern(world: World): InternedWorld {
    const setting = `${world.clock} ${this.numberOf(world.options)} ${world.encounter && this.numberOf(world.encounter)}`
    let key = setting
    for (const character of world.characters.values()) {
      const original = this.start.characters.get(character.id)
      if (character === original) continue
      const number = this.numberOf(character)
      if (!original || number !== this.numberOf(original)) key += ` ${number}`
    }
    this.spend(600 + world.characters.size * 20)
    let known = this.known.get(key)
    if (!known) this.known.set(key, (known = { world, setting, consequences: new Map() }))
    return known
  }
}
