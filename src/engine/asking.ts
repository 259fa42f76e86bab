import type { Dice } from '../dsl/dice/dice'
import type { Asking } from '../dsl/program'
import { phraseOf, type Phrase, type Value } from '../dsl/value'
import { verbatim } from '../messages/text'
import type { Addend, RollPurpose } from './events'
import { owned, partsOf } from './explanation'
import type { Reasons } from './machine'
import type { Play } from './play'
import type { Answer, Question } from './question'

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

/** The question that an instruction asks, or its answer where only one is possible. */
export function pose(
  play: Play,
  rule: string,
  operation: Asking,
  values: Value[],
  reasons: Reasons,
): { question: Question } | { settled: Value } {
  const who = values[0] === null ? null : play.who(values[0] as string)
  if (operation.op === 'roll') {
    const [, dice, label, target, note] = values as [unknown, Dice, Phrase | null, number | null, Phrase | null]
    if (dice.diceCount === 0 && !operation.ofCheck) return { settled: dice.min }
    play.spend(dice.diceCount)
    const logged = (parts: Addend[]): Addend[] => parts.map((part) => (part.of === who?.id ? owned(part, null) : part))
    const explained = target === null ? null : { value: target, parts: logged(partsOf(target, reasons[3])) }
    const purpose = { who, label, dice: dice.text, diceParts: logged(reasons[1] ?? []), target: explained, note }
    if (dice.diceCount > 0) return { question: { kind: 'roll', id: rule, who, dice, purpose } }
    // A check with an empty pool has nothing to ask, but its degree belongs in the log.
    play.record({ kind: 'roll', ...purpose, thrown: [], total: dice.min, typed: false, verdict: null })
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

/** Logs an answer, and gives the value that the rule sees. */
export function accept(play: Play, question: Question, answer: Answer): Value {
  if (question.kind === 'roll') {
    if (typeof answer === 'string') throw new Error('A roll was answered with words')
    play.record({ kind: 'roll', ...question.purpose, ...answer, verdict: null })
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
