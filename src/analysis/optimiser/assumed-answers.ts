import type { Asking } from '../../dsl/program'
import type { PlannedAnswer } from '../../dsl/scene'
import { phraseOf, type Value } from '../../dsl/value'
import { verbatim } from '../../messages/text'
import type { World } from '../../engine/world'

/** How questions go when nobody is there to ask. What is not named here gets a standing answer, or else its default. */
export interface Assumptions {
  answers: PlannedAnswer[]
  /** The totals of the first rolls, and the first answers, where those are known already. */
  rolls?: number[]
  firstAnswers?: Omit<PlannedAnswer, 'who'>[]
}

/** The answers that are not simply defaults: for somebody, or for anyone. Of two that both apply, the earlier wins. */
export function answersIn({ characters }: World, { answers }: Assumptions): PlannedAnswer[] {
  const standing = [...characters.values()].flatMap(({ id, answers, gone }) =>
    gone ? [] : [...answers].map(([question, answer]) => ({ who: id, question, answer })),
  )
  return [...answers.filter(({ who }) => who !== null), ...answers.filter(({ who }) => who === null), ...standing]
}

/** Gives one run its answers. */
export class AssumedAnswers {
  readonly rolls: number[]
  private readonly first: Omit<PlannedAnswer, 'who'>[]

  constructor(
    private readonly answers: PlannedAnswer[],
    { rolls = [], firstAnswers = [] }: Partial<Assumptions> = {},
  ) {
    this.rolls = [...rolls]
    this.first = [...firstAnswers]
  }

  /** For the optimiser. A question with first answers keeps all its offers, so that it is asked as often as in play. */
  possible(): Map<string, string[] | null> {
    const possible = new Map<string, string[] | null>()
    for (const { question, answer } of this.answers)
      possible.set(question, [...new Set([...(possible.get(question) ?? []), answer])].sort())
    for (const { question } of this.first) possible.set(question, null)
    return possible
  }

  give(operation: Exclude<Asking, { op: 'roll' }>, values: Value[]): Value {
    if (operation.op === 'write') return phraseOf(verbatim(this.wanted(operation.id, values[0]!) ?? ''))
    const offered = operation.answers.filter((_, index) => values[2 + 2 * index])
    const wanted = offered.length > 1 ? this.wanted(operation.id, values[0]!) : undefined
    return offered.find((answer) => answer === wanted) ?? offered[0]!
  }

  private wanted(id: string, asked: Value): string | undefined {
    const first = this.first.findIndex(({ question }) => question === id)
    if (first >= 0) return this.first.splice(first, 1)[0]!.answer
    return this.answers.find(({ question, who }) => question === id && (who === null || who === asked))?.answer
  }
}
