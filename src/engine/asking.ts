import type { Dice } from '../dsl/dice/dice'
import type { Asking } from '../dsl/program'
import { phraseOf, type Phrase, type Value } from '../dsl/value'
import { inEachLanguage, verbatim } from '../messages/text'
import type { RollEvent, RollPurpose } from './events'
import { groundOf, SECRET } from './facts'
import type { Play } from './play'
import type { Answer, Question, RollAnswer } from './question'
import { partsOf, phraseResting, resting, type Traces } from './trace'

const BLANK = phraseOf(verbatim(''))

/** A roll that no rule asked for, with only its note to say what it is. */
export const plainPurpose = (dice: Dice, note: string): RollPurpose => ({
  who: null,
  label: note ? phraseOf(verbatim(note)) : null,
  dice: dice.text,
  diceParts: [],
  target: null,
  note: null,
})

/** What a `roll` with these operands is for. */
export function purposeOf(play: Play, values: Value[], traces: Traces): RollPurpose {
  const [who, dice, label, target, note] = values as [string | null, Dice, Phrase | null, number | null, Phrase | null]
  const diceRests = traces[1]?.rests
  return {
    who: who === null ? null : play.who(who),
    label: label && phraseResting(label, traces[2]?.rests),
    dice: dice.text,
    diceParts: traces[1]?.parts ?? [],
    ...(diceRests && { diceRests }),
    target: target === null ? null : resting({ value: target, parts: partsOf(target, traces[3]) }, traces[3]?.rests),
    note,
  }
}

/** The question that an instruction asks, or its answer where only one is possible. */
export function pose(
  play: Play,
  rule: string,
  operation: Asking,
  values: Value[],
  traces: Traces,
): { question: Question } | { settled: Value } {
  const who = values[0] === null ? null : play.who(values[0] as string)
  if (operation.op === 'roll') {
    const [dice, secret] = [values[1] as Dice, values[5] === true]
    if (dice.diceCount === 0 && !operation.ofCheck) return { settled: dice.min }
    play.spend(dice.diceCount)
    const purpose = purposeOf(play, values, traces)
    if (dice.diceCount > 0) return { question: { kind: 'roll', id: rule, who, dice, purpose, secret } }
    // A check with an empty pool has nothing to ask, but its degree belongs in the log.
    play.record(
      { kind: 'roll', ...purpose, thrown: [], total: dice.min, typed: false, verdict: null },
      secret ? 'gm' : 'all',
    )
    return { settled: dice.min }
  }
  const { id } = operation
  const prompt = (values[1] as Phrase | null) ?? BLANK
  if (operation.op === 'write') return { question: { kind: 'text', id, who, prompt, optional: operation.optional } }
  const answers = operation.answers.flatMap((answer, index) =>
    values[2 + 2 * index] ? [{ id: answer, label: (values[3 + 2 * index] as Phrase | null) ?? BLANK }] : [],
  )
  return answers.length === 1 ? { settled: answers[0]!.id } : { question: { kind: 'choice', id, who, prompt, answers } }
}

export function rollEvent(purpose: RollPurpose, { posted, ...rolled }: RollAnswer): RollEvent {
  const event: RollEvent = { kind: 'roll', ...purpose, ...rolled, verdict: null }
  if (!posted) return event
  const { note, who } = purpose
  const { comment, reading } = posted
  const both = note && reading && inEachLanguage((language) => [...note[language], `; ${reading[language]}`])
  return {
    ...event,
    note: both ?? (reading ? phraseOf(reading) : note),
    comment,
    ...(posted.private && { commentRests: [who ? groundOf('private', who.id) : SECRET] }),
  }
}

/** Logs an answer, and gives the value that the rule sees. */
export function accept(play: Play, question: Question, answer: Answer): Value {
  if (question.kind === 'roll') {
    if (typeof answer === 'string') throw new Error('A roll was answered with words')
    if (play.log) play.record(rollEvent(question.purpose, answer), question.secret ? 'gm' : 'all')
    return answer.total
  }
  if (typeof answer !== 'string') throw new Error('A question was answered with a roll')
  const words =
    question.kind === 'text' ? phraseOf(verbatim(answer)) : question.answers.find(({ id }) => id === answer)?.label
  if (!words) throw new Error(`The answer ${answer} was not on offer`)
  if (answer !== '')
    play.record({
      kind: 'answer',
      who: question.who,
      prompt: question.prompt,
      answer: words,
      written: question.kind === 'text',
    })
  return question.kind === 'text' ? words : answer
}
