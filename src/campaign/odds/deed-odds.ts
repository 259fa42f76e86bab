import type { Ruleset } from '../../dsl/ruleset'
import type { PlannedAnswer } from '../../dsl/scene'
import { argumentsOf, takeAction, type Deed } from '../../engine/actions'
import { weigh, type Odds } from '../../engine/odds/odds'
import { answersIn, AssumedAnswers } from '../../engine/streamline/assumed-answers'
import { streamlinerFor } from '../../engine/streamline/streamliner'
import type { World } from '../../engine/world'
import { valueOf, type Outcome } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { keepApart, takesTargetsOneByOne } from './independence'
import { oddsView, type OddsView } from './view'

export interface DeedQuestion {
  world: World
  deed: Deed
  answers: PlannedAnswer[]
  language: Language
  /** In steps, where there is more patience than at the table. */
  budget?: number
}

/** Whose turn it is makes no difference to the odds, so it is not asked. */
export const weighDeed = (
  ruleset: Ruleset,
  { world, deed, answers, budget }: Omit<DeedQuestion, 'language'>,
): Outcome<Odds> => weigh({ ruleset, world, answers, budget, work: (play) => takeAction(play, deed, 'lenient') })

/** The deed as one for each actor, or for each target, where that may come to the same. */
function piecesOf(ruleset: Ruleset, question: DeedQuestion): Deed[] {
  const { world, deed } = question
  const { actors, targets } = deed
  if (actors.length > 1) return actors.map((actor) => ({ ...deed, actors: [actor] }))
  const action = ruleset.actions.get(deed.action)
  if (!action || targets.length < 2) return []
  const streamliner = streamlinerFor(
    ruleset,
    world,
    new AssumedAnswers(answersIn(world, question)).possible(),
    'sayings',
  )
  const { routine } = streamliner.programOf(action.body, argumentsOf(action, null, [], []).length)
  return takesTargetsOneByOne(routine) ? targets.map((target) => ({ ...deed, targets: [target] })) : []
}

/** The odds of each piece on its own, which spares going through every combination; null if one may affect another. */
function apart(ruleset: Ruleset, question: DeedQuestion): Odds[] | null {
  const parts: Odds[] = []
  for (const deed of piecesOf(ruleset, question)) {
    const odds = weighDeed(ruleset, { ...question, deed })
    if (!odds.ok || odds.value.refusals.length > 0 || odds.value.samples !== null) return null
    parts.push(odds.value)
  }
  return parts.length > 0 && keepApart(question.world, parts) ? parts : null
}

/** Refuses as the action itself would. */
export function deedOdds(ruleset: Ruleset, question: DeedQuestion): OddsView {
  const { actors, targets } = question.deed
  const parts = apart(ruleset, question) ?? [valueOf(weighDeed(ruleset, question))]
  return oddsView({ ...question, ruleset, cast: [...targets, ...actors] }, parts)
}
