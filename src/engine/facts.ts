import isEqual from 'fast-deep-equal/es6/index.js'
import { SCENE } from '../dsl/types'
import type { Item } from '../dsl/value'
import { Draft } from './draft'
import type { Character, Combatant, Encounter, World } from './world'

/** One value of the world, named by ids and never by titles: whose it is, a part of them, and a key in that part. */
export type Fact = string

/** Every part of a character. A `private` one is told to nobody, so nobody can hold a false belief about it. */
// prettier-ignore
const CHARACTER_PARTS = {
  name: 'whole', template: 'whole', side: 'whole',
  values: 'keyed', fields: 'keyed', marks: 'keyed', items: 'keyed', held: 'keyed',
  id: 'private', gone: 'private', notes: 'private', answers: 'private', realDice: 'private', kept: 'private',
} as const satisfies Record<keyof Character, string>

type PartsThatAre<Kind> = {
  [Name in keyof Character]-?: (typeof CHARACTER_PARTS)[Name] extends Kind ? Name : never
}[keyof Character]
type WholePart = PartsThatAre<'whole'>
type KeyedPart = PartsThatAre<'keyed'>

const partsThatAre = <Kind extends string>(kind: Kind): PartsThatAre<Kind>[] =>
  Object.entries(CHARACTER_PARTS).flatMap(([part, is]) => (is === kind ? (part as PartsThatAre<Kind>) : []))

const WHOLE_PARTS = partsThatAre('whole')
const KEYED_PARTS = partsThatAre('keyed')

/** Of a combatant: that they are one, and what they have left of their turn. */
const TURN_PARTS = ['fighting', 'actions', 'ended'] as const

export type FactPart = WholePart | KeyedPart | (typeof TURN_PARTS)[number] | 'exists'

export interface FactAddress {
  who: string
  part: FactPart
  key: string
}

/** The value of `fighting`: all that it takes to put somebody back into the order. */
export type Enlisted = Combatant & { place: number }

export const factOf = (who: string, part: FactPart, key = ''): Fact =>
  part === 'values' ? `${who} ${key}` : `${who} ${part}:${key}`

export function addressOf(fact: Fact): FactAddress {
  const [, who, part = 'values', key] = /^(\S+) (?:([a-z]+):)?(.*)$/s.exec(fact)!
  return { who: who!, part: part as FactPart, key: key! }
}

export const ownerOfFact = (fact: Fact): string => fact.slice(0, fact.indexOf(' '))

export const isAboutTurn = (part: FactPart): boolean => (TURN_PARTS as readonly string[]).includes(part)

const isWhole = (part: FactPart): part is WholePart => (WHOLE_PARTS as string[]).includes(part)

const present = (character: Character | undefined): Character | undefined => (character?.gone ? undefined : character)

/** Undefined where the world has no such thing. */
export function valueOfFact({ characters, things, encounter }: World, fact: Fact): unknown {
  const { who, part, key } = addressOf(fact)
  if (who === SCENE) return things.get(key)
  const character = characters.get(who)
  const combatant = encounter?.combatants.get(who)
  if (part === 'exists') return present(character)
  if (part === 'fighting') return combatant && { ...combatant, place: encounter!.order.indexOf(who) }
  if (part === 'actions' || part === 'ended') return combatant?.[part === 'actions' ? 'actionsLeft' : 'endedIn']
  return isWhole(part) ? character?.[part] : character?.[part].get(key)
}

/** Whether two values of one fact are the same to anybody who is told them. */
export function isSameValue(fact: Fact, one: unknown, other: unknown): boolean {
  if (one === other || typeof one !== 'object' || typeof other !== 'object') return one === other
  const { part } = addressOf(fact)
  return part === 'exists' || part === 'fighting' || isEqual(one, other)
}

function setTurnFact(draft: Draft, { who, part }: FactAddress, value: unknown): void {
  if (!draft.world.encounter || !draft.world.characters.has(who)) return
  const { order, combatants } = draft.editEncounter()
  const combatant = combatants.get(who)
  if (part !== 'fighting') {
    if (combatant && typeof value === 'number') combatant[part === 'actions' ? 'actionsLeft' : 'endedIn'] = value
  } else if (value && !combatant) {
    const { place, ...enlisted } = value as Enlisted
    combatants.set(who, enlisted)
    order.splice(place, 0, who)
  } else if (!value && combatants.delete(who)) order.splice(order.indexOf(who), 1)
}

function setFact(draft: Draft, address: FactAddress, value: unknown): void {
  const { who, part, key } = address
  if (who === SCENE)
    return void (value ? draft.editItems(who).set(key, value as Item) : draft.editItems(who).delete(key))
  if (isAboutTurn(part)) return setTurnFact(draft, address, value)
  if (part === 'exists') return void (value && draft.editCharacters().set(who, value as Character))
  if (!draft.world.characters.has(who)) return
  const character = draft.edit(who)
  if (isWhole(part)) Object.assign(character, { [part]: value ?? null })
  else if (value === undefined) character[part as KeyedPart].delete(key)
  else (character[part as KeyedPart] as Map<string, unknown>).set(key, value)
}

/** Somebody has to be there before anything else can be true of them. */
const FIRST: FactPart[] = ['fighting', 'exists']

/** The world with these facts given other values. No rule runs. */
export function withFacts(world: World, values: Iterable<readonly [Fact, unknown]>): World {
  const draft = new Draft(world)
  const addressed = [...values].map(([fact, value]) => [addressOf(fact), value] as const)
  addressed.sort(([a], [b]) => FIRST.indexOf(b.part) - FIRST.indexOf(a.part))
  for (const [address, value] of addressed) setFact(draft, address, value)
  return draft.world
}

const keysOfBoth = (one: ReadonlyMap<string, unknown>, other: ReadonlyMap<string, unknown>): Set<string> =>
  new Set([...one.keys(), ...other.keys()])

export function changedOnSheet(was: Character, is: Character): Fact[] {
  const whole = WHOLE_PARTS.filter((part) => was[part] !== is[part]).map((part) => factOf(is.id, part))
  const keyed = KEYED_PARTS.flatMap((part) =>
    [...keysOfBoth(was[part], is[part])]
      .filter((key) => !isEqual(was[part].get(key), is[part].get(key)))
      .map((key) => factOf(is.id, part, key)),
  )
  return [...whole, ...keyed]
}

function changedInTurns(before: Encounter, after: Encounter): Fact[] {
  return [...keysOfBoth(before.combatants, after.combatants)].flatMap((who) => {
    const [was, is] = [before.combatants.get(who), after.combatants.get(who)]
    if (!was || !is) return factOf(who, 'fighting')
    return [
      ...(was.actionsLeft === is.actionsLeft ? [] : [factOf(who, 'actions')]),
      ...(was.endedIn === is.endedIn ? [] : [factOf(who, 'ended')]),
    ]
  })
}

/** The facts on which two worlds differ. */
export function changedFacts(before: World, after: World): Fact[] {
  const facts: Fact[] = []
  if (before.characters !== after.characters) {
    // Most sheets are the same objects in the same order, and walking both is quicker than looking each one up.
    const earlier = before.characters.values()
    let kept = 0
    after.characters.forEach((is, who) => {
      const was = earlier.next().value === is ? is : before.characters.get(who)
      if (was) kept++
      if (was === is) return
      if (!present(was) !== is.gone) facts.push(factOf(who, 'exists'))
      else if (was) facts.push(...changedOnSheet(was, is))
    })
    if (kept < before.characters.size)
      for (const [who, was] of before.characters)
        if (!was.gone && !after.characters.has(who)) facts.push(factOf(who, 'exists'))
  }
  if (before.things !== after.things)
    for (const key of keysOfBoth(before.things, after.things))
      if (!isEqual(before.things.get(key), after.things.get(key))) facts.push(factOf(SCENE, 'items', key))
  if (before.encounter && after.encounter && before.encounter !== after.encounter)
    facts.push(...changedInTurns(before.encounter, after.encounter))
  return facts
}

/**
 * What a reader must know to be shown something. Whether they do is settled when they are told, since a character can
 * be hidden, or a foe's numbers shown, long after the event.
 */
export type Ground = string

export type GroundKind =
  /** That they are there at all. */
  | 'presence'
  /** Their numbers, which a foe keeps to themselves. */
  | 'numbers'
  /** Their whole sheet, for what was worked out with no regard to what the reader believes. */
  | 'sheet'
  /** What only their own player knows. */
  | 'private'

export const groundOf = (kind: GroundKind, who: string): Ground => `${kind} ${who}`

/** No player knows it. */
export const SECRET: Ground = 'secret'
