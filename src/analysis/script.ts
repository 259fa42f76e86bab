import { roll, type FaceSource } from '../dsl/dice/roll'
import { rollWithTotal } from '../dsl/dice/typed'
import type { PlannedAnswer } from '../dsl/scene'
import { textOfPhrase } from '../dsl/value'
import { playMessages as messages } from '../messages/play'
import type { Localised } from '../messages/text'
import {
  defaultAnswer,
  type Answer,
  type ChoiceQuestion,
  type Question,
  type RollQuestion,
  type TextQuestion,
} from '../engine/question'

/** Answers from lists made in advance, as examples and the command line give them. */
export class Script {
  /** Every question put so far. */
  readonly asked: Question[] = []
  private readonly usedAnswers = new Set<PlannedAnswer>()
  private usedRolls = 0
  private failure: Localised | null = null

  constructor(
    /** Each roll's total in order, or dice to throw. */
    private readonly rolls: readonly number[] | FaceSource,
    private readonly answers: readonly PlannedAnswer[],
  ) {}

  answer = (question: Question): Answer | undefined => {
    this.asked.push(question)
    return question.kind === 'roll' ? this.nextRoll(question) : this.choose(question)
  }

  private nextRoll({ dice, who, purpose }: RollQuestion): Answer | undefined {
    if (typeof this.rolls === 'function') return { ...roll(dice, this.rolls), typed: false }
    const total = this.rolls[this.usedRolls++]
    const what = messages.rollFor(dice.text, who?.name ?? null, purpose.label && textOfPhrase(purpose.label))
    const rolled = total === undefined ? null : rollWithTotal(dice, total)
    if (rolled?.ok) return { ...rolled.value, typed: true }
    this.failure = rolled
      ? messages.badRoll(this.usedRolls, what, rolled.reason)
      : messages.tooFewRolls(this.usedRolls, what)
    return undefined
  }

  /** An answer for this character wins over one for anyone. One that is not on offer leaves the default. */
  private choose(question: ChoiceQuestion | TextQuestion): string {
    const planned = this.answers.filter(({ question: id }) => id === question.id)
    const best =
      planned.find(({ who }) => who !== null && who === question.who?.id) ?? planned.find(({ who }) => who === null)
    if (!best || (question.kind === 'choice' && !question.answers.some(({ id }) => id === best.answer)))
      return defaultAnswer(question)
    this.usedAnswers.add(best)
    return best.answer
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
