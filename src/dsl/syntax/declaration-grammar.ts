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
  Written,
  WrittenDeclaration,
  Parameter,
  Bounds,
  RuleRow,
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
    const range = this.SUBRULE(this.range)
    const value = this.OPTION4(() => (this.CONSUME(T.Equals), this.SUBRULE(this.expression))) ?? null
    const contents = { clauses: [], members: [], statements: [], rows: [], settings: [], steps: [], translations: [] }
    const at = this.since(first)
    const heading = { verb: null, keyword, at, whole: at, name, parameters, label, type, ...range, value }
    const declaration: WrittenDeclaration = { ...heading, ...contents }
    this.MANY(() => declaration.clauses.push(this.SUBRULE(this.clause, { ARGS: [true] })))
    this.OPTION5(() => {
      const outer = this.inside
      this.inside = keyword
      this.braced(() => this.SUBRULE(this.line, { ARGS: [declaration] }))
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

  private range = this.RULE('range', (): Bounds => {
    const min = this.OPTION(() => (this.CONSUME(K.from), this.SUBRULE(this.sum))) ?? null
    const max = this.OPTION1(() => (this.CONSUME(K.to), this.SUBRULE1(this.sum))) ?? null
    return { min, max }
  })

  private lineHasArrow(): boolean {
    for (let distance = 1; !this.ahead(distance, T.Newline) && !this.ahead(distance, EOF); distance++)
      if (this.ahead(distance, T.Arrow)) return true
    return false
  }

  private startsClause(shape: Shape): boolean {
    if (shape.lines === 'rows') return !this.lineHasArrow()
    if (shape.lines === 'settings') return this.ahead(1, K.about) && this.ahead(2, T.Quoted) && shape.clauses.length > 0
    if (shape.lines !== 'statements') return true
    return shape.clauses.includes(this.LA(1).tokenType.name as ClauseKeyword)
  }

  private line = this.RULE('line', (recorded?: WrittenDeclaration): void => {
    // Chevrotain first runs every rule with no arguments, to record the grammar.
    const into = (): WrittenDeclaration => recorded!
    const shape = (): Shape => SHAPES[into().keyword]
    const keep = <Item>(item: Item, list: () => Item[]): void => {
      this.ACTION(() => list().push(item))
    }
    this.OR([
      {
        GATE: () => this.startsClause(shape()),
        ALT: () => keep(this.SUBRULE(this.clause), () => into().clauses),
      },
      {
        GATE: () => shape().members.includes(this.LA(1).tokenType.name as DeclarationKeyword),
        ALT: () => keep(this.SUBRULE(this.declaration), () => into().members),
      },
      {
        GATE: () => shape().lines === 'statements',
        ALT: () => keep(this.SUBRULE(this.statement), () => into().statements),
      },
      { GATE: () => shape().lines === 'rows', ALT: () => keep(this.SUBRULE(this.row), () => into().rows) },
      { GATE: () => shape().lines === 'steps', ALT: () => keep(this.SUBRULE(this.step), () => into().steps) },
      {
        GATE: () => shape().lines === 'settings',
        ALT: () => {
          const settings = this.SUBRULE(this.settings)
          this.ACTION(() => settings.forEach((setting) => into().settings.push(setting)))
        },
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

  private row = this.RULE('row', (): RuleRow => {
    const first = this.LA(1)
    const test = this.OR([{ ALT: () => (this.CONSUME(K.else), null) }, { ALT: () => this.SUBRULE(this.expression) }])
    const upTo = this.OPTION({ GATE: () => test !== null, DEF: () => (this.CONSUME(K.to), this.SUBRULE(this.sum)) })
    this.CONSUME(T.Arrow)
    return { test, upTo: upTo ?? null, result: this.SUBRULE1(this.expression), at: this.since(first) }
  })

  /** In a declaration's heading, `on …` has no block of its own: the declaration's braces follow. */
  private clause = this.RULE('clause', (inHeading?: boolean): Clause => {
    const first = this.CONSUME(T.ClauseWord)
    const keyword = first.tokenType.name as ClauseKeyword
    const at = this.since(first)
    const readers = this.clauseReaders(inHeading)
    // A form's parts are mandatory, so they are not left to an OR's lookahead. Recording must still see them all.
    if (this.RECORDING_PHASE) Object.values(readers).forEach((read, index) => this.option(index + 1, read))
    const parts = this.ACTION(() => readers[formOf(keyword)]())
    // `costs 2 actions` reads better than `costs 2`.
    this.OPTION({
      GATE: () => keyword === 'costs' && ACTION_WORD.test(this.LA(1).image),
      DEF: () => this.CONSUME(T.Name),
    })
    return { keyword, at, ...parts } as Clause
  })

  private clauseReaders(inHeading = false): { [Form in ClauseForm]: () => ClauseParts[Form] } {
    const names = (): Names => this.SUBRULE(this.words) as Names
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
      on: () => ({
        moments: this.commaList(() => {
          const start = this.LA(1)
          return { moment: this.SUBRULE(this.moment), at: this.since(start) }
        }),
        body: inHeading ? [] : this.SUBRULE(this.block),
      }),
      uses: () => ({ action: this.SUBRULE(this.word), settings: this.SUBRULE(this.withSettings) }),
    }
  }

  constructor() {
    super()
    this.performSelfAnalysis()
  }
}

const ACTION_WORD = /^(actions?|действи[еяй])$/
