import { findBuiltIn, spellingsIn } from '../../dsl/built-ins'
import { editionOf } from '../../dsl/editor/edition'
import type { RulePart } from '../../dsl/layers'
import type { Place } from '../../dsl/problem'
import type { RuleText } from '../../dsl/rewrite/rule-text'
import { KEYWORDS, spellingsOf, type Keyword } from '../../dsl/syntax/keywords'
import type { Expression, ExpressionOf, Written, WrittenDeclaration, WrittenDuration } from '../../dsl/syntax/tree'
import type { Stored } from '../../dsl/value'
import { bookMessages as messages } from '../../messages/book'
import type { Language } from '../../messages/text'
import { describeStored } from '../../engine/display'

const SIGNS = {
  '+': '+',
  '-': '−',
  '*': '×',
  '/': '÷',
  '<': '<',
  '<=': '≤',
  '>': '>',
  '>=': '≥',
  is: '=',
  'is not': '≠',
}

/** How tightly each holds its operands, so that brackets stand only where they are needed. */
const BINDING = { if: 0, or: 1, and: 2, relation: 3, '+': 4, '-': 4, '*': 5, '/': 5, word: 6 }

interface Worded {
  text: string
  binding: number
  /** Where it is just one name. */
  name?: string
}

/** What the parameters of a formula stand for, where it is written out in place of its call. */
type Arguments = ReadonlyMap<string, Worded>

const word = (text: string): Worded => ({ text, binding: BINDING.word })

/** Formulas that use others twice over would double at each step. */
const MOST_WRITTEN_OUT = 12

/** Formulas in plain words: titles for names, and the signs of print. */
export class Wording {
  private readonly values = new Map<string, RulePart>()
  private readonly members = new Map<string, Written>()
  private readonly fields = new Map<string, Written>()
  private lets = new Map<string, Written | null>()
  private writtenOut = 0

  constructor(
    private readonly rules: RuleText,
    private readonly options: ReadonlyMap<string, Stored>,
    private readonly language: Language,
  ) {
    for (const part of rules.parts) {
      const { keyword, name, declaration } = part
      if (!['action', 'page', 'example', 'translation'].includes(keyword)) this.values.set(name, part)
      for (const { name: member, value } of keyword === 'choice' ? declaration.settings : [])
        if (value?.kind === 'text' && !this.members.has(member.text)) this.members.set(member.text, value.quoted)
      for (const { name: field, label } of keyword === 'kind' || keyword === 'thing' ? declaration.members : [])
        this.fields.set(field!.text, label!)
    }
  }

  /** `within` is the declaration that it stands in. */
  of(thing: Expression | WrittenDuration, within?: WrittenDeclaration): string {
    this.writtenOut = 0
    this.lets = new Map(
      within?.clauses.flatMap((clause) => (clause.keyword === 'let' ? [[clause.name.text, clause.label]] : [])),
    )
    if (thing.kind === 'span') return `${this.of(thing.amount)} ${this.source(thing.unit.at)}`
    return thing.kind === 'until' ? this.source(thing.at) : this.worded(thing, new Map()).text
  }

  keyword(keyword: Keyword): string {
    return spellingsOf(KEYWORDS[keyword])[this.language][0]!
  }

  /** A quoted text as it reads. */
  text({ at }: Written): string {
    return editionOf(this.rules.files, this.language)
      .textAt(at)
      .slice(1, -1)
      .replace(/\\(.)|\{[^{}]*\}/g, (_, sign?: string) => sign ?? '…')
  }

  name(name: string): string {
    const { language, rules } = this
    const quoted = this.lets.get(name) ?? this.members.get(name) ?? this.fields.get(name)
    const title = this.values.get(name)?.title?.[language] ?? (quoted && this.text(quoted))
    const builtIn = rules.ruleset!.translatedNames.has(name) ? null : findBuiltIn(name)
    const spelt = builtIn ? spellingsIn(builtIn, language)[0]! : editionOf(rules.files, language).spell(name)
    return title ?? spelt.replaceAll('_', ' ')
  }

  source(at: Place): string {
    return editionOf(this.rules.files, this.language).textAt(at).replace(/\s+/g, ' ').replaceAll('_', ' ')
  }

  private option(expression: Expression): Stored | undefined {
    const option = expression.kind === 'name' ? this.rules.ruleset!.options.get(expression.name) : undefined
    return option && (this.options.has(option.id) ? this.options.get(option.id) : option.initial)
  }

  /** Whether a test holds, if the options alone decide that. */
  decided(test: Expression): boolean | undefined {
    if (test.kind === 'not') return this.decided(test.operand) === undefined ? undefined : !this.decided(test.operand)
    if (test.kind === 'relation' && test.operator === 'is' && test.right.kind === 'name')
      return this.option(test.left) === undefined ? undefined : this.option(test.left) === test.right.name
    if (test.kind === 'logic') {
      const [sides, settles] = [[this.decided(test.left), this.decided(test.right)], test.operator === 'or']
      return sides.includes(settles) ? settles : sides.includes(undefined) ? undefined : !settles
    }
    const value = this.option(test)
    return typeof value === 'boolean' ? value : undefined
  }

  private call({ name, args }: Pick<ExpressionOf<'call'>, 'name' | 'args'>, given: Arguments): Worded {
    const values = args.map(({ value }) => this.worded(value, given))
    const { keyword, value: formula, parameters, rows = [] } = this.values.get(name.text)?.declaration ?? {}
    // A table that is looked up by a member of a choice gives that member's row.
    const isLookUp = keyword === 'table' && values[0]?.name && rows.every(({ test }) => !test || test.kind === 'name')
    const row =
      isLookUp &&
      this.members.has(values[0]!.name!) &&
      rows.find(({ test }) => !test || (test.kind === 'name' && test.name === values[0]!.name))
    const value = keyword === 'formula' ? formula : row && row.result
    if (value && this.writtenOut++ < MOST_WRITTEN_OUT) {
      const bound = (parameters ?? []).map((parameter, place): [string, Worded] => {
        const named = args.findIndex((arg) => arg.name?.text === parameter.name.text)
        const found = values[named] ?? (args[place]?.name ? undefined : values[place])
        return [parameter.name.text, found ?? this.worded(parameter.value!, new Map())]
      })
      return this.worded(value, new Map(bound))
    }
    const id = keyword ? null : findBuiltIn(name.text, ['function'])?.id
    const list = values.map(({ text }) => text).join(', ')
    const title = id === 'min' || id === 'max' ? messages.extreme[id][this.language] : this.name(name.text)
    return word(list ? `${title} (${list})` : title)
  }

  private worded(expression: Expression, given: Arguments): Worded {
    const inner = (part: Expression, binding = 0): string => {
      const worded = this.worded(part, given)
      return worded.binding < binding ? `(${worded.text})` : worded.text
    }
    const joined = (left: Expression, sign: string, right: Expression, binding: number, isStrict = true): Worded => ({
      text: `${inner(left, binding)} ${sign} ${inner(right, binding + Number(isStrict))}`,
      binding,
    })
    switch (expression.kind) {
      case 'name': {
        const { name, at } = expression
        const [option, ruleset] = [this.option(expression), this.rules.ruleset!]
        if (given.has(name)) return given.get(name)!
        if (option !== undefined && typeof option !== 'boolean')
          return word(describeStored(ruleset, ruleset.options.get(name)!.type, option)[this.language])
        const isBare =
          this.values.get(name)?.keyword === 'formula' && !this.values.get(name)!.declaration.parameters?.length
        return isBare ? this.call({ name: { text: name, at }, args: [] }, given) : { ...word(this.name(name)), name }
      }
      case 'text':
        return word(this.text(expression.quoted))
      case 'field': {
        const { owner, field } = expression
        const isOwn =
          owner.kind === 'name' && ['roller', 'self', 'actor'].includes(findBuiltIn(owner.name, ['role'])?.id ?? '')
        return word(isOwn ? this.name(field.text) : messages.of(inner(owner), this.name(field.text))[this.language])
      }
      case 'negative':
        return word(`−${inner(expression.operand, BINDING.word)}`)
      case 'not':
        return word(`${this.keyword('not')} ${inner(expression.operand, BINDING.word)}`)
      case 'arithmetic':
        return joined(
          expression.left,
          SIGNS[expression.operator],
          expression.right,
          BINDING[expression.operator],
          expression.operator !== '+',
        )
      case 'relation': {
        const { left, operator, right, at } = expression
        const isWords = operator.startsWith('is') && right.kind === 'name' && this.values.has(right.name)
        const isOwn = left.kind === 'name' && findBuiltIn(left.name, ['role'])?.id === 'self'
        if (isOwn && right.kind === 'name' && this.rules.ruleset!.marks.has(right.name))
          return word(messages.holds(inner(right), operator === 'is')[this.language])
        const sign = isWords
          ? this.source({ ...at, start: left.at.end, end: right.at.start })
              .replace(/[()]/g, '')
              .trim()
          : SIGNS[operator]
        return joined(left, sign, right, BINDING.relation)
      }
      case 'logic': {
        const { left, operator, right } = expression
        const [first, second] = [left, right].map((side) => this.decided(side) === (operator === 'and'))
        if (first || second) return this.worded(first ? right : left, given)
        if (right.kind === 'name' && /^(more|less|больше|меньше)$/.test(right.name))
          return word(`${inner(left)} ${this.keyword('or')} ${this.source(right.at)}`)
        return joined(left, this.keyword(operator), right, BINDING[operator], false)
      }
      case 'between':
        return {
          text: `${inner(expression.value)} = ${inner(expression.low)}–${inner(expression.high)}`,
          binding: BINDING.relation,
        }
      case 'if': {
        const { test, whenYes, whenNo } = expression
        const holds = this.decided(test)
        if (holds !== undefined) return this.worded(holds ? whenYes : whenNo, given)
        return { text: messages.choice(inner(test), inner(whenYes), inner(whenNo))[this.language], binding: BINDING.if }
      }
      case 'labelled':
        return this.worded(expression.value, given)
      case 'rolls':
        return this.worded(expression.what, given)
      case 'call':
        return this.call(expression, given)
      default:
        return word(this.source(expression.at))
    }
  }
}
