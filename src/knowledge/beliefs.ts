import isEqual from 'fast-deep-equal/es6/index.js'
import type { Guarded, Ruleset } from '../dsl/ruleset'
import { Draft } from '../engine/draft'
import type { Audience } from '../engine/events'
import { addressOf, factOf, ownerOfFact, withFacts, type Fact, type FactPart } from '../engine/facts'
import { thingOf } from '../engine/items'
import { allCharacters, isFriendly } from '../engine/roster'
import { statOf } from '../engine/stats'
import type { Character, World } from '../engine/world'
import { charactersIn, reaches, THE_TABLE, type Players } from './audience'

/** Where a secret began: an entry of the log and the fact that it changed, with a space between. */
export type Origin = string

export const originOf = (entry: number, fact: Fact): Origin => `${entry} ${fact}`
export const entryOfOrigin = (origin: Origin): number => parseInt(origin)
export const factOfOrigin = (origin: Origin): Fact => origin.slice(origin.indexOf(' ') + 1)

/** One reason why a belief is false. Revealing any of its origins ends it, and moves a believed number `by` so much. */
export interface Cause {
  origins: Origin[]
  by?: number
}

export interface Belief {
  /** Undefined where they believe that there is no such thing. */
  value: unknown
  causes: Cause[]
}

/** Every fact about which one reader is wrong. */
export type Beliefs = Map<Fact, Belief>

/** By the character whose player holds them. Whoever is not listed believes what the table does, whose key is empty. */
export type EveryBelief = Map<string, Beliefs>

export const playersOfKey = (key: string): Players => (key === '' ? THE_TABLE : [key])

/** A false value of a fact. Those whom `to` names know better: they believe the next one, or the truth. */
export interface FalseValue {
  shown?: unknown
  to?: string[]
  causes?: Cause[]
  /** In place of `causes` before format 3, when a secret had one entry, and went to whomever that was revealed to. */
  entry?: number
}

/** The table believes the first of `earlier`, or else this. */
export type Secret = FalseValue & { earlier?: FalseValue[] }

/**
 * Why the players cannot see somebody: hidden before they were met, or afterwards; or a foe who has been made ready,
 * and comes on stage by joining an encounter or by taking part in something public.
 */
export type Hiding = 'unmet' | 'met' | 'offstage'

/** A world, with who knows what of it. */
export interface KnownWorld {
  world: World
  hidden: Map<string, Hiding>
  secrets: Map<Fact, Secret>
  amendments: ReadonlyMap<string, { audience?: Audience }>
}

/** Whether the GM has hidden somebody, as opposed to not yet bringing them on. */
export const isHidden = ({ hidden }: Pick<KnownWorld, 'hidden'>, who: string): boolean =>
  (hidden.get(who) ?? 'offstage') !== 'offstage'

function beliefIn(
  { amendments }: KnownWorld,
  fact: Fact,
  { earlier = [], ...latest }: Secret,
  players: Players,
): Belief | undefined {
  const values = [...earlier, latest]
  const knowsBetter = ({ entry, to }: FalseValue): boolean =>
    reaches(amendments.get(`${entry}`)?.audience ?? to ?? 'gm', players)
  const missed = values.slice(values.findLastIndex(knowsBetter) + 1)
  if (!missed[0]) return undefined
  const causes = missed[0].causes ?? missed.map(({ entry }) => ({ origins: [originOf(entry ?? 0, fact)] }))
  return { value: missed[0].shown, causes }
}

export function beliefsOf(known: KnownWorld, players: Players): Beliefs {
  const beliefs: Beliefs = new Map()
  for (const [fact, secret] of known.secrets) {
    const belief = beliefIn(known, fact, secret, players)
    if (belief) beliefs.set(fact, belief)
  }
  return beliefs
}

/** The table's beliefs first; then those of each player who is in on a secret, or who is among `others`. */
export function everyBelief(known: KnownWorld, others: Iterable<string> = []): EveryBelief {
  const inOn = [...known.secrets.values()]
    .flatMap((secret) => [secret, ...(secret.earlier ?? [])])
    .flatMap(({ to, entry }) => charactersIn(known.amendments.get(`${entry}`)?.audience ?? to))
  return new Map(['', ...new Set([...inOn, ...others].sort())].map((key) => [key, beliefsOf(known, playersOfKey(key))]))
}

function secretOf(every: EveryBelief, fact: Fact): Secret | undefined {
  const common = every.get('')!.get(fact)
  if (!common) return undefined
  const readers = [...every].filter(([key]) => key !== '')
  let wiser = readers.filter(([, beliefs]) => !isEqual(beliefs.get(fact), common))
  const values: FalseValue[] = []
  for (
    let belief: Belief | undefined = common;
    belief;
    belief = wiser.map(([, beliefs]) => beliefs.get(fact)).find(Boolean)
  ) {
    const { value, causes } = belief
    wiser = wiser.filter(([, beliefs]) => !isEqual(beliefs.get(fact), belief))
    values.push({
      ...(value !== undefined && { shown: value }),
      ...(wiser.length > 0 && { to: wiser.map(([key]) => key) }),
      causes,
    })
  }
  const latest = values.pop()!
  return values.length > 0 ? { ...latest, earlier: values } : latest
}

/** The secrets of a world in which these are the beliefs. What has not changed stays the same object. */
export function secretsOf(known: KnownWorld, every: EveryBelief): KnownWorld['secrets'] {
  const before = everyBelief(known, [...every.keys()].slice(1))
  const changed = [...new Set([...before.get('')!.keys(), ...every.get('')!.keys()])].filter((fact) =>
    [...before].some(([key, beliefs]) => !isEqual(beliefs.get(fact), (every.get(key) ?? every.get('')!).get(fact))),
  )
  if (changed.length === 0) return known.secrets
  const secrets = new Map(known.secrets)
  for (const fact of changed) {
    const secret = secretOf(every, fact)
    if (secret) secrets.set(fact, secret)
    else secrets.delete(fact)
  }
  return secrets
}

/** The world as somebody believes it to be. The hidden are still in it, since what they do to others is real. */
export function believedWorld({ turns }: Ruleset, world: World, beliefs: Beliefs): World {
  if (beliefs.size === 0) return world
  const believed = withFacts(
    world,
    [...beliefs].map(([fact, { value }]) => [fact, value]),
  )
  if (!believed.encounter || turns.order !== 'sides') return believed
  // Somebody who has gone over in secret still seems to take their turn with their old side.
  const { round, turn, combatants } = believed.encounter
  const draft = new Draft(believed)
  for (const who of combatants.keys())
    if (beliefs.has(factOf(who, 'side')) && believed.characters.get(who)?.side === turn)
      draft.editEncounter().combatants.get(who)!.startedIn = round
  return draft.world
}

/** What the rules say of who may know this fact, if they say anything. */
export function guardOf(ruleset: Ruleset, fact: Fact): Partial<Guarded> | null | undefined {
  const { part, key } = addressOf(fact)
  const id = key.split('#')[0]!
  if (part === 'items') return thingOf(ruleset, { kind: ruleset.items.get(id)?.kind ?? id })
  return part === 'values'
    ? statOf(ruleset, key)
    : part === 'fields'
      ? ruleset.fields.get(key)
      : part === 'marks'
        ? ruleset.marks.get(id)
        : null
}

/** Whether the rules themselves keep this fact secret. */
export const isDeclaredSecret = (ruleset: Ruleset, fact: Fact): boolean => guardOf(ruleset, fact)?.secret ?? false

/** What the rules keep secret of a sheet. */
export const declaredSecretsOf = (ruleset: Ruleset, { id, values, fields, marks, items }: Character): Fact[] =>
  Object.entries({ values, fields, marks, items })
    .flatMap(([part, held]) => [...held.keys()].map((key) => factOf(id, part as FactPart, key)))
    .filter((fact) => isDeclaredSecret(ruleset, fact))

/** The player who knows a secret fact because it is their own. */
export const ownKnowerOf = (ruleset: Ruleset, world: World, fact: Fact): string[] =>
  guardOf(ruleset, fact)?.private && isFriendly(ruleset, world, ownerOfFact(fact)) ? [ownerOfFact(fact)] : []

/** Where anything is private, each player of the party knows more than the table does. */
export function privateKnowers(ruleset: Ruleset, world: World): string[] {
  const { stats, bonds, fields, marks } = ruleset
  const hasAny = [stats, bonds, fields, marks].some((all) => [...all.values()].some((one: Guarded) => one.private))
  return hasAny ? allCharacters(world).filter((who) => isFriendly(ruleset, world, who)) : []
}

/** Past so many, the oldest causes of one belief end only when the fact itself is revealed. */
const MOST_CAUSES = 20
const MOST_ORIGINS = 8

/** `because` has the secrets that brought the change about; one that nothing brought about is a secret of its own. */
export function withCause(causes: Cause[], own: Origin, because: Origin[], by: number | undefined): Cause[] {
  const sum = (one: Cause, more: number | undefined): Pick<Cause, 'by'> =>
    one.by === undefined || more === undefined ? {} : { by: one.by + more }
  const origins = [...new Set([own, ...because])].slice(0, MOST_ORIGINS)
  const last = causes.at(-1)
  const goesOn =
    last && isEqual(last.origins.slice(1), origins.slice(1)) && (origins.length > 1 || last.origins[0] === own)
  if (goesOn) return [...causes.slice(0, -1), { origins: last.origins, ...sum(last, by) }]
  const all = [...causes, { origins, ...(by !== undefined && { by }) }]
  if (all.length <= MOST_CAUSES) return all
  return [{ origins: [originOf(0, factOfOrigin(own))], ...sum(all[0]!, all[1]!.by) }, ...all.slice(2)]
}

export const originsOf = (belief: Belief | undefined): Origin[] =>
  belief?.causes.flatMap(({ origins }) => origins) ?? []
