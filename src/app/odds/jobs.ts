import { suggest, type FairQuestion, type Mix, type Suggestion } from '../../analysis/forecast/fair'
import type { Lineup } from '../../analysis/forecast/fight'
import { forecaster, type Totals } from '../../analysis/forecast/forecast'
import type { Language } from '../../messages/text'
import { actionOdds, type ActionQuestion } from '../../views/gm/odds/action-odds'
import { choiceOdds, type ChoiceOdds, type WaitingChoice } from '../../views/gm/odds/choice-odds'
import { diceView, type DiceQuestion, type DiceView } from '../../views/gm/odds/dice-view'
import type { OddsView } from '../../views/gm/odds/view'
import { rulesetIn, type SharedRules } from './shared-rules'

export const actionOddsJob = ({ rules, ...question }: ActionQuestion & { rules: SharedRules }): OddsView =>
  actionOdds(rulesetIn(rules), question)

export const choiceOddsJob = ({ rules, ...question }: WaitingChoice & { rules: SharedRules }): ChoiceOdds | null =>
  choiceOdds(rulesetIn(rules), question)

export const diceOddsJob = ({ language, ...question }: DiceQuestion & { language: Language }): DiceView | null =>
  diceView(question, language)

interface ForecastShare {
  rules: SharedRules
  field: Lineup
  seed: number
  batches: number
  /** Shared among the workers: the number of the next batch that none has taken. */
  next: Int32Array
}

/** Reports the totals of each batch that it fights. */
export function forecastJob(
  { rules, field, seed, batches, next }: ForecastShare,
  report: (more: Totals) => void,
): void {
  const fight = forecaster(rulesetIn(rules), field, seed)
  for (let batch = Atomics.add(next, 0, 1); batch < batches; batch = Atomics.add(next, 0, 1)) report(fight(batch))
}

/** Reports a suggestion for each mix that it takes. `next` is shared as in a forecast. */
export function fairJob(
  { rules, mixes, next, ...question }: FairQuestion & Pick<ForecastShare, 'rules' | 'next'> & { mixes: Mix[] },
  report: (found: { place: number; suggestion: Suggestion }) => void,
): void {
  for (let place = Atomics.add(next, 0, 1); place < mixes.length; place = Atomics.add(next, 0, 1))
    suggest(rulesetIn(rules), question, mixes[place]!, (suggestion) => report({ place, suggestion }))
}
