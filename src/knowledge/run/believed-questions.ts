import isEqual from 'fast-deep-equal/es6/index.js'
import { bareDice, combine, fixed, flatPart, poolsOf, type Dice } from '../../dsl/dice/dice'
import { rollWithFaces, type Rolled } from '../../dsl/dice/roll'
import type { Asking, Operation } from '../../dsl/program'
import { isSameMember, phraseOf, type Phrase, type Value } from '../../dsl/value'
import { answersOffered, idOfMember, rangeAsked } from '../../engine/asking'
import type { GameEvent, Happened, RollPurpose } from '../../engine/events'
import type { Answer, ChoiceQuestion, Question, RollAnswer, TextQuestion } from '../../engine/question'
import { firstThrowing, isRoll, purposeOf, rollerOf, rollEvent, type KeptThrow } from '../../engine/rolls'
import type { Step } from '../../engine/steps'
import { phraseResting, traceRoll } from '../../engine/trace'
import { verbatim } from '../../messages/text'
import type { Shadow } from './shadow'
import { unknownAmong, unknownTrace, type ShadowTrace } from './shadow-trace'
import { SECRET_ROLL, type Witness } from './witness'

/** What a shadow makes of a question that was put in the true run. With no `value` it has the true one. */
export interface Heard {
  value?: Value
  trace?: ShadowTrace
  told?: Happened
}

export const NOT_HEARD: Heard = { trace: unknownTrace('secret', [SECRET_ROLL]) }

/** Whether a witness is told of a question at all. */
export function hears({ players }: Witness, operation: Operation, values: Value[]): boolean {
  const { who, secrecy } = isRoll(operation)
    ? rollerOf(operation, values)
    : { who: values[0] as string | null, secrecy: 'secrecy' in operation && operation.secrecy }
  return secrecy === 'private' ? players.includes(who!) : !secrecy
}

const spellingsIn = (dice: Dice): string[] => poolsOf(dice).map(({ text }) => text)

/** The dice that are really thrown, with the numbers that a witness believes to be added to them. */
function believedDice(thrown: Dice, believed: Dice): Dice {
  if (isEqual(spellingsIn(thrown), spellingsIn(believed))) return believed
  const bare = bareDice(thrown)
  return bare ? combine('+', bare, fixed(flatPart(believed))) : thrown
}

/** What the true faces come to with those numbers. */
function believedTotal(thrown: Dice, believed: Dice, rolled: Rolled): number {
  if (thrown.text === believed.text) return rolled.total
  const faces = rolled.thrown.flatMap((pool) => pool.faces.map(({ value }) => value))
  const again = faces.length > 0 ? rollWithFaces(believed, faces, true) : null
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
    purpose: purposeOf(
      shadow.witness.play,
      step.operation as Asking & { op: 'roll' },
      [truths[0]!, dice, values[2]!, values[3]!, note],
      traces,
    ),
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
  const operation = step.operation as Asking
  if (question.kind === 'roll' && operation.op === 'reroll') {
    const { dice, diceParts, note } = question.purpose
    return {
      ...question,
      purpose: { ...(shadow.operands(step).values[0] as KeptThrow).purpose!, dice, diceParts, note },
    }
  }
  if (question.kind === 'roll') {
    const { dice, purpose } = believedRoll(shadow, step, truths)
    return { ...question, dice, purpose }
  }
  const prompt = believedPhrase(shadow, step, 1) ?? phraseOf(verbatim(''))
  const { values, traces } = shadow.operands(step)
  const knowsRest = !unknownAmong(traces.slice(2))
  if (question.kind === 'text')
    return { ...question, prompt, ...(question.range && { range: knowsRest ? rangeAsked(values) : [null, null] }) }
  if (operation.op === 'pick') {
    shadow.witness.look()
    const answers = knowsRest ? answersOffered(shadow.witness.play, operation, values) : []
    return {
      ...question,
      prompt,
      answers: answers.map(({ id, label }) => ({ id, label: phraseResting(label, traces[2]?.rests) })),
    }
  }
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

function heardRoll(shadow: Shadow, step: Step, truths: Value[], { answer, event, value }: Asked): Heard {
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
  const throwing = firstThrowing(step.operation as Asking & { op: 'roll' }, truths.with(1, dice), purpose)
  const place = typeof value === 'number' ? 0 : (value as KeptThrow).place
  return {
    value: throwing.value({ ...rolled, total }, place),
    trace: { ...traceRoll(dice, trace), origins },
    told: throwing.event({ ...rolled, total }, place),
  }
}

/** The same dice are thrown again for everybody, and the total that a witness believes moves as the true one does. */
function heardReroll(shadow: Shadow, step: Step, truths: Value[], { answer, event, value }: Asked): Heard {
  const { values, traces } = shadow.operands(step)
  const [believed, before, after] = [values[0], truths[0], value] as [KeptThrow, KeptThrow, KeptThrow]
  const [trace] = traces
  if (trace?.unknown ?? believed.place !== before.place)
    return { trace: unknownTrace(trace?.unknown ?? 'unmade', trace?.origins) }
  if (!event) return { value: believed, trace }
  const { thrown, place } = after
  const total = believed.total + after.total - before.total
  const told = rollEvent(
    { ...believed.purpose!, dice: believed.dice.text },
    { ...(answer as RollAnswer), thrown, total },
  )
  const kept: KeptThrow = { ...believed, thrown, total, place }
  return { value: kept, trace, told: { ...told, place, replaces: before.place } }
}

export function believedAnswer(shadow: Shadow, step: Step, truths: Value[], asked: Asked): Heard {
  const operation = step.operation as Asking
  if (isRoll(operation)) return (operation.op === 'roll' ? heardRoll : heardReroll)(shadow, step, truths, asked)
  const { values, traces } = shadow.operands(step)
  const { question, event, value } = asked
  const offer = operation.op === 'choose' ? 2 + 2 * operation.answers.indexOf(value as string) : 0
  const strange = [0, offer].find((index) => traces[index]?.unknown ?? values[index] !== truths[index])
  if (strange !== undefined) return { trace: unknownTrace('secret', traces[strange]?.origins) }
  // A member that the witness does not know to be in the list stays unknown, such as a card in a hand.
  const own =
    operation.op === 'pick' && value !== null
      ? {
          value: traces[2]?.unknown ? undefined : (values[2] as Value[]).find((one) => isSameMember(one, value)),
          trace: traces[2],
        }
      : {}
  if ('value' in own && own.value === undefined) return { trace: unknownTrace('secret', traces[2]?.origins) }
  if (event?.kind !== 'answer') return own
  const put = question ?? { kind: 'choice', id: operation.id, who: event.who, prompt: event.prompt, answers: [] }
  const believed = believedQuestion(shadow, step, truths, put) as ChoiceQuestion | TextQuestion
  const given = asked.answer ?? idOfMember(value)
  const answer = believed.kind === 'text' ? event.answer : believed.answers.find(({ id }) => id === given)?.label
  return answer ? { ...own, told: { ...event, prompt: believed.prompt, answer } } : own
}
