import type { Ruleset, Stat } from '../../dsl/ruleset'
import { Play } from '../../engine/play'
import { baseOf, boundsOf, clamp, statValue } from '../../engine/stats'
import { type Character, type World } from '../../engine/world'
import { attempt, refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import { PROBE, withProbe } from './probe'

/** The stats that add one for one to a derived value, with those of its own group first. Each is tried in its formula. */
export function addendsOf(ruleset: Ruleset, derived: Stat): Stat[] {
  const found = attempt(() => {
    const play = withProbe(ruleset)
    const before = baseOf(play, PROBE, derived.id)
    return [...ruleset.stats.values()].filter(({ id, role, hidden }) => {
      if (role !== 'stat' || hidden) return false
      const start = baseOf(play, PROBE, id)
      return [1, 7, 0]
        .map((step) => {
          play.draft.edit(PROBE).values.set(id, start + step)
          return baseOf(play, PROBE, derived.id) === before + step
        })
        .every(Boolean)
    })
  })
  const isNear = ({ group }: Stat): number => Number(group === derived.group)
  return found.ok ? found.value.sort((one, other) => isNear(other) - isNear(one)) : []
}

/** The sheet on which a derived value comes to `wanted`. Each term takes as much of the difference as its range allows. */
export function withDerived(
  ruleset: Ruleset,
  world: World,
  sheet: Character,
  { derived, terms, wanted }: { derived: Stat; terms: Stat[]; wanted: number },
): Character {
  const play = new Play(ruleset, { ...world, characters: new Map([[sheet.id, sheet]]), encounter: null })
  const reached = (): number => statValue(play, sheet.id, derived.id)
  for (const term of terms) {
    if (reached() === wanted) break
    const value = clamp(baseOf(play, sheet.id, term.id) + wanted - reached(), boundsOf(play, sheet.id, term))
    play.draft.edit(sheet.id).values.set(term.id, value)
  }
  if (reached() !== wanted) refuse(messages.outOfReach(derived.label, wanted, reached()))
  return play.draft.character(sheet.id)
}
