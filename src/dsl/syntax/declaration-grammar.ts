import { EOF, type TokenType } from 'chevrotain'
import type { ClauseKeyword, DeclarationKeyword, Verb } from './keywords'
import { SceneGrammar } from './scene-grammar'
import { formOf, SHAPES, type ClauseForm, type Shape } from './shapes'
import * as T from './tokens'
import { K } from './tokens'
import type {
  Clause,
  ClauseParts,
  Expression,
  Names,
  Parameter,
  RuleRow,
  Written,
  WrittenDeclaration,
  WrittenFace,
  WrittenMoment,
  WrittenPattern,
} from './tree'

export class DeclarationGrammar extends SceneGrammar {
  /** A declaration that is inside no other, and so may be an add-on's word on one of its game's. */
  outermost = this.RULE('outermost', (): WrittenDeclaration => {
    const first = this.LA(1)
    const verb = this.OPTION(() => this.CONSUME(T.VerbWord).tokenType.name as Verb) ?? null
    return { ...this.SUBRULE(this.declaration), verb, whole: this.since(first) }
  })

  private declaration = this.RULE('declaration', (): WrittenDeclaration => {
    const first = this.CONSUME(T.DeclarationWord)
    const keyword = first.tokenType.name as DeclarationKeyword
    const name = this.OPTION(() => this.SUBRULE(this.word)) ?? null
    const parameters = this.OPTION1(() => this.SUBRULE(this.parameters)) ?? null
    const label = this.OPTION2(() => this.SUBRULE(this.quoted)) ?? null
    const type = this.OPTION3(() => this.SUBRULE(this.typeName)) ?? null
    const clauses: Clause[] = []
    // `toward each character` reads best before the range.
    this.OPTION6({ GATE: () => this.ahead(1, K.towardEach), DEF: () => clauses.push(this.SUBRULE(this.clause)) })
    const before = this.SUBRULE(this.range)
    const value = this.OPTION4(() => (this.CONSUME(T.Equals), this.SUBRULE(this.expression))) ?? null
    const mayFollow = (): boolean => !(before.min ?? before.max) && this.aheadAny(1, K.from, K.to)
    const range = this.OPTION7({ GATE: mayFollow, DEF: () => this.SUBRULE1(this.range) }) ?? before
    const contents = {
      clauses,
      members: [],
      statements: [],
      rows: [],
      faces: [],
      settings: [],
      steps: [],
      translations: [],
      spellings: [],
      prose: [],
      patterns: [],
    }
    const at = this.since(first)
    const heading = { verb: null, keyword, at, whole: at, name, parameters, label, type, ...range, value }
    const declaration: WrittenDeclaration = { ...heading, ...contents }
    this.MANY(() => declaration.clauses.push(this.SUBRULE(this.clause, { ARGS: [true] })))
    this.OPTION5(() => {
      const outer = this.inside
      this.inside = keyword
      this.braced(
        () => this.SUBRULE(this.line, { ARGS: [declaration] }),
        () => SHAPES[keyword].lines === 'faces' || keyword === 'translation' || this.clauseFollowsComma(true),
      )
      this.inside = outer
    })
    declaration.whole = this.since(first)
    return declaration
  })

  private parameters = this.RULE('parameters', (): Parameter[] => {
    const parameters: Parameter[] = []
    this.CONSUME(T.OpenRound)
    this.MANY_SEP({
      SEP: T.Comma,
      DEF: () => {
        const name = this.SUBRULE(this.name)
        const type = this.OPTION(() => this.SUBRULE(this.typeName)) ?? null
        const value = this.OPTION1(() => (this.CONSUME(T.Equals), this.SUBRULE(this.expression))) ?? null
        parameters.push({ name, type, value })
      },
    })
    this.CONSUME(T.CloseRound)
    return parameters
  })

  private lineHas(type: TokenType): boolean {
    for (let distance = 1; !this.aheadAny(distance, T.Newline, EOF); distance++)
      if (this.ahead(distance, type)) return true
    return false
  }

  private startsClause(shape: Shape): boolean {
    const isListed = shape.clauses.includes(this.LA(1).tokenType.name as ClauseKeyword)
    if (shape.lines === 'rows') return !this.lineHas(T.Arrow)
    if (shape.lines === 'statements') return isListed && !this.ahead(1, K.after)
    if (shape.lines === 'faces') return false
    if (shape.lines !== 'settings') return true
    // A stat may be called `adds` or `after`, and be given a value here.
    if (!isListed || this.ahead(1, K.about)) return isListed && this.ahead(2, T.Quoted)
    if (this.ahead(1, K.after) && this.ahead(2, EOF)) return true
    return this.aheadAny(1, K.on, K.cannot) || this.lineHas(this.ahead(1, K.after) ? T.OpenCurly : K.to)
  }

  /** Clauses may share a line. Unless it is `certain` that no list goes on, a lone word is taken for one more name. */
  private clauseFollowsComma(certain = false): boolean {
    const { clauses, lines } = SHAPES[this.inside ?? 'choice']
    if (lines === 'settings' || !clauses.includes(this.LA(2).tokenType.name as ClauseKeyword)) return false
    return (
      certain ||
      !this.ahead(2, T.Word) ||
      !this.aheadAny(3, T.Comma, T.Newline, T.CloseCurly, K.when, K.to, K.from, EOF)
    )
  }

  /** Like `commaList`, but it leaves a comma that comes before the next clause. */
  private clauseList<Item>(item: () => Item): Item[] {
    const items = [item()]
    this.MANY({ GATE: () => !this.clauseFollowsComma(), DEF: () => (this.CONSUME(T.Comma), items.push(item())) })
    return items
  }

  private nameList = this.RULE('nameList', (): Written[] => this.clauseList(() => this.SUBRULE(this.word)))

  private renaming = this.RULE('renaming', (): Names => {
    const former = this.SUBRULE(this.word)
    this.OR([{ ALT: () => this.CONSUME(K.to) }, { ALT: () => this.CONSUME(K.in) }])
    return [former, this.SUBRULE1(this.word)]
  })

  private sums = this.RULE('sums', (): Expression[] => this.clauseList(() => this.SUBRULE(this.expression)))

  private moments = this.RULE('moments', (): WrittenMoment[] => this.clauseList(() => this.SUBRULE(this.anyMoment)))

  private costs = this.RULE('costs', (): ClauseParts['costs']['costs'] =>
    this.clauseList(() => this.SUBRULE(this.cost)),
  )

  private cost = this.RULE('cost', (): ClauseParts['costs']['costs'][number] => ({
    amount: this.SUBRULE(this.expression),
    unit: this.OPTION(() => this.SUBRULE(this.name)) ?? null,
  }))

  private order = this.RULE('order', (): ClauseParts['order'] => {
    const word = this.OPTION({
      GATE: () => this.startsValue(2),
      DEF: () => this.OR([{ ALT: () => this.CONSUME(K.lowest) }, { ALT: () => this.CONSUME(K.highest) }]),
    })
    return { lowest: word?.tokenType === K.lowest, value: this.SUBRULE(this.expression) }
  })

  private namedValue = this.RULE('namedValue', (): ClauseParts['let'] => {
    const name = this.SUBRULE(this.name)
    const label = this.OPTION(() => this.SUBRULE(this.quoted)) ?? null
    this.CONSUME(T.Equals)
    return { name, label, value: this.SUBRULE(this.expression) }
  })

  /** In a declaration's heading it has no block of its own: the declaration's braces follow. */
  private hook = this.RULE('hook', (inHeading?: boolean): ClauseParts['on'] => ({
    moments: this.SUBRULE(this.moments),
    of: this.OPTION(() => (this.CONSUME(K.of), this.SUBRULE(this.name))) ?? null,
    when: this.SUBRULE(this.when),
    body: inHeading ? [] : this.SUBRULE(this.block),
  }))

  private whole = this.RULE('whole', (): number => {
    const sign = this.OPTION(() => this.CONSUME(T.Additive))?.tokenType === T.Minus ? -1 : 1
    return sign * Number(this.CONSUME(T.Integer).image) + 0
  })

  private face = this.RULE('face', (): WrittenFace => {
    const first = this.LA(1)
    const words: Written[] = []
    const word = { GATE: () => !this.ahead(1, K.among), DEF: () => words.push(this.SUBRULE(this.name)) }
    const times = this.OPTION({
      GATE: () => this.ahead(2, K.times),
      DEF: () => [this.CONSUME(T.Integer), this.CONSUME(K.times)][0],
    })
    this.MANY(word)
    const label = this.OPTION1(() => this.SUBRULE(this.quoted)) ?? null
    const low = this.OPTION2(() => (this.OPTION5(() => this.CONSUME(K.from)), this.SUBRULE(this.whole)))
    const high = this.OPTION3({
      GATE: () => low !== undefined,
      DEF: () => (this.CONSUME(K.to), this.SUBRULE(this.whole)),
    })
    this.MANY1(word)
    const of = this.OPTION4(() => (this.consumeOf(1), this.SUBRULE(this.name))) ?? null
    const numbers: WrittenFace['numbers'] = low === undefined ? null : [low, high ?? low]
    return { times: Number(times?.image ?? 1), words, label, numbers, of, at: this.since(first) }
  })

  private line = this.RULE('line', (recorded?: WrittenDeclaration): void => {
    // Chevrotain first runs every rule with no arguments, to record the grammar.
    const into = (): WrittenDeclaration => recorded!
    const shape = (): Shape => SHAPES[into().keyword]
    const keep = <Item>(item: Item, list: () => Item[]): void => {
      this.ACTION(() => list().push(item))
    }
    this.OR([
      {
        GATE: () => shape().lines === 'translations' && this.ahead(1, T.Word) && this.ahead(2, T.Equals),
        ALT: () => {
          const name = this.SUBRULE(this.word)
          this.CONSUME1(T.Equals)
          keep({ name, spelling: this.SUBRULE1(this.word) }, () => into().spellings)
        },
      },
      {
        GATE: () => shape().lines === 'prose' && this.ahead(1, T.Prose),
        ALT: () => {
          const { text, at } = this.written(this.CONSUME(T.Prose))
          keep({ text: text.slice(1), at }, () => into().prose)
        },
      },
      {
        GATE: () => this.startsClause(shape()),
        ALT: () => keep(this.SUBRULE(this.clause), () => into().clauses),
      },
      {
        GATE: () =>
          shape().members.includes(this.LA(1).tokenType.name as DeclarationKeyword) &&
          (shape().lines !== 'settings' || this.ahead(3, T.Quoted)),
        ALT: () => keep(this.SUBRULE(this.declaration), () => into().members),
      },
      {
        GATE: () => shape().lines === 'statements',
        ALT: () => keep(this.SUBRULE(this.statement), () => into().statements),
      },
      { GATE: () => shape().lines === 'rows', ALT: () => keep(this.SUBRULE(this.row), () => into().rows) },
      { GATE: () => shape().lines === 'patterns', ALT: () => keep(this.SUBRULE(this.pattern), () => into().patterns) },
      { GATE: () => shape().lines === 'steps', ALT: () => keep(this.SUBRULE(this.step), () => into().steps) },
      {
        GATE: () => shape().lines === 'settings',
        ALT: () => {
          const settings = this.SUBRULE(this.settings)
          this.ACTION(() => settings.forEach((setting) => into().settings.push(setting)))
        },
      },
      {
        GATE: () => shape().lines === 'faces' && this.aheadAny(1, T.Name, T.Integer, T.Additive, K.from),
        ALT: () => keep(this.SUBRULE(this.face), () => into().faces),
      },
      {
        GATE: () => shape().lines === 'translations',
        ALT: () => {
          const original = this.SUBRULE(this.quoted)
          this.CONSUME(T.Equals)
          keep({ original, translated: this.SUBRULE1(this.quoted) }, () => into().translations)
        },
      },
    ])
  })

  private pattern = this.RULE('pattern', (): WrittenPattern => {
    const first = this.LA(1)
    const role = this.OPTION(() =>
      this.OR((['opening', 'section', 'entry'] as const).map((word) => ({ ALT: () => (this.CONSUME(K[word]), word) }))),
    ) as WrittenPattern['role'] | undefined
    const texts: Written[] = []
    this.AT_LEAST_ONE_SEP({ SEP: K.or, DEF: () => texts.push(this.SUBRULE(this.quoted)) })
    const settings = this.OPTION1(() => (this.CONSUME(T.Arrow), this.SUBRULE(this.settings))) ?? []
    return { role: role ?? 'line', texts, settings, at: this.since(first) }
  })

  private row = this.RULE('row', (): RuleRow => {
    const first = this.LA(1)
    // A range may open with `from`, which Russian cannot leave out.
    const opened = this.OPTION1(() => this.CONSUME(K.from))
    const test = this.OR([{ ALT: () => (this.CONSUME(K.else), null) }, { ALT: () => this.SUBRULE(this.expression) }])
    const upTo = this.OPTION({ GATE: () => test !== null, DEF: () => (this.CONSUME(K.to), this.SUBRULE(this.sum)) })
    if (opened && !upTo) this.ACTION(() => this.CONSUME1(K.to))
    this.CONSUME(T.Arrow)
    return { test, upTo: upTo ?? null, result: this.SUBRULE1(this.expression), at: this.since(first) }
  })

  private clause = this.RULE('clause', (inHeading?: boolean): Clause => {
    const first = this.CONSUME(T.ClauseWord)
    const keyword = first.tokenType.name as ClauseKeyword
    const at = this.since(first)
    const readers = this.clauseReaders(inHeading)
    // A form's parts are mandatory, so they are not left to an OR's lookahead. Recording must still see them all.
    if (this.RECORDING_PHASE) Object.values(readers).forEach((read, index) => this.option(index + 1, read))
    const parts = this.ACTION(() => readers[keyword === 'dice' ? 'values' : formOf(keyword)]())
    if (keyword === 'dice') return { keyword, at, value: addedUp((parts as ClauseParts['values']).values) }
    return { keyword, at, ...parts } as Clause
  })

  private clauseReaders(inHeading = false): { [Form in ClauseForm]: () => ClauseParts[Form] } {
    const names = (): Names => this.SUBRULE(this.nameList) as Names
    const quoted = (): Written => this.SUBRULE(this.quoted)
    const when = (): Expression | null => this.SUBRULE(this.when)
    const sumBefore = (word: TokenType): Expression => {
      const value = this.SUBRULE(this.sum)
      this.CONSUME(word)
      return value
    }
    return {
      bare: () => ({}),
      value: () => ({ value: this.SUBRULE(this.expression) }),
      quoted: () => ({ quoted: quoted() }),
      names: () => ({ names: names() }),
      duration: () => ({
        duration: this.OR([{ ALT: () => this.SUBRULE(this.until) }, { ALT: () => this.SUBRULE(this.span) }]),
      }),
      note: () => ({ quoted: quoted(), when: when() }),
      adds: () => ({ value: sumBefore(K.to), names: names(), when: when() }),
      sets: () => ({ names: names(), value: (this.CONSUME(K.to), this.SUBRULE(this.sum)), when: when() }),
      price: () => ({ value: sumBefore(K.for), names: names(), ...this.SUBRULE(this.range) }),
      alias: () => ({ names: names(), quoted: quoted() }),
      renamed: () => ({ names: this.SUBRULE(this.renaming) }),
      on: () => this.SUBRULE(this.hook, { ARGS: [inHeading] }),
      moments: () => ({ moments: this.SUBRULE(this.moments) }),
      values: () => ({ values: this.SUBRULE(this.sums) }),
      order: () => this.SUBRULE(this.order),
      costs: () => ({ costs: this.SUBRULE(this.costs) }),
      let: () => this.SUBRULE(this.namedValue),
      uses: () => ({ action: this.SUBRULE(this.actionName), settings: this.SUBRULE(this.withSettings) }),
    }
  }

  constructor() {
    super()
    this.performSelfAnalysis()
  }
}

/** Dice with commas between them are thrown together. */
const addedUp = (parts: Expression[]): Expression =>
  parts.reduce((left, right) => ({
    kind: 'arithmetic',
    operator: '+',
    left,
    right,
    at: { ...left.at, end: right.at.end },
  }))
