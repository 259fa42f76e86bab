import type { Dice } from '../dsl/dice/dice'
import type { Rolled } from '../dsl/dice/roll'
import type { Phrase } from '../dsl/value'
import type { RollPurpose, Who } from './events'

export interface RollQuestion {
  kind: 'roll'
  /** The rule that asks. */
  id: string
  who: Who | null
  dice: Dice
  purpose: RollPurpose
}

/** The first answer is the default. */
export interface ChoiceQuestion {
  kind: 'choice'
  id: string
  who: Who | null
  prompt: Phrase
  answers: { id: string; label: Phrase }[]
}

/** The default is no text. */
export interface TextQuestion {
  kind: 'text'
  id: string
  who: Who | null
  prompt: Phrase
  optional: boolean
}

export type Question = RollQuestion | ChoiceQuestion | TextQuestion

export type RollAnswer = Rolled & { typed: boolean }

/** A roll for a roll, an answer's id for a choice, and words for a text. */
export type Answer = RollAnswer | string

/** Undefined leaves the question for a person, and stops the run. */
export type Answerer = (question: Question) => Answer | undefined

export const defaultAnswer = (question: ChoiceQuestion | TextQuestion): string =>
  question.kind === 'choice' ? question.answers[0]!.id : ''

/** An answer is kept for as long as a replay asks a question with the same identity. */
export function identityOf(question: Question): string {
  const detail =
    question.kind === 'roll'
      ? [question.dice.text, question.purpose.label?.en.filter((segment) => typeof segment === 'string').join('')]
      : question.kind === 'choice'
        ? question.answers.map(({ id }) => id)
        : []
  return JSON.stringify([question.kind, question.id, question.who?.id ?? null, ...detail])
}
