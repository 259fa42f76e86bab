import { actionWithId } from '../../../engine/item-actions'
import { computeOdds, type Odds } from '../../../analysis/odds/odds'
import { answersIn, AssumedAnswers } from '../../../analysis/optimiser/assumed-answers'
import { optimiserFor } from '../../../analysis/optimiser/optimiser'
import type { Ruleset } from '../../../dsl/ruleset'
import type { PlannedAnswer } from '../../../dsl/scene'
import { argumentsOf, takeAction, type Intent } from '../../../engine/actions'
import type { World } from '../../../engine/world'
import { valueOf, type Outcome } from '../../../messages/outcome'
import type { Language } from '../../../messages/text'
import { keepApart, takesTargetsOneByOne } from './independence'
import { oddsView, type OddsView } from './view'

export interface ActionQuestion {
  world: World
  intent: Intent
  answers: PlannedAnswer[]
  language: Language
  /** In steps, where there is more patience than at the table. */
  budget?: number
}

/** Whose turn it is makes no difference to the odds, so it is not asked. */
export const oddsOfAction = (
  ruleset: Ruleset,
  { world, intent, answers, budget }: Omit<ActionQuestion, 'language'>,
): Outcome<Odds> =>
  computeOdds({ ruleset, world, answers, budget, work: (play) => takeAction(play, intent, 'lenient') })

/** The intent as one for each actor, or for each target, where that may come to the same. */
function piecesOf(ruleset: Ruleset, question: ActionQuestion): Intent[] {
  const { world, intent } = question
  const { actors, targets } = intent
  if (actors.length > 1) return actors.map((actor) => ({ ...intent, actors: [actor] }))
  const action = actionWithId(ruleset, intent.action)
  if (!action || targets.length < 2) return []
  const optimiser = optimiserFor(ruleset, world, new AssumedAnswers(answersIn(world, question)).possible(), 'sayings')
  const { routine } = optimiser.programOf(action.body, argumentsOf(ruleset, action, null, [], []).length)
  return takesTargetsOneByOne(routine) ? targets.map((target) => ({ ...intent, targets: [target] })) : []
}

/** The odds of each piece on its own, which spares going through every combination; null if one may affect another. */
function apart(ruleset: Ruleset, question: ActionQuestion): Odds[] | null {
  const parts: Odds[] = []
  for (const intent of piecesOf(ruleset, question)) {
    const odds = oddsOfAction(ruleset, { ...question, intent })
    if (!odds.ok || odds.value.refusals.length > 0 || odds.value.samples !== null) return null
    parts.push(odds.value)
  }
  return parts.length > 0 && keepApart(question.world, parts, question.intent.actors) ? parts : null
}

/** Refuses as the action itself would. */
export function actionOdds(ruleset: Ruleset, question: ActionQuestion): OddsView {
  const { actors, targets } = question.intent
  const parts = apart(ruleset, question) ?? [valueOf(oddsOfAction(ruleset, question))]
  return oddsView({ ...question, ruleset, cast: [...targets, ...actors] }, parts)
}
