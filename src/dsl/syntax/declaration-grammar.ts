import { EOF } from 'chevrotain'
import type { ClauseKeyword, DeclarationKeyword, Verb } from './keywords'
import { SceneGrammar } from './scene-grammar'
import { formOf, SHAPES, type ClauseForm, type Shape } from './shapes'
import * as T from './tokens'
import { K } from './tokens'
import type { Clause, Declaration, Parameter, Bounds, RuleRow } from './tree'

export class DeclarationGrammar extends SceneGrammar {
  /** The innermost declaration whose braces are open, for the wording of a mistake. */
  inside: DeclarationKeyword | null = null

  /** A declaration that is inside no other, and so may be an add-on's word on one of its game's. */
  outermost = this.RULE('outermost', (): Declaration => {
    const first = this.LA(1)
    const verb = this.OPTION(() => this.CONSUME(T.VerbWord).tokenType.name as Verb) ?? null
    return { ...this.SUBRULE(this.declaration), verb, whole: this.since(first) }
  })

  private declaration = this.RULE('declaration', (): Declaration => {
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
    const declaration: Declaration = { ...heading, ...contents }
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

  private line = this.RULE('line', (recorded?: Declaration): void => {
    // Chevrotain first runs every rule with no arguments, to record the grammar.
    const into = (): Declaration => recorded!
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
    const blank = { value: null, quoted: null, when: null, duration: null, min: null, max: null }
    const clause: Clause = { keyword, at: this.since(first), names: [], settings: [], moments: [], body: [], ...blank }
    const form = formOf(keyword)
    // The parts are mandatory where the form has them, so they are not left to an OPTION's lookahead.
    const part = (index: number, forms: ClauseForm[], read: () => unknown): void => {
      if (this.RECORDING_PHASE) this.option(index, read)
      else if (forms.includes(form)) read()
    }
    part(0, ['value'], () => (clause.value = this.SUBRULE(this.expression)))
    part(1, ['adds', 'price'], () => {
      clause.value = this.SUBRULE(this.sum)
      this.CONSUME(form === 'adds' ? K.to : K.for)
    })
    part(2, ['names', 'adds', 'sets', 'price', 'alias'], () => (clause.names = this.SUBRULE(this.words)))
    part(3, ['sets'], () => {
      this.CONSUME1(K.to)
      clause.value = this.SUBRULE1(this.sum)
    })
    part(4, ['price'], () => Object.assign(clause, this.SUBRULE(this.range)))
    part(5, ['quoted', 'note', 'alias'], () => (clause.quoted = this.SUBRULE(this.quoted)))
    part(6, ['adds', 'sets', 'note'], () => (clause.when = this.SUBRULE(this.when)))
    part(7, ['duration'], () => {
      clause.duration = this.OR([{ ALT: () => this.SUBRULE(this.until) }, { ALT: () => this.SUBRULE(this.span) }])
    })
    part(8, ['on'], () => {
      clause.moments = this.commaList(() => {
        const start = this.LA(1)
        return { moment: this.SUBRULE(this.moment), at: this.since(start) }
      })
      if (!inHeading) clause.body = this.SUBRULE(this.block)
    })
    part(10, ['uses'], () => {
      clause.names = [this.SUBRULE(this.word)]
      clause.settings = this.SUBRULE(this.withSettings)
    })
    // `costs 2 actions` reads better than `costs 2`.
    this.option(9, {
      GATE: () => keyword === 'costs' && ACTION_WORD.test(this.LA(1).image),
      DEF: () => this.CONSUME(T.Name),
    })
    return clause
  })

  constructor() {
    super()
    this.performSelfAnalysis()
  }
}

const ACTION_WORD = /^(actions?|действи[еяй])$/
