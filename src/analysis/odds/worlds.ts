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
  /** A key for everything in it but the characters' sheets. */
  setting: number
  /** By an operation with its arguments. */
  consequences: Map<object, Consequence>
}

/** All that differs between two worlds. */
export interface WorldDifference {
  changed: Character[]
  /** Every other part, if any of them differs. */
  rest: Omit<World, 'characters'> | null
}

function differsBesidesSheets(before: World, after: World): boolean {
  for (const part in before)
    if (!(part in after)) throw new Error(`A rule has deleted ${part}, which odds cannot follow`)
  let part: keyof World
  for (part in after) if (part !== 'characters' && after[part] !== before[part]) return true
  return false
}

export function changeBetween(before: World, after: World): WorldDifference {
  const { characters, ...rest } = after
  const changed =
    characters === before.characters
      ? []
      : [...characters.values()].filter((one) => one !== before.characters.get(one.id))
  if (changed.filter(({ id }) => !before.characters.has(id)).length !== characters.size - before.characters.size)
    throw new Error('A rule has deleted a character, which odds cannot follow')
  return { changed, rest: differsBesidesSheets(before, after) ? rest : null }
}

/** Every world met on the way from one. */
export class Worlds {
  private readonly known = new Map<string, InternedWorld>()
  /** The latest that has these very characters. */
  private readonly byCast = new Map<World['characters'], InternedWorld>()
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
      this.numbers.set(part, (number = this.numberOfText(serialised)))
    }
    return number
  }

  after(known: InternedWorld, { changed, rest }: WorldDifference): InternedWorld {
    if (changed.length === 0 && !rest) return known
    const characters = changed.length === 0 ? known.world.characters : new Map(known.world.characters)
    let isSameSetting = !rest
    for (const character of changed) {
      isSameSetting &&= character.gone === characters.get(character.id)?.gone
      characters.set(character.id, character)
    }
    const world = { ...known.world, ...rest, characters }
    return this.filed(world, isSameSetting ? known.setting : this.settingOf(world))
  }

  /** It goes by whatever parts a world has, so that none which is added later can be left out. */
  private settingOf({ characters, ...rest }: World): number {
    const parts = Object.entries(rest).map(([name, part]: [string, unknown]) =>
      typeof part === 'object' && part ? `${name}#${this.numberOf(part)}` : `${name}=${String(part)}`,
    )
    const { start } = this
    // Who is in the cast can be read without looking at anybody's sheet.
    for (const { id, gone } of characters.values())
      if (gone !== start.characters.get(id)?.gone) parts.push(`${id}:${gone}`)
    return this.numberOfText(parts.sort().join())
  }

  private numberOfText(text: string): number {
    return this.serialisations.get(text) ?? this.serialisations.set(text, this.serialisations.size).size - 1
  }

  /** Nothing in the world may be changed afterwards. */
  intern(world: World): InternedWorld {
    const alike = this.byCast.get(world.characters)
    return alike && !differsBesidesSheets(alike.world, world) ? alike : this.filed(world, this.settingOf(world))
  }

  private filed(world: World, setting: number): InternedWorld {
    let key = `${setting}`
    for (const character of world.characters.values()) {
      const original = this.start.characters.get(character.id)
      if (character === original) continue
      const number = this.numberOf(character)
      if (!original || number !== this.numberOf(original)) key += ` ${number}`
    }
    this.spend(600 + world.characters.size * 20)
    let known = this.known.get(key)
    if (known) return known
    this.known.set(key, (known = { world, setting, consequences: new Map() }))
    this.byCast.set(world.characters, known)
    return known
  }
}
