import type { Ruleset } from '../../dsl/ruleset'
import type { PlannedAnswer } from '../../dsl/scene'
import { takeAction, type Deed } from '../../engine/actions'
import { weigh, type Odds } from '../../engine/odds/odds'
import type { World } from '../../engine/world'
import { valueOf, type Outcome } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { oddsView, type OddsView } from './view'

export interface DeedQuestion {
  world: World
  deed: Deed
  answers: PlannedAnswer[]
  language: Language
}

/** Whose turn it is makes no difference to the odds, so it is not asked. */
export const weighDeed = (ruleset: Ruleset, { world, deed, answers }: Omit<DeedQuestion, 'language'>): Outcome<Odds> =>
  weigh({ ruleset, world, answers, work: (play) => takeAction(play, deed, 'lenient') })

/** Each actor's odds on their own, which spares going through every combination; null if one may affect another. */
function apart(ruleset: Ruleset, question: DeedQuestion): Odds[] | null {
  const { world, deed } = question
  const parts: Odds[] = []
  const changed = new Set<string>()
  const touched = new Set<string>()
  for (const actor of deed.actors) {
    const odds = weighDeed(ruleset, { ...question, deed: { ...deed, actors: [actor] } })
    if (!odds.ok || odds.value.refusals.length > 0 || odds.value.samples !== null) return null
    const { outcomes } = odds.value
    for (const who of odds.value.touched) {
      const changes = outcomes.some((outcome) => outcome.world.characters.get(who) !== world.characters.get(who))
      if (changed.has(who) || (changes && touched.has(who))) return null
      if (changes) changed.add(who)
      touched.add(who)
    }
    parts.push(odds.value)
  }
  return parts
}

/** Refuses as the action itself would. */
export function deedOdds(ruleset: Ruleset, question: DeedQuestion): OddsView {
  const { actors, targets } = question.deed
  const parts = (actors.length > 1 && apart(ruleset, question)) || [valueOf(weighDeed(ruleset, question))]
  return oddsView({ ...question, ruleset, cast: [...targets, ...actors] }, parts)
}
