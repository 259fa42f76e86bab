import type { Asking } from '../../dsl/program'
import type { PlannedAnswer } from '../../dsl/scene'
import { phraseOf, type Phrase, type Value } from '../../dsl/value'
import { isMeant, membersOffered, rangeAsked } from '../../engine/asking'
import { phraseOfValue } from '../../engine/display'
import type { Play } from '../../engine/play'
import type { RollOperation } from '../../engine/rolls'
import type { World } from '../../engine/world'
import { verbatim } from '../../messages/text'
import { numberMeant, plannedFor, type GivenRoll } from '../script'

/** How questions go when nobody is there to ask. What is not named here gets a standing answer, or else its default. */
export interface Assumptions {
  answers: PlannedAnswer[]
  /** The first rolls and the first answers, where those are known already. */
  rolls?: GivenRoll[]
  firstAnswers?: Omit<PlannedAnswer, 'who'>[]
}

/** The answers that are not simply defaults: for somebody, or for anyone. */
export function answersIn({ characters }: World, { answers }: Assumptions): PlannedAnswer[] {
  const standing = [...characters.values()].flatMap(({ id, answers, gone }) =>
    gone ? [] : [...answers].map(([question, answer]) => ({ who: id, question, answer })),
  )
  return [...answers, ...standing.filter(({ question, who }) => plannedFor(answers, question, who).length === 0)]
}

/** Gives one run its answers. */
export class AssumedAnswers {
  readonly rolls: GivenRoll[]
  private readonly first: Omit<PlannedAnswer, 'who'>[]

  constructor(
    private readonly answers: PlannedAnswer[],
    { rolls = [], firstAnswers = [] }: Partial<Assumptions> = {},
  ) {
    this.rolls = [...rolls]
    this.first = [...firstAnswers]
  }

  /** For the optimiser. A question with answers in turn keeps all its offers, so that it is asked as often as in play. */
  possible(): Map<string, string[] | null> {
    const possible = new Map<string, string[] | null>()
    for (const { question, answer } of this.answers)
      possible.set(question, [...new Set([...(possible.get(question) ?? []), answer])].sort())
    const askings = new Set<string>()
    for (const { question, who } of this.answers)
      if (askings.size === askings.add(`${question} ${who}`).size) possible.set(question, null)
    for (const { question } of this.first) possible.set(question, null)
    return possible
  }

  /** `turnOf` tells how often some planned answers have been taken from, and counts once more if more of them follow. */
  give(
    play: Play,
    operation: Exclude<Asking, RollOperation>,
    values: Value[],
    turnOf: (planned: PlannedAnswer[]) => number,
  ): Value {
    const wanted = (): string | undefined => {
      const first = this.first.findIndex(({ question }) => question === operation.id)
      if (first >= 0) return this.first.splice(first, 1)[0]!.answer
      const planned = plannedFor(this.answers, operation.id, values[0] as string | null)
      return planned[planned.length > 1 ? turnOf(planned) : 0]?.answer
    }
    if (operation.op === 'write') return phraseOf(verbatim(wanted() ?? ''))
    if (operation.op === 'askNumber') {
      const range = rangeAsked(values)
      return range[0] !== null && range[0] === range[1] ? range[0] : numberMeant(wanted(), range)
    }
    if (operation.op === 'choose') {
      const offered = operation.answers.filter((_, index) => values[2 + 2 * index])
      const answer = offered.length > 1 ? wanted() : undefined
      return offered.find((one) => one === answer) ?? offered[0]!
    }
    const offered = [...membersOffered(operation, values[2]!)]
    const answer = offered.length > 1 ? wanted() : undefined
    // A character is meant by their id alone, since this run's world may be an earlier one than theirs.
    const labelOf = (member: Value): Phrase =>
      member === null || operation.type.kind === 'character'
        ? phraseOf(verbatim(''))
        : phraseOfValue(play, operation.type, member)
    const meant =
      answer === undefined ? undefined : offered.find(([id, member]) => isMeant(answer, { id, label: labelOf(member) }))
    return (meant ?? offered[0]!)[1]
  }
}
