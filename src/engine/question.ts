import type { Outcome } from '../messages/outcome'
import { calledTotal, readTypedRoll } from '../dsl/dice/typed'
import { poolsOf, type Dice } from '../dsl/dice/dice'
import { worthsOf } from '../dsl/dice/pool'
import { roll, type FaceSource, type Rolled } from '../dsl/dice/roll'
import type { Phrase, Segment } from '../dsl/value'
import type { Localised } from '../messages/text'
import type { RollPurpose, Who } from './events'
import { clamp } from './stats'

export interface RollQuestion {
  kind: 'roll'
  /** The rule that asks. */
  id: string
  who: Who | null
  dice: Dice
  purpose: RollPurpose
  /** A total alone will not do. */
  needsFaces: boolean
  /** Its roller calls out totals. */
  called?: boolean
  /** No player is to know of it. */
  secret: boolean
}

/** The first answer is the default. */
export interface ChoiceQuestion {
  kind: 'choice'
  id: string
  who: Who | null
  prompt: Phrase
  answers: { id: string; label: Phrase }[]
  /** Its answers are the members of a list, and not the rule's own. */
  picks?: true
}

/** The default is no text, or the number that is nearest to 0. */
export interface TextQuestion {
  kind: 'text'
  id: string
  who: Who | null
  prompt: Phrase
  optional: boolean
  /** Set where it asks for a whole number. */
  range?: [number | null, number | null]
}

export type Question = RollQuestion | ChoiceQuestion | TextQuestion

/** `posted` has what stood beside a roll on a forum, and how its line was made to fit. */
export type RollAnswer = Rolled & {
  typed: boolean
  forPlayer?: true
  posted?: { comment: string; reading: Localised | null; private?: boolean }
}

/** A roll for a roll, an answer's id for a choice, and words for a text. */
export type Answer = RollAnswer | string

/** Undefined leaves the question for a person, and stops the run. */
export type Answerer = ((question: Question) => Answer | undefined) & {
  /** Told of a pick that is not put, because only one answer is on offer. */
  skip?: (question: ChoiceQuestion) => void
}

export const defaultAnswer = (question: ChoiceQuestion | TextQuestion): string =>
  question.kind === 'choice' ? question.answers[0]!.id : question.range ? `${clamp(0, question.range)}` : ''

/** Answers everything with nobody asked: by throwing the dice, or with the default. */
export const settledBy =
  (faces: FaceSource): Answerer =>
  (question) =>
    question.kind === 'roll' ? { ...roll(question.dice, faces), typed: false } : defaultAnswer(question)

function wordsIn(segment: Segment): string {
  const piece = typeof segment === 'object' && 'text' in segment ? segment.text : segment
  return typeof piece === 'string' ? piece : ''
}

/** A card that was drawn while an action waited may have left the deck since. */
const cardsIn = ({ dice, purpose }: RollQuestion): string[] =>
  purpose.drawn ? [worthsOf(poolsOf(dice)[0]!).join()] : []

/** An answer is kept for as long as a replay asks a question with the same identity. */
export function identityOf(question: Question): string {
  const detail =
    question.kind === 'roll'
      ? [question.dice.text, question.purpose.label?.en.map(wordsIn).join(''), ...cardsIn(question)]
      : question.kind === 'choice'
        ? question.answers.map(({ id }) => id)
        : (question.range ?? [])
  return JSON.stringify([question.kind, question.id, question.who?.id ?? null, ...detail])
}

/** Whom the question with this identity was put to. */
export const askedOf = (identity: string): string | null => (JSON.parse(identity) as (string | null)[])[2] ?? null

/** A roll as somebody typed it. */
export const readGiven = ({ dice, needsFaces, called }: RollQuestion, typed: string): Outcome<Rolled> =>
  (called && calledTotal(dice, typed)) || readTypedRoll(dice, typed, needsFaces)
