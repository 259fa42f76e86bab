import { EmbeddedActionsParser, tokenMatcher, type IOrAlt, type IToken, type TokenType } from 'chevrotain'
import { startOfFile, type Place } from '../problem'
import type { DeclarationKeyword } from './keywords'
import { placeOfToken } from './lexer'
import { errorMessageProvider } from './mistakes'
import * as T from './tokens'
import { K } from './tokens'
import type { Argument, DiceMarkName, Each, Expression, Relation, Written, WrittenDiceMark, WrittenSides } from './tree'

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

function specialSides(image: string): WrittenSides {
  const faces = image.match(/[-−]?\d+/g)?.map((face) => Number(face.replace('−', '-')) + 0)
  return faces ?? (image.endsWith('%') ? 'percent' : 'fudge')
}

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

  protected aheadAny(distance: number, ...types: TokenType[]): boolean {
    return types.some((type) => this.ahead(distance, type))
  }

  /** Whether a value starts there that cannot be the rest of a sum, or the brackets of a call. */
  protected startsValue(distance: number): boolean {
    return this.aheadAny(distance, T.Name, T.Integer, T.Die, T.SpecialDie)
  }

  /** `of`, or the word that Russian has for it before a list. */
  protected consumeOf(index: number): void {
    this.or(index, [{ ALT: () => this.CONSUME(K.of) }, { ALT: () => this.CONSUME(K.among) }])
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
            const mayWiden = operator === 'is' || operator === 'is not'
            const opened = this.OPTION2({ GATE: () => mayWiden, DEF: () => this.CONSUME(K.from) })
            const right = this.SUBRULE1(this.sum)
            if (opened && !this.RECORDING_PHASE && !this.ahead(1, K.to)) this.CONSUME(K.to)
            const wider = this.OPTION1({
              GATE: () => mayWiden && this.widens(),
              DEF: () => this.SUBRULE(this.widened, { ARGS: [left, right, first] }),
            })
            if (wider) return operator === 'is' ? wider : opposite(wider)
            return { kind: 'relation', operator, left, right, at: this.since(first) }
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

  /** Whether `to 5`, `or more` or `or 12` comes next. */
  protected widens(): boolean {
    if (!this.ahead(1, K.or)) return this.ahead(1, K.to)
    const isNumber = this.ahead(2, T.Integer) && !this.aheadAny(3, T.Comparison, T.Additive, T.Multiplicative, T.Die)
    return (
      isNumber ||
      (this.aheadAny(2, K.more, K.less) && !this.aheadAny(3, T.Comparison, T.OpenRound, T.Dot) && !this.startsValue(3))
    )
  }

  /** The test that `value` is `start`, or one of those that follow. */
  protected widened = this.RULE('widened', (value: Expression, start: Expression, first: IToken): Expression => {
    const beyond = (operator: '>=' | '<=', word: TokenType): IOrAlt<Expression> => ({
      GATE: () => this.ahead(2, word),
      ALT: (): Expression => {
        this.CONSUME(K.or)
        this.CONSUME(word)
        return { kind: 'relation', operator, left: value, right: start, at: this.since(first) }
      },
    })
    return this.OR<Expression>([
      beyond('>=', K.more),
      beyond('<=', K.less),
      {
        ALT: () => {
          this.CONSUME(K.to)
          return { kind: 'between', value, low: start, high: this.SUBRULE(this.sum), at: this.since(first) }
        },
      },
      {
        ALT: () => {
          const options = [start]
          this.AT_LEAST_ONE({
            GATE: () => this.ahead(2, T.Integer) && this.widens(),
            DEF: () => (this.CONSUME(K.or), options.push(this.SUBRULE(this.amount))),
          })
          return { kind: 'oneOf', value, options, at: this.since(first) }
        },
      },
    ])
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
      left = this.OR<Expression>([
        { ALT: () => ({ kind: 'labelled', value: left, label: this.SUBRULE(this.quoted), at: this.since(first) }) },
        { ALT: () => ({ kind: 'coloured', dice: left, colour: this.SUBRULE(this.name), at: this.since(first) }) },
      ])
    })
    return left
  })

  private signed = this.RULE('signed', (): Expression => {
    this.OPTION(() => this.CONSUME(T.Plus))
    return this.prefixed('negative', T.Minus, () => this.phrase)
  })

  /** These words are keywords only between two values; anywhere else they are names. */
  private goesOnFrom(left: Expression): boolean {
    if (this.ahead(1, K.secretly)) return this.aheadAny(2, K.rolls, K.draws)
    if (this.ahead(1, K.toward)) return left.kind !== 'number' && this.ahead(2, T.Name)
    if (this.aheadAny(1, K.draws, K.joins))
      return this.startsValue(2) || this.aheadAny(2, K.from, K.for, K.in, T.OpenRound)
    return !this.ahead(1, K.among) || this.startsValue(2) || this.ahead(2, T.OpenRound)
  }

  private draws = this.RULE('draws', (who: Expression, first: IToken): Expression => {
    const secret = this.OPTION(() => this.CONSUME(K.secretly)) !== undefined
    this.CONSUME(K.draws)
    const count = this.OPTION1({ GATE: () => !this.ahead(1, K.among), DEF: () => this.SUBRULE(this.path) }) ?? null
    this.OR([{ ALT: () => this.CONSUME(K.from) }, { ALT: () => this.CONSUME(K.among) }])
    const deck = this.SUBRULE(this.name)
    const into = this.OPTION2(() => {
      this.OR1([{ ALT: () => this.CONSUME(K.into) }, { ALT: () => this.CONSUME(K.in) }])
      return this.SUBRULE1(this.name)
    })
    return { kind: 'draws', who, count, deck, into: into ?? null, secret, at: this.since(first) }
  })

  /** A value, or `sets of dice`, or `clock in scene`. */
  list = this.RULE('list', (): Expression => {
    const first = this.LA(1)
    const what = this.SUBRULE(this.path)
    const whole = this.OPTION({
      GATE: () => this.aheadAny(2, T.Name, T.OpenRound),
      DEF: () =>
        this.OR<Expression>([
          {
            ALT: () => (
              this.CONSUME(K.in),
              { kind: 'within', what, holder: this.SUBRULE1(this.path), at: this.since(first) }
            ),
          },
          {
            ALT: () => (
              this.consumeOf(1),
              { kind: 'of', stat: what, owner: this.SUBRULE1(this.path), each: null, at: this.since(first) }
            ),
          },
        ]),
    })
    return whole ?? what
  })

  private phrase = this.RULE('phrase', (): Expression => {
    const first = this.LA(1)
    const left = this.SUBRULE(this.path)
    const whole = this.OPTION({
      GATE: () => this.goesOnFrom(left),
      DEF: () =>
        this.OR<Expression>([
          {
            ALT: () => {
              this.consumeOf(1)
              const owner = this.SUBRULE(this.list)
              const each = this.OPTION3(() => (this.CONSUME(K.forEach), this.SUBRULE(this.each))) ?? null
              return { kind: 'of', stat: left, owner, each, at: this.since(first) }
            },
          },
          {
            ALT: () => {
              this.CONSUME(K.toward)
              return { kind: 'toward', value: left, other: this.SUBRULE1(this.path), at: this.since(first) }
            },
          },
          {
            ALT: () => {
              this.CONSUME(K.joins)
              this.OPTION4(() => this.OR2([{ ALT: () => this.CONSUME(K.for) }, { ALT: () => this.CONSUME(K.in) }]))
              return { kind: 'joins', template: left, side: this.SUBRULE1(this.path), at: this.since(first) }
            },
          },
          {
            GATE: () => this.ahead(1, K.draws) || this.ahead(2, K.draws),
            ALT: () => this.SUBRULE(this.draws, { ARGS: [left, first] }),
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
    const search = (mode: 'any' | 'first' | 'count' | 'each', index: number): IOrAlt<Expression> => ({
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
      search('each', 3),
      { ALT: () => this.SUBRULE(this.group) },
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
    const digits = !this.RECORDING_PHASE && this.ahead(2, T.Integer)
    const sides = this.OR<WrittenSides>([
      { ALT: () => (this.CONSUME(T.Die), this.SUBRULE(this.amount)) },
      { ALT: () => specialSides(this.CONSUME(T.SpecialDie).image) },
    ])
    const marks: WrittenDiceMark[] = []
    this.MANY(() => marks.push(this.SUBRULE(this.diceMark)))
    return this.coloured({ kind: 'dice', count, sides, digits, marks, at: this.since(first) }, first)
  })

  private coloured(dice: Expression, first: IToken): Expression {
    const token = this.option(8, () => this.CONSUME(T.Bracketed))
    if (!token || this.RECORDING_PHASE) return dice
    const { text, at } = this.written(token)
    const inside = { ...at, column: at.column + 1, start: at.start + 1, end: at.end - 1 }
    return { kind: 'coloured', dice, colour: { text: text.slice(1, -1).trim(), at: inside }, at: this.since(first) }
  }

  private group = this.RULE('group', (): Expression => {
    const first = this.CONSUME(T.OpenGroup)
    const members: Expression[] = []
    this.AT_LEAST_ONE_SEP({ SEP: T.Comma, DEF: () => members.push(this.SUBRULE(this.sum)) })
    this.CONSUME(T.CloseGroup)
    return this.coloured({ kind: 'group', members, keep: this.SUBRULE(this.diceMark), at: this.since(first) }, first)
  })

  private diceMark = this.RULE('diceMark', (): WrittenDiceMark => {
    const token = this.OR([{ ALT: () => this.CONSUME(T.Bang) }, { ALT: () => this.CONSUME(T.DiceMark) }])
    const mark = this.ACTION(() => token.image.toLowerCase() as DiceMarkName)
    const glued = (): boolean => this.LA(1).startOffset === token.startOffset + token.image.length
    const explodes = (): boolean => token.tokenType === T.Bang
    const relation = this.OPTION({
      GATE: () => mark === 'cs' || (glued() && (mark[0] === 'r' || (explodes() && /^[>≥]/.test(this.LA(1).image)))),
      DEF: () => relationOf(this.CONSUME(T.Comparison)),
    })
    const minus = this.OPTION2({ GATE: () => relation !== undefined, DEF: () => this.CONSUME(T.Minus) })
    const size = this.OPTION1({
      GATE: () => relation !== undefined || (!explodes() && glued()),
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
    const list = this.SUBRULE(this.list)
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
