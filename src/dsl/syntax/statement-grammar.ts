import type { IToken } from 'chevrotain'
import { ExpressionGrammar } from './expression-grammar'
import type { Moment } from './keywords'
import * as T from './tokens'
import { K } from './tokens'
import type {
  AskForm,
  Bounds,
  Expression,
  MarkDetails,
  Offer,
  Setting,
  Statement,
  TypeName,
  Written,
  WrittenDuration,
  WrittenMoment,
} from './tree'

export class StatementGrammar extends ExpressionGrammar {
  /** `{ line … }`, where each line ends at a line end or at the closing brace. */
  protected braced(line: () => void, takesComma = (): boolean => false): void {
    this.consume(9, T.OpenCurly)
    this.option(9, () => this.consume(9, T.Newline))
    this.many(9, () => {
      line()
      this.or(9, [
        { ALT: () => this.consume(8, T.Newline) },
        { GATE: takesComma, ALT: () => this.consume(8, T.Comma) },
        { GATE: () => this.ahead(1, T.CloseCurly), ALT: () => undefined },
      ])
    })
    this.consume(9, T.CloseCurly)
  }

  protected commaList<Item>(item: () => Item): Item[] {
    const items: Item[] = []
    this.AT_LEAST_ONE_SEP({ SEP: T.Comma, DEF: () => items.push(item()) })
    return items
  }

  words = this.RULE('words', (): Written[] => this.commaList(() => this.SUBRULE(this.word)))

  block = this.RULE('block', (): Statement[] => {
    const statements: Statement[] = []
    this.braced(() => statements.push(this.SUBRULE(this.statement)))
    return statements
  })

  when = this.RULE('when', (): Expression | null => {
    return this.OPTION(() => (this.CONSUME(K.when), this.SUBRULE(this.expression))) ?? null
  })

  typeName = this.RULE('typeName', (): TypeName => {
    const first = this.CONSUME(T.Colon)
    const optional = this.OPTION(() => this.CONSUME(K.optional)) !== undefined
    const several =
      this.OPTION1({ GATE: () => this.ahead(2, T.Name), DEF: () => this.CONSUME(K.several) }) !== undefined
    const names: Written[] = []
    this.OR([
      {
        ALT: () => {
          const yes = this.CONSUME(K.yes)
          this.CONSUME(T.Slash)
          this.CONSUME(K.no)
          names.push({ text: 'yes/no', at: this.since(yes) })
        },
      },
      { ALT: () => this.AT_LEAST_ONE_SEP({ SEP: K.or, DEF: () => names.push(this.SUBRULE(this.name)) }) },
    ])
    return { optional, several, names, at: this.since(first) }
  })

  moment = this.RULE('moment', (): Moment => this.CONSUME(T.MomentWord).tokenType.name as Moment)

  anyMoment = this.RULE('anyMoment', (): WrittenMoment => {
    const first = this.LA(1)
    const moment = this.OR<Moment | Written>([
      { ALT: () => this.SUBRULE(this.moment) },
      { ALT: () => this.SUBRULE(this.name) },
    ])
    return { moment, at: this.since(first) }
  })

  span = this.RULE('span', (): WrittenDuration => {
    const first = this.LA(1)
    return { kind: 'span', amount: this.SUBRULE(this.sum), unit: this.SUBRULE(this.name), at: this.since(first) }
  })

  until = this.RULE('until', (): WrittenDuration => {
    const first = this.OR([{ ALT: () => this.CONSUME(K.until) }, { ALT: () => this.CONSUME(K.untilNext) }])
    const { moment } = this.SUBRULE(this.anyMoment)
    const of = this.OPTION(() => (this.CONSUME(K.of), this.SUBRULE(this.path)))
    return { kind: 'until', moment, of: of ?? null, at: this.since(first) }
  })

  /** `from` or `toward`, before a second character. */
  private consumeOther(): void {
    this.or(8, [{ ALT: () => this.CONSUME(K.from) }, { ALT: () => this.CONSUME(K.toward) }])
  }

  settings = this.RULE('settings', (): Setting[] => this.commaList(() => this.SUBRULE(this.setting)))

  private setting = this.RULE('setting', (): Setting => {
    const negated = this.OPTION({
      GATE: () => this.ahead(2, T.Word),
      DEF: () => this.OR([{ ALT: () => this.CONSUME(K.not) }, { ALT: () => this.CONSUME(K.no) }]),
    })
    const name = this.SUBRULE(this.word)
    const value = this.OPTION1(() => {
      this.OPTION2(() => this.CONSUME(T.Equals))
      const first = this.LA(1)
      let left = this.SUBRULE(this.sum)
      this.MANY(() => {
        this.CONSUME(K.and)
        left = { kind: 'logic', operator: 'and', left, right: this.SUBRULE(this.sum), at: this.since(first) }
      })
      return left
    })
    const source = this.OPTION3(() => (this.consumeOther(), this.SUBRULE(this.name)))
    return { name, negated: negated !== undefined, value: value ?? null, source: source ?? null }
  })

  withSettings = this.RULE('withSettings', (): Setting[] => {
    return this.OPTION(() => (this.CONSUME(K.with), this.SUBRULE(this.settings))) ?? []
  })

  statement = this.RULE('statement', (): Statement => {
    const first = this.LA(1)
    const at = (): Statement['at'] => this.since(first)
    return this.OR<Statement>([
      {
        ALT: () => {
          this.CONSUME(K.let)
          const name = this.SUBRULE(this.name)
          const type = this.OPTION1(() => this.SUBRULE(this.typeName)) ?? null
          this.CONSUME(T.Equals)
          return { kind: 'let', name, type, value: this.SUBRULE(this.expression), at: at() }
        },
      },
      {
        ALT: () => {
          this.CONSUME(K.set)
          const target = this.SUBRULE(this.sum)
          this.CONSUME(K.to)
          return { kind: 'set', target, value: this.SUBRULE1(this.expression), at: at() }
        },
      },
      { ALT: () => this.SUBRULE(this.branches) },
      {
        ALT: () => {
          this.CONSUME(K.forEach)
          return { kind: 'each', each: this.SUBRULE(this.each), at: at(), body: this.SUBRULE(this.block) }
        },
      },
      { ALT: () => this.SUBRULE(this.repetition) },
      { GATE: () => this.aheadAny(2, T.Name, K.atMost), ALT: () => this.SUBRULE(this.reroll) },
      {
        GATE: () => this.ahead(2, T.Name),
        ALT: () => (this.CONSUME(K.shuffle), { kind: 'shuffle', deck: this.SUBRULE(this.name), at: at() }),
      },
      { ALT: () => this.SUBRULE(this.say) },
      {
        GATE: () => this.ahead(2, T.OpenCurly),
        ALT: () => (this.CONSUME(K.quietly), { kind: 'quietly', at: at(), body: this.SUBRULE1(this.block) }),
      },
      { ALT: () => (this.CONSUME(K.give), { kind: 'give', value: this.SUBRULE2(this.expression), at: at() }) },
      { ALT: () => (this.CONSUME(K.stop), { kind: 'give', value: null, at: at() }) },
      {
        ALT: () => {
          this.CONSUME(K.needs)
          const test = this.SUBRULE3(this.expression)
          this.CONSUME(K.else)
          return { kind: 'needs', test, reason: this.SUBRULE1(this.quoted), at: at() }
        },
      },
      { ALT: () => this.SUBRULE(this.ask) },
      {
        GATE: () => this.ahead(3, K.as),
        ALT: () => {
          this.CONSUME(K.count)
          const name = this.SUBRULE1(this.name)
          this.CONSUME(K.as)
          return { kind: 'count', name, roll: this.SUBRULE2(this.sum), at: at() }
        },
      },
      {
        ALT: () => {
          const value = this.SUBRULE3(this.sum)
          const happening = this.OPTION(() => this.SUBRULE(this.happening, { ARGS: [value, first] }))
          return happening ?? { kind: 'do', value, at: at() }
        },
      },
    ])
  })

  private repetition = this.RULE('repetition', (): Statement => {
    const first = this.CONSUME(K.repeat)
    return this.OR<Statement>([
      {
        GATE: () => !this.ahead(2, K.times),
        ALT: () => {
          this.CONSUME(K.while)
          const test = this.SUBRULE(this.expression)
          return { kind: 'while', test, afterwards: false, at: this.since(first), body: this.SUBRULE(this.block) }
        },
      },
      {
        ALT: () => {
          const [at, body] = [this.since(first), this.SUBRULE(this.block)]
          const ends = this.OR1([
            { ALT: () => (this.CONSUME(K.until), true) },
            { ALT: () => (this.CONSUME(K.while), false) },
          ])
          const operand = this.SUBRULE(this.expression)
          return {
            kind: 'while',
            test: ends ? { kind: 'not', operand, at: operand.at } : operand,
            afterwards: true,
            at,
            body,
          }
        },
      },
      {
        ALT: () => {
          const count = this.SUBRULE(this.sum)
          this.CONSUME(K.times)
          return { kind: 'repeat', count, at: this.since(first), body: this.SUBRULE(this.block) }
        },
      },
    ])
  })

  private reroll = this.RULE('reroll', (): Statement => {
    const first = this.CONSUME(K.reroll)
    const most = this.OPTION(() => (this.CONSUME(K.atMost), this.SUBRULE(this.path))) ?? null
    const variable = this.OPTION1({
      GATE: () => most !== null || this.ahead(3, K.in),
      DEF: () => {
        this.OPTION2({ GATE: () => !most, DEF: () => this.CONSUME(K.each) })
        const name = this.SUBRULE(this.name)
        this.CONSUME(K.in)
        return name
      },
    })
    const roll = this.SUBRULE(this.name)
    const filter = this.OPTION3({
      GATE: () => !!variable,
      DEF: () => (this.CONSUME(K.where), this.SUBRULE(this.expression)),
    })
    const list: Expression = { kind: 'name', name: roll.text, at: roll.at }
    const each = variable ? { variable, list, filter: filter ?? null } : null
    return { kind: 'reroll', roll, each, most, at: this.since(first) }
  })

  range = this.RULE('range', (): Bounds => {
    const min = this.OPTION(() => (this.CONSUME(K.from), this.SUBRULE(this.sum))) ?? null
    const max = this.OPTION1(() => (this.CONSUME(K.to), this.SUBRULE1(this.sum))) ?? null
    return { min, max }
  })

  private say = this.RULE('say', (): Statement => {
    const first = this.CONSUME(K.say)
    const outcome = this.OPTION1(() => this.CONSUME(K.outcome)) !== undefined
    const quoted = this.SUBRULE(this.quoted)
    const to = this.OPTION(() => {
      // Russian says «для мастера», with the word that means `for`.
      this.OR([{ ALT: () => this.CONSUME(K.to) }, { ALT: () => this.CONSUME(K.for) }])
      return this.SUBRULE(this.expression)
    })
    return { kind: 'say', quoted, outcome, to: to ?? null, at: this.since(first) }
  })

  private branches = this.RULE('branches', (): Statement => {
    const at = this.since(this.CONSUME(K.if))
    const branches = [{ test: this.SUBRULE(this.expression), body: this.SUBRULE(this.block) }]
    this.MANY({
      GATE: () => this.ahead(2, K.if),
      DEF: () => {
        this.CONSUME(K.else)
        this.CONSUME1(K.if)
        branches.push({ test: this.SUBRULE1(this.expression), body: this.SUBRULE1(this.block) })
      },
    })
    const otherwise = this.OPTION(() => (this.CONSUME1(K.else), this.SUBRULE2(this.block)))
    return { kind: 'if', branches, otherwise: otherwise ?? [], at }
  })

  private ask = this.RULE('ask', (): Statement => {
    const first = this.CONSUME(K.ask)
    const who = this.SUBRULE(this.path)
    const name = this.SUBRULE(this.name)
    const prompt = this.SUBRULE(this.quoted)
    const at = this.since(first)
    let offers: Offer[] = []
    const form = this.OR<AskForm>([
      { ALT: () => ({ kind: 'typed', type: this.SUBRULE(this.typeName), ...this.SUBRULE(this.range) }) },
      { ALT: () => ((offers = this.SUBRULE(this.offers)), { kind: 'offers' }) },
      {
        ALT: () => {
          const atMost = this.OPTION(() => this.CONSUME(K.atMost)) !== undefined
          const count = this.SUBRULE(this.path)
          this.consumeOf(1)
          return this.OR2<AskForm>([
            { ALT: () => ((offers = this.SUBRULE1(this.offers)), { kind: 'some', count, atMost }) },
            {
              ALT: () => {
                const list = this.SUBRULE(this.list)
                const filter = this.OPTION1(() => (this.CONSUME(K.where), this.SUBRULE(this.expression))) ?? null
                return { kind: 'pick', count, atMost, list, filter }
              },
            },
          ])
        },
      },
    ])
    return { kind: 'ask', who, name, prompt, form, offers, at }
  })

  private offers = this.RULE('offers', (): Offer[] => {
    const offers: Offer[] = []
    this.braced(() => offers.push(this.SUBRULE(this.offer)))
    return offers
  })

  private offer = this.RULE('offer', (): Offer => {
    const { name, list } = this.OR<Pick<Offer, 'name' | 'list'>>([
      {
        GATE: () => this.ahead(3, K.in),
        ALT: () => {
          this.CONSUME(K.each)
          const variable = this.SUBRULE(this.name)
          this.CONSUME(K.in)
          return { name: variable, list: this.SUBRULE(this.path) }
        },
      },
      { ALT: () => ({ name: this.SUBRULE(this.word), list: null }) },
    ])
    const label = this.SUBRULE(this.quoted)
    const when = this.SUBRULE(this.when)
    return { name, list, label, when, body: this.OPTION(() => this.SUBRULE(this.block)) ?? [] }
  })

  /** What follows the subject in `target loses 2 vigour`. */
  private happening = this.RULE('happening', (who: Expression, first: IToken): Statement => {
    const at = (): Statement['at'] => this.since(first)
    return this.OR<Statement>([
      {
        ALT: () => {
          this.CONSUME(K.becomes)
          const marks = this.SUBRULE(this.words)
          return { kind: 'becomes', who, marks, ...this.SUBRULE(this.circumstances), at: at() }
        },
      },
      {
        ALT: () => {
          this.CONSUME(K.isNoLonger)
          const marks = this.SUBRULE1(this.words)
          const source = this.OPTION3(() => (this.CONSUME(K.from), this.SUBRULE(this.path))) ?? null
          return { kind: 'ceases', who, marks, source, at: at() }
        },
      },
      { ALT: () => (this.CONSUME(K.plays), { kind: 'plays', who, cards: this.SUBRULE(this.sum), at: at() }) },
      ...(['leaves', 'goesNext', 'goesLast', 'endsTurn'] as const).map((what) => ({
        ALT: (): Statement => (this.CONSUME(K[what]), { kind: 'turn', who, what, at: at() }),
      })),
      {
        ALT: () => {
          this.CONSUME(K.turnsInto)
          const template = this.SUBRULE(this.path)
          const keeping = this.OPTION(() => (this.CONSUME(K.keeping), this.SUBRULE2(this.words)))
          return { kind: 'turnsInto', who, template, keeping: keeping ?? [], at: at() }
        },
      },
      {
        ALT: () => {
          const verb = this.OR1<'gains' | 'loses' | 'takesUp'>([
            { ALT: () => (this.CONSUME(K.gains), 'gains') },
            { ALT: () => (this.CONSUME(K.loses), 'loses') },
            { ALT: () => (this.CONSUME(K.takesUp), 'takesUp') },
          ])
          const what = this.SUBRULE(this.sum)
          const stat = this.OPTION1({ GATE: () => verb !== 'takesUp', DEF: () => this.SUBRULE(this.name) })
          const name =
            this.OPTION4({ GATE: () => !stat && verb !== 'loses', DEF: () => this.SUBRULE(this.quoted) }) ?? null
          const other = this.OPTION5(() => (this.consumeOther(), this.SUBRULE(this.path))) ?? null
          const settings = this.OPTION2({
            GATE: () => !stat && verb !== 'loses',
            DEF: () => (this.CONSUME(K.with), this.SUBRULE(this.settings)),
          })
          return stat
            ? { kind: 'amount', who, sign: verb === 'gains' ? 1 : -1, amount: what, stat, other, at: at() }
            : { kind: 'item', who, verb, item: what, name, settings: settings ?? [], source: other, at: at() }
        },
      },
    ])
  })

  private circumstances = this.RULE('circumstances', (): MarkDetails => {
    const found: MarkDetails = { duration: null, source: null, note: null }
    this.MANY(() =>
      this.OR<unknown>([
        { GATE: () => !found.duration, ALT: () => (this.CONSUME(K.for), (found.duration = this.SUBRULE(this.span))) },
        { GATE: () => !found.duration, ALT: () => (found.duration = this.SUBRULE(this.until)) },
        { GATE: () => !found.source, ALT: () => (this.CONSUME(K.from), (found.source = this.SUBRULE(this.path))) },
        { GATE: () => !found.note, ALT: () => (this.CONSUME(K.noting), (found.note = this.SUBRULE1(this.path))) },
      ]),
    )
    return found
  })
}
