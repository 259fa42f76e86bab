import { faceKey } from '../dsl/dice/die'
import type { Asking, Secrecy } from '../dsl/program'
import { NO_MORE } from '../dsl/scene'
import { phraseOf, textOfPhrase, type ItemHandle, type Phrase, type Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { verbatim } from '../messages/text'
import { phraseOfValue } from './display'
import type { Audience } from './events'
import type { Play } from './play'
import type { Answer, ChoiceQuestion, Question, TextQuestion } from './question'
import { firstThrowing, isRoll, noThrow, purposeOf, rethrowing, rollerOf, type RollOperation } from './rolls'
import { clamp } from './stats'
import { readWhole } from './stored'
import type { Traces } from './trace'

const BLANK = phraseOf(verbatim(''))

/** `take` logs the answer, and gives the value that the rule sees. */
export interface OpenQuestion {
  question: Question
  take: (answer: Answer) => Value
}

/** The question that an instruction asks, or its value where only one is possible. */
type Posed = OpenQuestion | { settled: Value }

const audienceFor = (secrecy: Secrecy, who: string | null): Audience =>
  secrecy === 'private' && who !== null ? [who] : secrecy ? 'gm' : 'all'

function poseRoll(play: Play, rule: string, operation: RollOperation, values: Value[], traces: Traces): Posed {
  const throwing =
    operation.op === 'roll'
      ? firstThrowing(operation, values, purposeOf(play, operation, values, traces))
      : rethrowing(values)
  const { dice, needsFaces, purpose } = throwing
  const { who, secrecy } = rollerOf(operation, values)
  const take = (answer: Answer): Value => {
    if (typeof answer === 'string') throw new Error('A roll was answered with words')
    if (play.log) play.record(throwing.event(answer, play.rolls), audienceFor(secrecy, who))
    return throwing.value(answer, play.rolls - 1)
  }
  if (dice.diceCount === 0)
    // A check with an empty pool has nothing to ask, but its degree belongs in the log.
    return {
      settled: operation.op === 'roll' && operation.ofCheck ? take(noThrow(dice)) : throwing.value(noThrow(dice), -1),
    }
  play.spend(dice.diceCount)
  const secret = secrecy === true
  const isTotal = operation.op === 'roll' && operation.keeping?.reads !== 'faces' && !purpose?.totalless
  const called = isTotal && who !== null && play.ruleset.sides.get(play.draft.character(who).side)?.callsOut
  return {
    question: {
      kind: 'roll',
      id: rule,
      who: purpose!.who,
      dice,
      purpose: purpose!,
      needsFaces,
      secret,
      ...(called && { called }),
    },
    take,
  }
}

export const idOfMember = (member: Value): string =>
  typeof member === 'object' && member !== null
    ? `${(member as ItemHandle).owner}/${(member as ItemHandle).key}`
    : `${member as string}`

/** What a `pick` offers, each once, by its answer's id. */
export function membersOffered({ optional }: Asking & { op: 'pick' }, list: Value): Map<string, Value> {
  const members = (list as Value[]).map((member) => [idOfMember(member), member] as const)
  return new Map<string, Value>([...(optional || members.length === 0 ? [[NO_MORE, null] as const] : []), ...members])
}

export function answersOffered(
  play: Play,
  operation: Asking & { op: 'choose' | 'pick' },
  values: Value[],
): ChoiceQuestion['answers'] {
  if (operation.op === 'pick')
    return [...membersOffered(operation, values[2]!)].map(([id, member]) => ({
      id,
      label: member === null ? phraseOf(messages.noMore) : phraseOfValue(play, operation.type, member),
    }))
  return operation.answers.flatMap((id, index) =>
    values[2 + 2 * index] ? [{ id, label: (values[3 + 2 * index] as Phrase | null) ?? BLANK }] : [],
  )
}

/** Whether a word that was given ahead means this answer: by its id, by the item that it is, or by its words. */
export function isMeant(wanted: string, { id, label }: ChoiceQuestion['answers'][number]): boolean {
  const item = /\/([^#]*)/.exec(id)?.[1]
  const names = [
    id,
    item ?? id,
    ...Object.values(textOfPhrase(label)),
    ...(id === NO_MORE ? ['nothing', 'ничего'] : []),
  ]
  return names.some((name) => faceKey(name) === faceKey(wanted))
}

/** The least and the most that an `askNumber` takes. */
export function rangeAsked(values: Value[]): [number | null, number | null] {
  const [low, high] = values.slice(2) as [number | null, number | null]
  return [low, low !== null && high !== null ? Math.max(low, high) : high]
}

export function readNumberAnswer({ prompt, range }: Pick<TextQuestion, 'prompt' | 'range'>, typed: string): number {
  const number = readWhole(typed)
  return clamp(number, range!) === number
    ? number
    : refuse(messages.outOfRange(textOfPhrase(prompt), number, ...range!))
}

/** Logs an answer that is no roll. */
function logged(
  play: Play,
  question: ChoiceQuestion | TextQuestion,
  answer: Answer,
  audience: Audience,
): { answer: string; words: Phrase } {
  if (typeof answer !== 'string') throw new Error('A question was answered with a roll')
  const written = question.kind === 'text'
  const words = written ? phraseOf(verbatim(answer)) : question.answers.find(({ id }) => id === answer)?.label
  if (!words) throw new Error(`The answer ${answer} was not on offer`)
  if (answer !== '')
    play.record({ kind: 'answer', who: question.who, prompt: question.prompt, answer: words, written }, audience)
  return { answer, words }
}

export function pose(play: Play, rule: string, operation: Asking, values: Value[], traces: Traces): Posed {
  if (isRoll(operation)) return poseRoll(play, rule, operation, values, traces)
  const who = values[0] === null ? null : play.who(values[0] as string)
  const audience = audienceFor(operation.secrecy ?? false, values[0] as string | null)
  const asking = { id: operation.id, who, prompt: (values[1] as Phrase | null) ?? BLANK }
  if (operation.op === 'write') {
    const question: Question = { kind: 'text', ...asking, optional: operation.optional }
    return { question, take: (answer) => logged(play, question, answer, audience).words }
  }
  if (operation.op === 'askNumber') {
    const range = rangeAsked(values)
    const question: Question = { kind: 'text', ...asking, optional: false, range }
    if (range[0] !== null && range[0] === range[1]) return { settled: range[0] }
    return { question, take: (answer) => readNumberAnswer(question, logged(play, question, answer, audience).answer) }
  }
  const answers = answersOffered(play, operation, values)
  const valueOf = (id: string): Value => (operation.op === 'pick' ? membersOffered(operation, values[2]!).get(id)! : id)
  const question: Question = {
    kind: 'choice',
    ...asking,
    answers,
    ...((operation.op === 'pick' || operation.picks) && { picks: true }),
  }
  if (answers.length === 1) {
    const { id } = answers[0]!
    if (question.picks) play.answerer.skip?.(question)
    // The log still says what was picked, though an item's own action has named it already.
    if (question.picks && id !== NO_MORE && question.id !== 'this') logged(play, question, id, audience)
    return { settled: valueOf(id) }
  }
  play.spend(answers.length)
  return { question, take: (answer) => valueOf(logged(play, question, answer, audience).answer) }
}
