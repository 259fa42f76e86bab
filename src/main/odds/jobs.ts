import { choiceOdds, type WaitingChoice } from '../../views/gm/odds/choice-odds'
import { actionOdds, type ActionQuestion } from '../../views/gm/odds/action-odds'
import { diceView, type DiceQuestion } from '../../views/gm/odds/dice-view'
import type { Ruleset } from '../../dsl/ruleset'
import type { Language } from '../../messages/text'

/** What the odds thread can be asked. */
export const JOBS = {
  intent: (ruleset: Ruleset, question: ActionQuestion) => actionOdds(ruleset, question),
  choice: (ruleset: Ruleset, question: WaitingChoice) => choiceOdds(ruleset, question),
  dice: (_: Ruleset, question: DiceQuestion & { language: Language }) => diceView(question, question.language),
}

export type JobName = keyof typeof JOBS
export type QuestionOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1]
export type AnswerOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>

/** The thread keeps a few rulesets, each in a numbered place, and is sent one only when it lacks it. */
export interface Order<Name extends JobName = JobName> {
  name: Name
  question: QuestionOf<Name>
  place: number
  ruleset: Ruleset | null
}
