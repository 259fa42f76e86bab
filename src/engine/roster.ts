import type { Ruleset } from '../dsl/ruleset'
import type { World } from './world'

export const allCharacters = ({ characters }: World): string[] =>
  [...characters.values()].filter(({ gone }) => !gone).map(({ id }) => id)

/** Those in the encounter, in their order; outside one, the whole cast. */
export const everyone = (world: World): string[] =>
  world.encounter ? [...world.encounter.order] : allCharacters(world)

/** Whether somebody is on a side that the players play. */
export const isFriendly = ({ sides }: Ruleset, { characters }: World, who: string): boolean =>
  sides.get(characters.get(who)?.side ?? '')?.players ?? false
