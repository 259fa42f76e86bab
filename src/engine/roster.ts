import type { Ruleset } from '../dsl/ruleset'
import type { Setup } from '../dsl/scene'
import type { World } from './world'

export function allCharacters({ characters }: World): string[] {
  const ids: string[] = []
  for (const { id, gone } of characters.values()) if (!gone) ids.push(id)
  return ids
}

/** Those in the encounter, in their order; outside one, the whole cast. */
export const everyone = (world: World): string[] =>
  world.encounter ? [...world.encounter.order] : allCharacters(world)

/** Whether somebody is on a side that the players play. */
export const isFriendly = ({ sides }: Ruleset, { characters }: World, who: string): boolean =>
  sides.get(characters.get(who)?.side ?? '')?.players ?? false

/** The side that a description comes to: its own, or its template's, or the game's first. */
export const sideOf = ({ sides, templates }: Ruleset, { side, template }: Pick<Setup, 'side' | 'template'>): string =>
  side ?? templates.get(template ?? '')?.setup.side ?? [...sides.keys()][0]!
