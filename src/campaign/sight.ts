import type { Ruleset } from '../dsl/ruleset'
import { labelOfMark } from '../engine/marks'
import type { Character, World } from '../engine/world'
import type { Language } from '../messages/text'
import type { Campaign, State } from './campaign'
import type { Notebook } from './notebook'
import type { Sight } from './public-events'
import type { Moment } from './timeline'
import { asLastSeen } from './veils'

/** Somebody who looks at a campaign from the players' side, today, though what they look at may be long past. */
export interface Onlooker {
  ruleset: Ruleset
  campaign: Campaign
  language: Language
  /** Whose secrets they are in on. With nobody's, they see what the whole table does. */
  readers: readonly string[]
}

/** What has been revealed since then counts as known. */
const veilsOf = ({ campaign }: Onlooker, { notebook }: State): Notebook => ({
  ...notebook,
  amendments: campaign.state.notebook.amendments,
})

/** Hidden then, or hidden now. Nobody is hidden from their own player. */
export const isHidden = ({ campaign, readers }: Onlooker, { notebook }: State, who: string): boolean =>
  (notebook.hidden.has(who) || campaign.state.notebook.hidden.has(who)) && !readers.includes(who)

/** The world with every character as last seen. The hidden are still in it, since the rules may count on them. */
export function worldAsSeen(onlooker: Onlooker, state: State): World {
  const { world } = state
  if (state.notebook.veiled.size === 0) return world
  const veils = veilsOf(onlooker, state)
  const characters = new Map([...world.characters].map(([who, one]) => [who, asLastSeen(veils, one, onlooker.readers)]))
  if (!world.encounter || onlooker.ruleset.turns.order !== 'sides') return { ...world, characters }
  // Somebody who has gone over in secret still seems to take their turn with their old side.
  const { round, turn } = world.encounter
  const combatants = [...world.encounter.combatants].map(([who, combatant]) => {
    const side = characters.get(who)?.side
    const seems = side === turn && side !== world.characters.get(who)?.side
    return [who, seems ? { ...combatant, startedIn: round } : combatant] as const
  })
  return { ...world, characters, encounter: { ...world.encounter, combatants: new Map(combatants) } }
}

/** What may be told of the events between two states. */
export function sightOf(onlooker: Onlooker, { before, after, entry }: Omit<Moment, 'entry'> & Partial<Moment>): Sight {
  const { ruleset, campaign, language, readers } = onlooker
  const known = new Map<string, { is: Character; seen: Character }[]>()
  function atEachEnd(who: string): { is: Character; seen: Character }[] {
    const ends =
      known.get(who) ??
      [before, after].flatMap((state) => {
        const is = state.world.characters.get(who)
        return is ? { is, seen: asLastSeen(veilsOf(onlooker, state), is, readers) } : []
      })
    known.set(who, ends)
    return ends
  }
  const friendly = (who: string): boolean =>
    readers.includes(who) || atEachEnd(who).some(({ seen }) => ruleset.sides.get(seen.side)?.players)
  return {
    language,
    friendly,
    hidden: (who) =>
      isHidden(onlooker, after, who) || (!readers.includes(who) && (entry?.hidden.includes(who) ?? false)),
    open: (who) => campaign.sharing.foeNumbers || friendly(who),
    alias: (who) => atEachEnd(who).find(({ is, seen }) => is.name !== seen.name)?.seen.name ?? null,
    secretsOf: (who) =>
      atEachEnd(who).flatMap(({ is, seen }) =>
        is === seen
          ? []
          : [...is.marks].flatMap(([key, { id }]) => (seen.marks.has(key) ? [] : labelOfMark(ruleset, id).en)),
      ),
  }
}
