import isEqual from 'fast-deep-equal/es6/index.js'
import { combine, fixed, type Dice } from '../../dsl/dice/dice'
import { rollWithFaces, type Rolled } from '../../dsl/dice/roll'
import type { Asking } from '../../dsl/program'
import { phraseOf, type Phrase, type Value } from '../../dsl/value'
import { purposeOf, rollEvent } from '../../engine/asking'
import { bareDice, flatPart, poolsOf } from '../../engine/calculations'
import type { GameEvent, Happened, RollPurpose } from '../../engine/events'
import type { Answer, ChoiceQuestion, Question, RollAnswer, TextQuestion } from '../../engine/question'
import type { Step } from '../../engine/steps'
import { phraseResting, traceRoll } from '../../engine/trace'
import { verbatim } from '../../messages/text'
import type { Shadow } from './shadow'
import { unknownTrace, type ShadowTrace } from './shadow-trace'
import { SECRET_ROLL } from './witness'

/** What a shadow makes of a question that was put in the true run. With no `value` it has the true one. */
export interface Heard {
  value?: Value
  trace?: ShadowTrace
  told?: Happened
}

export const NOT_HEARD: Heard = { trace: unknownTrace('secret', [SECRET_ROLL]) }

/** The dice that are really thrown, with the numbers that a witness believes to be added to them. */
function believedDice(thrown: Dice, believed: Dice): Dice {
  if (isEqual(poolsOf(thrown), poolsOf(believed))) return believed
  const bare = bareDice(thrown)
  return bare ? combine('+', bare, fixed(flatPart(believed))) : thrown
}

/** What the true faces come to with those numbers. */
function believedTotal(thrown: Dice, believed: Dice, rolled: Rolled): number {
  if (thrown.text === believed.text) return rolled.total
  const faces = rolled.thrown.flatMap((pool) => pool.faces.map(({ value }) => value))
  const again = faces.length > 0 ? rollWithFaces(believed, faces) : null
  return again?.ok ? again.value.total : rolled.total - flatPart(thrown) + flatPart(believed)
}

/** What the shadow lacks is taken from the true run. Its trace then keeps it from being shown. */
function believedRoll(
  shadow: Shadow,
  step: Step,
  truths: Value[],
): { dice: Dice; purpose: RollPurpose; trace: ShadowTrace | undefined } {
  const operands = shadow.operands(step)
  const { traces } = operands
  const values = operands.values.map((value, index) => (traces[index]?.unknown ? truths[index]! : value))
  const dice = believedDice(truths[1] as Dice, values[1] as Dice)
  shadow.witness.look()
  const note = traces[4]?.unknown ? null : values[4]!
  return {
    dice,
    purpose: purposeOf(shadow.witness.play, [truths[0]!, dice, values[2]!, values[3]!, note], traces),
    trace: traces[1],
  }
}

function believedPhrase(shadow: Shadow, step: Step, index: number): Phrase | null {
  const { values, traces } = shadow.operands(step)
  const phrase = traces[index]?.exact ?? (values[index] as Phrase | null)
  return traces[index]?.unknown || !phrase ? null : phraseResting(phrase, traces[index]?.rests)
}

/** The question in the words that a witness is told. An answer that only a secret puts on offer is left out. */
export function believedQuestion(shadow: Shadow, step: Step, truths: Value[], question: Question): Question {
  if (question.kind === 'roll') {
    const { dice, purpose } = believedRoll(shadow, step, truths)
    return { ...question, dice, purpose }
  }
  const prompt = believedPhrase(shadow, step, 1) ?? phraseOf(verbatim(''))
  if (question.kind === 'text') return { ...question, prompt }
  const { values, traces } = shadow.operands(step)
  const answers = (step.operation as Asking & { op: 'choose' }).answers.flatMap((id, index) => {
    const label =
      values[2 + 2 * index] && !traces[2 + 2 * index]?.unknown && believedPhrase(shadow, step, 3 + 2 * index)
    return label ? { id, label } : []
  })
  return { ...question, prompt, answers }
}

/** How the true run's question went. It was never put if only one answer was possible. */
export interface Asked {
  question: Question | null
  answer: Answer | undefined
  event: GameEvent | undefined
  value: Value
}

function heardRoll(shadow: Shadow, step: Step, truths: Value[], { answer, event }: Asked): Heard {
  const thrown = truths[1] as Dice
  const { values, traces } = shadow.operands(step)
  const { dice, purpose, trace } = believedRoll(shadow, step, truths)
  const origins = trace?.origins
  const expected = !trace?.unknown && (values[1] as Dice).diceCount > 0
  if (thrown.diceCount === 0 && (expected || trace?.unknown) && !event)
    return { trace: unknownTrace(trace?.unknown ?? 'unmade', origins) }
  if (traces[0]?.unknown ?? values[0] !== truths[0]) return { trace: unknownTrace('unmade', traces[0]?.origins) }
  const rolled = (answer as RollAnswer | undefined) ?? { total: thrown.min, thrown: [], typed: false }
  const total = believedTotal(thrown, dice, rolled)
  return { value: total, trace: { ...traceRoll(dice, trace), origins }, told: rollEvent(purpose, { ...rolled, total }) }
}

export function believedAnswer(shadow: Shadow, step: Step, truths: Value[], asked: Asked): Heard {
  const operation = step.operation as Asking
  if (operation.op === 'roll') return heardRoll(shadow, step, truths, asked)
  const { values, traces } = shadow.operands(step)
  const { question, event, value } = asked
  const offer = operation.op === 'choose' ? 2 + 2 * operation.answers.indexOf(value as string) : 0
  const strange = [0, offer].find((index) => traces[index]?.unknown ?? values[index] !== truths[index])
  if (strange !== undefined) return { trace: unknownTrace('secret', traces[strange]?.origins) }
  if (!question || event?.kind !== 'answer') return {}
  const believed = believedQuestion(shadow, step, truths, question) as ChoiceQuestion | TextQuestion
  const answer = believed.kind === 'text' ? event.answer : believed.answers.find(({ id }) => id === value)?.label
  return answer ? { told: { ...event, prompt: believed.prompt, answer } } : {}
}
