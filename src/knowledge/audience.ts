import type { Audience, Versioned } from '../engine/events'

/** The characters whose players read something together. With none, it is the whole table. */
export type Players = readonly string[]

export const THE_TABLE: Players = []

/** Whether every one of these players is in the audience. */
export const reaches = (audience: Audience, players: Players): boolean =>
  audience === 'all' || (audience !== 'gm' && players.length > 0 && players.every((who) => audience.includes(who)))

/** Those who are in both. */
export function inBoth(one: Audience, other: Audience): Audience {
  if (one === 'all' || other === 'all') return one === 'all' ? other : one
  const both = one === 'gm' || other === 'gm' ? [] : one.filter((who) => other.includes(who))
  return both.length > 0 ? both : 'gm'
}

export const charactersIn = (audience: Audience | undefined): string[] => (Array.isArray(audience) ? audience : [])

/** The version of something that these players are told, if any. */
export const versionFor = <Thing>(thing: Versioned<Thing>, players: Players): Thing | undefined =>
  reaches(thing.audience, players) ? thing : thing.seems?.find(({ audience }) => reaches(audience, players))?.as

/** Who is told something in any version. */
export function audienceOfAny({ audience, seems = [] }: Versioned<unknown>): Audience {
  const all = [audience, ...seems.map((one) => one.audience)]
  const named = [...new Set(all.flatMap(charactersIn))]
  return all.includes('all') ? 'all' : named.length > 0 ? named : 'gm'
}
