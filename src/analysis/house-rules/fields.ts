import { clauseOf, clausesOf } from '../../dsl/check/clauses'
import type { RulePart } from '../../dsl/layers'
import { textOfFile } from '../../dsl/parts'
import { startOfFile, type Place } from '../../dsl/problem'
import { textAt } from '../../dsl/rewrite/rule-text'
import type { Writer } from '../../dsl/rewrite/writer'
import type { Field } from '../../dsl/ruleset'
import { blankSetup } from '../../dsl/scene'
import { quoted } from '../../dsl/starter'
import { isOneOf, tokenize } from '../../dsl/syntax/lexer'
import { SHAPES } from '../../dsl/syntax/shapes'
import * as T from '../../dsl/syntax/tokens'
import type { Expression, Setting } from '../../dsl/syntax/tree'
import { FLAG, NUMBER, type Type } from '../../dsl/types'
import type { Stored } from '../../dsl/value'
import { sideOf } from '../../engine/roster'
import { settableStats } from '../../engine/stats'
import { readValue } from '../../engine/stored'
import { formMessages as messages } from '../../messages/forms'
import { refuse } from '../../messages/outcome'
import { verbatim, type Localised } from '../../messages/text'
import { stage } from '../stage'

/** One thing that a form lets the GM change in a part. */
export interface RuleField extends Field {
  /** The members to pick among, where the type does not tell them. */
  among?: { id: string; label: Localised }[]
  /** Where its value is written, if it is, and can be written over. */
  at: Place | null
  /** The value as rule text. */
  write: (typed: string) => string
  /** A `change` that gives it that value. Null where only the whole part can be replaced. */
  change: ((typed: string) => string) | null
}

const MOST_FIGURES = 60
const FIGURE = [T.Integer, T.Die, T.SpecialDie, T.DiceMark, T.Bang, T.Additive, T.Multiplicative, T.Comparison]
const TEXT: Type = { kind: 'text' }

/** A number, dice or a pair, as typed. */
export function figureIn(label: Localised, typed: string): string {
  const words = typed.trim() || refuse(messages.needsValue(label))
  const { written, comments, problems } = tokenize(words, startOfFile(''))
  const isFigure = problems.length + comments.length === 0 && written.every((token) => isOneOf(token, FIGURE))
  return isFigure ? words : refuse(messages.notAFigure(label, words))
}

function isFigure(expression: Expression): boolean {
  if (expression.kind === 'arithmetic') return isFigure(expression.left) && isFigure(expression.right)
  if (expression.kind === 'negative') return isFigure(expression.operand)
  if (expression.kind !== 'dice') return expression.kind === 'number'
  const { count, sides, marks } = expression
  const parts = [
    count,
    typeof sides === 'object' && 'kind' in sides ? sides : null,
    ...marks.map(({ amount }) => amount),
  ]
  return parts.every((part) => !part || part.kind === 'number')
}

function figuresIn(tree: object): Expression[] {
  if ('kind' in tree && 'at' in tree && isFigure(tree as Expression)) return [tree as Expression]
  return (Object.values(tree) as unknown[]).flatMap((value) =>
    typeof value === 'object' && value ? figuresIn(value) : [],
  )
}

/** The fields of the form for one part. */
export class PartFields {
  private readonly heading: string

  constructor(
    private readonly writer: Writer,
    private readonly part: RulePart,
  ) {
    this.heading = `${writer.word('change')} ${writer.word(part.keyword)} ${writer.name(part.name)}`.trim()
  }

  all(): RuleField[] {
    const named = [...this.titles(), ...this.bounds(), ...this.settings(), ...this.prices()]
    const isNamed = ({ file, start }: Place): boolean =>
      named.some(({ at }) => at?.file === file && at.start <= start && start < at.end)
    const { declaration, keyword } = this.part
    const rest = {
      ...declaration,
      members: keyword === 'group' ? [] : declaration.members,
      settings: [],
      clauses: declaration.clauses.filter((one) => one.keyword !== 'price'),
    }
    const figures = ['example', 'demo'].includes(keyword) ? [] : figuresIn(rest).filter(({ at }) => !isNamed(at))
    return [
      ...named,
      ...figures
        .slice(0, MOST_FIGURES)
        .map((figure, place) => this.figure(`figure ${place}`, this.lineAround(figure.at), figure, null)),
    ]
  }

  private lineAround(at: Place): Localised {
    const source = textOfFile(this.writer.rules.files, at.file)
    const end = source.indexOf('\n', at.end)
    const line = { file: at.file, start: source.lastIndexOf('\n', at.start) + 1, end: end < 0 ? source.length : end }
    return verbatim(
      this.writer.edition
        .textAt(line, [{ ...at, text: '▢' }])
        .trim()
        .replace(/\s*\{$/, '')
        .replace(/\s+/g, ' ')
        .replaceAll('_', ' ')
        .replace(/^(?:let|пусть) (.)(.*) = ▢$/, (_, first: string, rest: string) => first.toUpperCase() + rest),
    )
  }

  private field(
    id: string,
    label: Localised,
    type: Type,
    initial: Stored,
    rest: Pick<RuleField, 'at' | 'write' | 'change' | 'among'>,
  ): RuleField {
    return { id, label, about: null, type, optional: false, initial, ...rest }
  }

  private figure(
    id: string,
    label: Localised,
    value: Expression | null,
    change: ((text: string) => string) | null,
  ): RuleField {
    const write = (typed: string): string => figureIn(label, typed)
    const initial = value ? textAt(this.writer.rules.files, value.at) : ''
    return this.field(id, label, TEXT, initial, {
      at: value?.at ?? null,
      write,
      change: change && ((typed) => change(write(typed))),
    })
  }

  private titles(): RuleField[] {
    const { writer, heading } = this
    const { keyword, title, declaration } = this.part
    const about = clauseOf(declaration, 'about')?.quoted
    const write = (typed: string): string => quoted(typed.trim() || refuse(messages.needsValue(messages.title)))
    const fields = [
      title &&
        !['example', 'page'].includes(keyword) &&
        this.field('title', messages.title, TEXT, title[writer.language], {
          at: declaration.label!.at,
          write,
          change: (typed) => `${heading} ${write(typed)}`,
        }),
      SHAPES[keyword].clauses.includes('about') &&
        this.field('about', messages.about, TEXT, about ? writer.edition.wordsAt(about.at) : '', {
          at: about?.at ?? null,
          write: quoted,
          change: (typed) => `${heading} { ${writer.word('about')} ${quoted(typed)} }`,
        }),
    ]
    return fields.filter((field) => typeof field === 'object' && field !== null)
  }

  private bounds(): RuleField[] {
    const { writer, heading } = this
    const { keyword, declaration } = this.part
    const isStat = keyword === 'stat' || keyword === 'pool'
    const label = isStat ? messages.value : keyword === 'points' ? messages.budget : messages.formula
    const ends = [
      ['value', label, '='],
      ['min', messages.min, writer.word('from')],
      ['max', messages.max, writer.word('to')],
    ] as const
    return ends.flatMap(([end, title, word]) => {
      const value = declaration[end]
      return (value ? isFigure(value) : isStat)
        ? this.figure(end, title, value, (text) => `${heading} ${word} ${text}`)
        : []
    })
  }

  private setting(field: Pick<Field, 'id' | 'label' | 'type'>, value: Stored, among?: RuleField['among']): RuleField {
    const { writer, heading } = this
    const { id, label, type } = field
    const isTyped = ['number', 'dice', 'pair'].includes(type.kind)
    const written: Setting | undefined = this.part.declaration.settings.find(({ name }) => name.text === id)
    const read = (typed: string): Stored =>
      among
        ? (among.find((one) => one.id === typed) ?? refuse(messages.needsValue(label))).id
        : isTyped
          ? figureIn(label, typed)
          : readValue(writer.rules.ruleset!, { ...field, about: null, optional: false, initial: undefined }, typed)
    const name = id === 'side' ? writer.builtIn(id) : id
    return this.field(`setting ${id}`, label, isTyped ? TEXT : type, isTyped ? `${value ?? ''}` : value, {
      ...(among && { among }),
      at: type.kind === 'flag' ? null : (written?.value?.at ?? null),
      write: (typed) => writer.value(type, read(typed)),
      change: (typed) => `${heading} { ${writer.setting(name, type, read(typed))} }`,
    })
  }

  private settings(): RuleField[] {
    const { keyword, name } = this.part
    const { items, kinds, templates, fields, slots, marks } = this.writer.rules.ruleset!
    if (keyword === 'item') {
      const { kind, values } = items.get(name)!
      const own = [...kinds.get(kind)!.fields.values()].filter(({ hidden }) => !hidden)
      return own.map((field) =>
        this.setting(field, (values.has(field.id) ? values.get(field.id) : field.initial) ?? null),
      )
    }
    if (keyword !== 'template') return []
    const { setup } = templates.get(name)!
    const cast = [{ ...blankSetup(), id: name, template: name, name: verbatim(name) }]
    const staged = stage(this.writer.rules.ruleset!, { cast, options: new Map(), acting: null, language: 'en' })
    const values = staged.ok ? staged.value.characters.get(name)!.values : setup.values
    const shown = settableStats(this.writer.rules.ruleset!)
    return [
      this.setting(
        { id: 'side', label: messages.side, type: { kind: 'side' } },
        sideOf(this.writer.rules.ruleset!, setup),
      ),
      ...shown.map((stat) => this.setting({ ...stat, type: NUMBER }, values.get(stat.id) ?? null)),
      ...[...fields.values()].map((field) =>
        this.setting(field, (setup.fields.has(field.id) ? setup.fields.get(field.id) : field.initial) ?? null),
      ),
      ...[...slots.values()].map((slot) =>
        this.setting(
          { ...slot, type: { kind: 'item', itemKind: slot.itemKind } },
          setup.items.find((item) => item.slot === slot.id)?.definition ?? '',
          [...items.values()].filter(({ kind }) => kind === slot.itemKind),
        ),
      ),
      ...[...marks.values()]
        .filter(({ role }) => role === 'trait')
        .map((trait) =>
          this.setting(
            { ...trait, type: FLAG },
            setup.marks.some(({ id }) => id === trait.id),
          ),
        ),
    ]
  }

  private prices(): RuleField[] {
    const { writer, part } = this
    const { parts } = writer.rules
    const points = parts.find(({ keyword }) => keyword === 'points')
    const clauses = points ? clausesOf(points.declaration, 'price') : []
    const canBePriced = ({ keyword }: RulePart): boolean => ['stat', 'pool', 'group', 'trait', 'item'].includes(keyword)
    const clauseFor = (id: string | null): (typeof clauses)[number] | undefined =>
      clauses.find(({ names }) => names.some(({ text }) => text === id))
    const priced =
      part === points
        ? parts.filter((one) => canBePriced(one) && clauseFor(one.name))
        : points && canBePriced(part)
          ? [part]
          : []
    return priced.map((one) => {
      const clause = clauseFor(one.name) ?? clauseFor(one.group)
      const change = (text: string): string => priceChange(writer, one.name, text, clause)
      const field = this.figure(
        `price ${one === part ? '' : one.name}`,
        one === part ? messages.price : one.title!,
        clause?.value ?? null,
        change,
      )
      return clause?.names.length === 1 && clause === clauseFor(one.name) ? field : { ...field, at: null }
    })
  }
}

export function priceChange(
  writer: Writer,
  name: string,
  cost: string,
  range?: { min: Expression | null; max: Expression | null },
): string {
  const end = (word: 'from' | 'to', value: Expression | null | undefined): string =>
    value ? ` ${writer.word(word)} ${writer.edition.textAt(value.at)}` : ''
  const price = `${writer.word('price')} ${cost} ${writer.word('for', 1)} ${writer.name(name)}${end('from', range?.min)}${end('to', range?.max)}`
  return `${writer.word('change')} ${writer.word('points')} { ${price} }`
}
