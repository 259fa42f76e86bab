import type { Dice } from '../dsl/dice/dice'
import { roll, type FaceSource, type Rolled } from '../dsl/dice/roll'
import { readTypedRoll } from '../dsl/dice/typed'
import type { PlannedAnswer } from '../dsl/scene'
import { textOfPhrase } from '../dsl/value'
import { isMeant } from '../engine/asking'
import {
  defaultAnswer,
  readGiven,
  type Answer,
  type Answerer,
  type ChoiceQuestion,
  type Question,
  type RollQuestion,
  type TextQuestion,
} from '../engine/question'
import { clamp } from '../engine/stats'
import { accepted, type Outcome } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Localised } from '../messages/text'

/** A total, faces as they would be typed, or a roll that has been made. */
export type GivenRoll = number | string | Rolled

export const readGivenRoll = (dice: Dice, given: GivenRoll, needsFaces: boolean): Outcome<Rolled> =>
  typeof given === 'object' ? accepted(given) : readTypedRoll(dice, `${given}`, needsFaces)

/** The answers to one question, in turn. Those for this character win over those for anyone. */
export function plannedFor(answers: readonly PlannedAnswer[], id: string, asked: string | null): PlannedAnswer[] {
  if (answers.length === 0) return []
  const planned = answers.filter(({ question }) => question === id)
  const own = planned.filter(({ who }) => who !== null && who === asked)
  return own.length > 0 ? own : planned.filter(({ who }) => who === null)
}

/** One that is out of range leaves the default, as an answer that is not on offer does. */
export function numberMeant(wanted: string | undefined, range: [number | null, number | null]): number {
  const number = Number(wanted)
  return Number.isInteger(number) && clamp(number, range) === number ? number : clamp(0, range)
}

/** Answers from lists made in advance, as examples and the command line give them. */
export class Script {
  /** Every question put so far. */
  readonly asked: Question[] = []
  private readonly usedAnswers = new Set<PlannedAnswer>()
  /** How often each run of answers has been taken from, by its first. */
  private readonly turns = new Map<PlannedAnswer, number>()
  private usedRolls = 0
  private failure: Localised | null = null

  constructor(
    /** Each roll in order, or dice to throw. */
    private readonly rolls: readonly GivenRoll[] | FaceSource,
    private readonly answers: readonly PlannedAnswer[],
  ) {}

  readonly answer: Answerer = Object.assign(
    (question: Question) => {
      this.asked.push(question)
      return question.kind === 'roll' ? this.nextRoll(question) : this.choose(question)
    },
    { skip: (question: ChoiceQuestion) => void this.choose(question) },
  )

  private nextRoll(question: RollQuestion): Answer | undefined {
    const { dice, who, purpose } = question
    if (typeof this.rolls === 'function') return { ...roll(dice, this.rolls), typed: false }
    const given = this.rolls[this.usedRolls++]
    const what = messages.rollFor(dice.text, who?.name ?? null, purpose.label && textOfPhrase(purpose.label))
    const rolled =
      given === undefined ? null : typeof given === 'object' ? accepted(given) : readGiven(question, `${given}`)
    if (rolled?.ok) return { ...rolled.value, typed: true }
    this.failure = rolled
      ? messages.badRoll(this.usedRolls, what, rolled.reason)
      : messages.tooFewRolls(this.usedRolls, what)
    return undefined
  }

  /** One that is not on offer leaves the default. */
  private choose(question: ChoiceQuestion | TextQuestion): string {
    const planned = plannedFor(this.answers, question.id, question.who?.id ?? null)
    if (planned.length === 0) return defaultAnswer(question)
    const turn = this.turns.get(planned[0]!) ?? 0
    this.turns.set(planned[0]!, turn + 1)
    const best = planned[Math.min(turn, planned.length - 1)]!
    const { answer } = best
    const meant =
      question.kind === 'choice'
        ? (
            question.answers.find(({ id }) => id === answer) ??
            (question.picks && question.answers.find((one) => isMeant(answer, one)))
          )?.id
        : !question.range || `${numberMeant(answer, question.range)}` === answer
          ? answer
          : undefined
    if (meant !== undefined) this.usedAnswers.add(best)
    return meant ?? defaultAnswer(question)
  }

  unusedAnswers(): PlannedAnswer[] {
    return this.answers.filter((answer) => !this.usedAnswers.has(answer))
  }

  /** What was wrong with the rolls, once the run is over. */
  complaint(): Localised | null {
    const spare = typeof this.rolls !== 'function' && this.rolls.length > this.usedRolls
    return this.failure ?? (spare ? messages.tooManyRolls(this.usedRolls, this.rolls.length) : null)
  }
}
