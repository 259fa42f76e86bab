import { StatementGrammar } from './statement-grammar'
import * as T from './tokens'
import { K } from './tokens'
import type { Expression, SceneLine, Written, WrittenAnswer, WrittenHappening } from './tree'

const SEEN = ['rolled', 'against', 'dice', 'offered', 'refused'] as const

/** The lines of examples and demos. */
export class SceneGrammar extends StatementGrammar {
  private values = this.RULE('values', (): Expression[] => this.commaList(() => this.SUBRULE(this.expression)))

  private rolls = this.RULE('rolls', (): (Expression | Written)[] =>
    this.commaList(() =>
      this.OR<Expression | Written>([
        { ALT: () => this.written(this.CONSUME(T.Bracketed)) },
        { ALT: () => this.SUBRULE(this.expression) },
      ]),
    ),
  )

  /** One that a trait, an item or a template brings may be named with it: `wolf.bite`. */
  protected actionName = this.RULE('actionName', (): Written => {
    const first = this.LA(1)
    const { text } = this.SUBRULE(this.word)
    const own = this.OPTION(() => (this.CONSUME(T.Dot), this.SUBRULE(this.word)))
    return { text: own ? `${text}.${own.text}` : text, at: this.since(first) }
  })

  step = this.RULE('step', (): SceneLine => {
    return this.OR([
      { ALT: () => this.SUBRULE(this.givenStep) },
      { ALT: () => this.SUBRULE(this.whenStep) },
      { ALT: () => this.SUBRULE(this.thenStep) },
    ])
  })

  private givenStep = this.RULE('givenStep', (): SceneLine => {
    const first = this.CONSUME(K.given)
    return this.OR<SceneLine>([
      { ALT: () => (this.CONSUME(K.noEncounter), { kind: 'noEncounter', at: this.since(first) }) },
      {
        ALT: () => {
          this.CONSUME(K.option)
          return { kind: 'option', settings: this.SUBRULE(this.settings), at: this.since(first) }
        },
      },
      {
        ALT: () => {
          const name = this.SUBRULE(this.name)
          const label = this.OPTION(() => this.SUBRULE(this.quoted)) ?? null
          const template = this.OPTION1(() => (this.CONSUME(T.Colon), this.SUBRULE1(this.name))) ?? null
          const settings = this.SUBRULE(this.withSettings)
          return { kind: 'given', name, label, template, settings, at: this.since(first) }
        },
      },
    ])
  })

  private whenStep = this.RULE('whenStep', (): SceneLine => {
    const first = this.CONSUME(K.when)
    const happening = this.SUBRULE(this.sceneHappening)
    const rolls: (Expression | Written)[][] = []
    const answers: WrittenAnswer[][] = []
    this.MANY(() =>
      this.OR([
        { ALT: () => (this.CONSUME(K.rolling), rolls.push(this.SUBRULE(this.rolls))) },
        { ALT: () => (this.CONSUME(K.answering), answers.push(this.SUBRULE(this.answers))) },
      ]),
    )
    return { kind: 'when', happening, rolls: rolls.flat(), answers: answers.flat(), at: this.since(first) }
  })

  private sceneHappening = this.RULE('sceneHappening', (): WrittenHappening => {
    return this.OR<WrittenHappening>([
      { ALT: () => (this.CONSUME(K.nextTurn), { kind: 'nextTurn' }) },
      { GATE: () => !this.ahead(1, T.Word), ALT: () => ({ kind: 'moment', moment: this.SUBRULE(this.moment) }) },
      {
        GATE: () => this.ahead(1, T.Integer),
        ALT: () => {
          const duration = this.SUBRULE(this.span)
          this.CONSUME(K.passes)
          return { kind: 'time', duration }
        },
      },
      {
        ALT: () => {
          const opening = this.SUBRULE(this.actionName)
          const action = this.OPTION(
            () => (
              this.CONSUME(K.does),
              this.OR1<Written>([
                { ALT: () => this.SUBRULE1(this.actionName) },
                { ALT: () => this.SUBRULE(this.quoted) },
              ])
            ),
          )
          const targets = this.OPTION1(() => this.SUBRULE(this.targets)) ?? []
          const inputs = this.SUBRULE(this.withSettings)
          return { kind: 'action', actor: action ? opening : null, action: action ?? opening, targets, inputs }
        },
      },
    ])
  })

  private targets = this.RULE('targets', (): Written[] => {
    return this.OR<Written[]>([
      { ALT: () => (this.CONSUME(K.on), this.SUBRULE(this.words)) },
      {
        // A character who is simply called `target` has been read as part of the phrase.
        ALT: () => {
          const { text, at } = this.written(this.CONSUME(K.onTarget))
          return [{ text: text.replace(/^\S+\s+/, ''), at }]
        },
      },
    ])
  })

  private answers = this.RULE('answers', (): WrittenAnswer[] =>
    this.commaList(() => {
      const opening = this.SUBRULE(this.name)
      const question = this.OPTION(() => (this.CONSUME(T.Dot), this.SUBRULE(this.word)))
      this.OPTION1(() => this.CONSUME(T.Equals))
      return { who: question ? opening : null, question: question ?? opening, answer: this.SUBRULE(this.sum) }
    }),
  )

  /** `12.5%`, `12,5%` or `1/8` */
  private chance = this.RULE('chance', (): Written => {
    const first = this.LA(1)
    const parts = [this.OR([{ ALT: () => this.CONSUME(T.Integer) }, { ALT: () => this.CONSUME(T.Fraction) }])]
    this.OPTION({
      GATE: () => this.ahead(2, T.Integer),
      DEF: () => parts.push(this.CONSUME(T.Comma), this.CONSUME1(T.Integer)),
    })
    this.OR1([
      { ALT: () => parts.push(this.CONSUME(T.Percent)) },
      { ALT: () => parts.push(this.CONSUME(T.Slash), this.CONSUME2(T.Integer)) },
    ])
    return { text: parts.map(({ image }) => image).join(''), at: this.since(first) }
  })

  private thenStep = this.RULE('thenStep', (): SceneLine => {
    const first = this.CONSUME(K.then)
    return this.OR<SceneLine>([
      {
        GATE: () => this.ahead(2, T.Colon),
        ALT: () => {
          const who = this.SUBRULE(this.name)
          this.CONSUME(T.Colon)
          return { kind: 'thenSheet', who, settings: this.SUBRULE(this.settings), at: this.since(first) }
        },
      },
      {
        GATE: () => this.ahead(2, T.Integer) || this.ahead(2, T.Fraction),
        ALT: () => {
          this.CONSUME(K.chance)
          const chance = this.SUBRULE(this.chance)
          this.option(8, () => this.CONSUME(T.Comma))
          this.CONSUME(K.that)
          const event = this.OR1<{ test: Expression | null; degrees: Written[] }>([
            { ALT: () => (this.consume(1, K.rolled), { test: null, degrees: this.SUBRULE(this.words) }) },
            { ALT: () => ({ test: this.SUBRULE(this.expression), degrees: [] }) },
          ])
          return { kind: 'thenChance', chance, ...event, at: this.since(first) }
        },
      },
      ...SEEN.map((what, index) => ({
        ALT: (): SceneLine => {
          this.CONSUME(K[what])
          const values = this.option(index, () => this.subrule(index + 1, this.values)) ?? []
          return { kind: 'thenSeen', what, values, at: this.since(first) }
        },
      })),
      { ALT: () => ({ kind: 'then', tests: this.SUBRULE(this.values), at: this.since(first) }) },
    ])
  })
}
