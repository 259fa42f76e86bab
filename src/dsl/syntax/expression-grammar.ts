import { EmbeddedActionsParser, tokenMatcher, type IOrAlt, type IToken, type TokenType } from 'chevrotain'
import { startOfFile, type Place } from '../problem'
import type { DeclarationKeyword } from './keywords'
import { placeOfToken } from './lexer'
import { errorMessageProvider } from './mistakes'
import * as T from './tokens'
import { K } from './tokens'
import type { Argument, WrittenDiceMark, DiceMarkName, Each, Expression, Relation, Written } from './tree'

const RELATIONS = new Map<string, Relation>([
  ['<', '<'],
  ['>', '>'],
  ['<=', '<='],
  ['≤', '<='],
  ['>=', '>='],
  ['≥', '>='],
  ['!=', 'is not'],
  ['≠', 'is not'],
])

const relationOf = (token: IToken): Relation =>
  RELATIONS.get(token.image) ?? (token.tokenType === K.isNot ? 'is not' : 'is')

/**
 * Most keywords may also be names, so alternatives overlap on purpose: the first that fits one token wins,
 * and a GATE looks further where one token is not enough. That is why Chevrotain's validations are off.
 */
export class ExpressionGrammar extends EmbeddedActionsParser {
  /** Where the text being parsed starts. */
  origin: Place = startOfFile('')
  /** The innermost declaration whose braces are open, for the wording of a mistake. */
  inside: DeclarationKeyword | null = null

  constructor() {
    super(T.ALL_TOKENS, { maxLookahead: 1, skipValidations: true, recoveryEnabled: false, errorMessageProvider })
  }

  protected ahead(distance: number, type: TokenType): boolean {
    return tokenMatcher(this.LA(distance), type)
  }

  /** From `first` to the last token read. */
  protected since(first: IToken): Place {
    if (this.RECORDING_PHASE) return this.origin
    const last = this.LA(0)
    const place = placeOfToken(first, this.origin)
    place.end = this.origin.start + last.startOffset + last.image.length
    return place
  }

  protected written(token: IToken): Written {
    return { text: token.image, at: this.since(token) }
  }

  name = this.RULE('name', (): Written => this.written(this.CONSUME(T.Name)))

  word = this.RULE('word', (): Written => this.written(this.CONSUME(T.Word)))

  quoted = this.RULE('quoted', (): Written => {
    const { text, at } = this.written(this.CONSUME(T.Quoted))
    return { text: text.slice(1, -1), at }
  })

  expression = this.RULE('expression', (): Expression => this.logic('or', () => this.conjunction))

  private conjunction = this.RULE('conjunction', (): Expression => this.logic('and', () => this.negation))

  private logic(operator: 'and' | 'or', operand: () => typeof this.expression): Expression {
    const first = this.LA(1)
    let left = this.SUBRULE(operand())
    this.MANY(() => {
      this.CONSUME(K[operator])
      const right = this.SUBRULE1(operand())
      left = { kind: 'logic', operator, left, right, at: this.since(first) }
    })
    return left
  }

  private negation = this.RULE('negation', (): Expression => this.prefixed('not', K.not, () => this.comparison))

  private prefixed(kind: 'not' | 'negative', prefix: TokenType, rule: () => typeof this.expression): Expression {
    const prefixes: IToken[] = []
    this.MANY(() => prefixes.push(this.CONSUME(prefix)))
    const operand = this.SUBRULE(rule())
    return prefixes.reduceRight<Expression>(
      (inner, token) => ({ kind, operand: inner, at: this.since(token) }),
      operand,
    )
  }

  private comparison = this.RULE('comparison', (): Expression => {
    const first = this.LA(1)
    const left = this.SUBRULE(this.sum)
    const opposite = (operand: Expression): Expression => ({ kind: 'not', operand, at: operand.at })
    const passes = (): Expression => ({ kind: 'passes', result: left, at: this.since(first) })
    const can = (ability: Written): Expression => ({ kind: 'can', who: left, ability, at: this.since(first) })
    const compared = this.OPTION(() =>
      this.OR<Expression>([
        {
          ALT: () => {
            const operator = relationOf(this.CONSUME(T.Comparison))
            return { kind: 'relation', operator, left, right: this.SUBRULE1(this.sum), at: this.since(first) }
          },
        },
        { ALT: () => (this.CONSUME(K.passes), passes()) },
        { ALT: () => (this.CONSUME(K.fails), opposite(passes())) },
        { ALT: () => (this.CONSUME(K.can), can(this.SUBRULE(this.word))) },
        { ALT: () => (this.CONSUME(K.cannot), opposite(can(this.SUBRULE1(this.word)))) },
      ]),
    )
    return compared ?? left
  })

  sum = this.RULE('sum', (): Expression => {
    const first = this.LA(1)
    let left = this.SUBRULE(this.product)
    this.MANY(() => {
      const operator = this.CONSUME(T.Additive).tokenType === T.Plus ? '+' : '-'
      const right = this.SUBRULE1(this.product)
      left = { kind: 'arithmetic', operator, left, right, at: this.since(first) }
    })
    return left
  })

  private product = this.RULE('product', (): Expression => {
    const first = this.LA(1)
    let left = this.SUBRULE(this.signed)
    this.MANY(() => {
      const operator = this.CONSUME(T.Multiplicative).tokenType === T.Slash ? '/' : '*'
      const right = this.SUBRULE1(this.signed)
      left = { kind: 'arithmetic', operator, left, right, at: this.since(first) }
    })
    this.OPTION(() => {
      this.CONSUME(K.as)
      left = { kind: 'labelled', value: left, label: this.SUBRULE(this.quoted), at: this.since(first) }
    })
    return left
  })

  private signed = this.RULE('signed', (): Expression => {
    this.OPTION(() => this.CONSUME(T.Plus))
    return this.prefixed('negative', T.Minus, () => this.phrase)
  })

  private phrase = this.RULE('phrase', (): Expression => {
    const first = this.LA(1)
    const left = this.SUBRULE(this.path)
    const whole = this.OPTION({
      // Anywhere but before `rolls`, `secretly` is a name.
      GATE: () => !this.ahead(1, K.secretly) || this.ahead(2, K.rolls),
      DEF: () =>
        this.OR<Expression>([
          {
            ALT: () => {
              this.CONSUME(K.of)
              return { kind: 'of', stat: left, owner: this.SUBRULE1(this.path), at: this.since(first) }
            },
          },
          {
            ALT: () => {
              const secret = this.OPTION2(() => this.CONSUME(K.secretly)) !== undefined
              this.CONSUME(K.rolls)
              const what = this.SUBRULE(this.sum)
              const label = this.OPTION1({
                GATE: () => this.ahead(2, T.Quoted),
                DEF: () => (this.CONSUME(K.for), this.SUBRULE(this.quoted)),
              })
              return { kind: 'rolls', who: left, what, label: label ?? null, secret, at: this.since(first) }
            },
          },
          {
            ALT: () => {
              this.CONSUME(K.countedAs)
              return { kind: 'counted', result: left, roll: this.SUBRULE1(this.sum), at: this.since(first) }
            },
          },
        ]),
    })
    return whole ?? left
  })

  path = this.RULE('path', (): Expression => {
    const first = this.LA(1)
    let owner = this.SUBRULE(this.atom)
    this.MANY(() => {
      this.CONSUME(T.Dot)
      owner = { kind: 'field', owner, field: this.SUBRULE(this.word), at: this.since(first) }
    })
    return owner
  })

  private atom = this.RULE('atom', (): Expression => {
    const first = this.LA(1)
    const search = (mode: 'any' | 'first' | 'count', index: number): IOrAlt<Expression> => ({
      GATE: (): boolean => this.ahead(3, K.in),
      ALT: (): Expression => {
        this.CONSUME(K[mode])
        return { kind: 'search', mode, each: this.subrule(index, this.each), at: this.since(first) }
      },
    })
    return this.OR<Expression>([
      {
        ALT: () => {
          const count = this.SUBRULE(this.amount)
          return this.OPTION(() => this.SUBRULE(this.dice, { ARGS: [count, first] })) ?? count
        },
      },
      { ALT: () => this.SUBRULE1(this.dice, { ARGS: [null, first] }) },
      { ALT: () => ({ kind: 'text', quoted: this.SUBRULE(this.quoted), at: this.since(first) }) },
      { ALT: () => (this.CONSUME(K.yes), { kind: 'flag', value: true, at: this.since(first) }) },
      { ALT: () => (this.CONSUME(K.no), { kind: 'flag', value: false, at: this.since(first) }) },
      { ALT: () => this.SUBRULE(this.conditional) },
      search('any', 0),
      search('first', 1),
      search('count', 2),
      { ALT: () => this.SUBRULE(this.nameOrCall) },
    ])
  })

  private amount = this.RULE('amount', (): Expression => {
    const first = this.LA(1)
    return this.OR<Expression>([
      { ALT: () => ({ kind: 'number', value: Number(this.CONSUME(T.Integer).image), at: this.since(first) }) },
      {
        ALT: () => {
          this.CONSUME(T.OpenRound)
          const inner = this.SUBRULE(this.expression)
          this.CONSUME(T.CloseRound)
          return inner
        },
      },
    ])
  })

  private dice = this.RULE('dice', (count: Expression | null, first: IToken): Expression => {
    const sides = this.OR<Expression | 'percent' | 'fudge'>([
      { ALT: () => (this.CONSUME(T.Die), this.SUBRULE(this.amount)) },
      { ALT: () => (this.CONSUME(T.SpecialDie).image.endsWith('%') ? 'percent' : 'fudge') },
    ])
    const marks: WrittenDiceMark[] = []
    this.MANY(() => marks.push(this.SUBRULE(this.diceMark)))
    return { kind: 'dice', count, sides, marks, at: this.since(first) }
  })

  private diceMark = this.RULE('diceMark', (): WrittenDiceMark => {
    const token = this.OR([{ ALT: () => this.CONSUME(T.Bang) }, { ALT: () => this.CONSUME(T.DiceMark) }])
    const mark = this.ACTION(() => token.image.toLowerCase() as DiceMarkName)
    const relation = this.OPTION({ GATE: () => mark === 'cs', DEF: () => relationOf(this.CONSUME(T.Comparison)) })
    const glued = (): boolean => this.LA(1).startOffset === token.startOffset + token.image.length
    const minus = this.OPTION2({ GATE: () => relation !== undefined, DEF: () => this.CONSUME(T.Minus) })
    const size = this.OPTION1({
      GATE: () => relation !== undefined || (mark !== '!' && glued()),
      DEF: () => this.SUBRULE(this.amount),
    })
    const amount: Expression | undefined = size && minus ? { kind: 'negative', operand: size, at: size.at } : size
    return { mark, relation: relation ?? null, amount: amount ?? null, at: this.since(token) }
  })

  private conditional = this.RULE('conditional', (): Expression => {
    const first = this.CONSUME(K.if)
    const test = this.SUBRULE(this.expression)
    this.CONSUME(K.then)
    const whenYes = this.SUBRULE1(this.expression)
    this.CONSUME(K.else)
    return { kind: 'if', test, whenYes, whenNo: this.SUBRULE2(this.expression), at: this.since(first) }
  })

  each = this.RULE('each', (): Each => {
    const variable = this.SUBRULE(this.name)
    this.CONSUME(K.in)
    const list = this.SUBRULE(this.path)
    const filter = this.OPTION(() => (this.CONSUME(K.where), this.SUBRULE(this.expression)))
    return { variable, list, filter: filter ?? null }
  })

  private nameOrCall = this.RULE('nameOrCall', (): Expression => {
    const first = this.LA(1)
    const name = this.SUBRULE(this.name)
    const call = this.OPTION((): Expression => {
      const args: Argument[] = []
      this.CONSUME(T.OpenRound)
      this.MANY_SEP({ SEP: T.Comma, DEF: () => args.push(this.SUBRULE(this.argument)) })
      this.CONSUME(T.CloseRound)
      return { kind: 'call', name, args, at: this.since(first) }
    })
    return call ?? { kind: 'name', name: name.text, at: name.at }
  })

  private argument = this.RULE('argument', (): Argument => {
    const name = this.OPTION({
      GATE: () => this.ahead(2, T.Colon),
      DEF: () => {
        const written = this.SUBRULE(this.name)
        this.CONSUME(T.Colon)
        return written
      },
    })
    return { name: name ?? null, value: this.SUBRULE(this.expression) }
  })
}
