import { clauseOf, clausesOf } from '../../dsl/check/clauses'
import type { RulePart } from '../../dsl/layers'
import type { Field, ItemField } from '../../dsl/ruleset'
import type { Expression, WrittenDeclaration } from '../../dsl/syntax/tree'
import type { Stored } from '../../dsl/value'
import { describeStored } from '../../engine/display'
import { nameOfItem } from '../../engine/items'
import { statValue } from '../../engine/stats'
import { bookMessages as messages } from '../../messages/book'
import type { Localised } from '../../messages/text'
import { asMarkdown, isHouseRuled, MARK, type BookReading } from './reading'

const NO_DICE = '0'

type Words = string | null | undefined | false

const listed = (all: Words[], between = ', '): string => all.filter(Boolean).join(between)

const sentences = (all: Words[]): string =>
  listed(
    all.map((one) => one && (/[.!?…]$/.test(one) ? one : `${one}.`)),
    ' ',
  )

function grid(reading: BookReading, head: Localised[], rows: string[][]): string {
  const filled = head.map((_, column) => rows.some((row) => row[column]))
  const line = (cells: string[]): string => `| ${cells.filter((_, column) => filled[column]).join(' | ')} |`
  const heading = head.map((title) => reading.say(title))
  return rows.length === 0 ? '' : [heading, head.map(() => '---'), ...rows].map(line).join('\n')
}

/** Lays out the parts of a ruleset from their declarations, so that no page need be written for them. */
export class Entries {
  constructor(private readonly reading: BookReading) {}

  /** Empty for a part that has nothing to lay out. */
  of(part: RulePart): string {
    switch (part.keyword) {
      case 'group':
        return this.group(part)
      case 'kind':
      case 'thing':
        return listed([this.details(part), this.rows(this.itemsOf(part))], '\n\n')
      case 'check':
      case 'table':
        return this.ladder(part)
      case 'points':
        return this.prices(part)
      case 'turns':
        return this.turns(part)
      default:
        return this.details(part)
    }
  }

  /** A table of several. */
  rows(parts: RulePart[]): string {
    const { name, details } = messages.columns
    return grid(
      this.reading,
      [name, details],
      parts.map((part) => [this.reading.title(part), this.details(part)]),
    )
  }

  itemsOf({ name }: RulePart): RulePart[] {
    return this.reading.parts('item').filter(({ declaration }) => declaration.type!.names[0]!.text === name)
  }

  onSheet(group: string | null): RulePart[] {
    const isShown = ({ declaration }: RulePart): boolean =>
      !clauseOf(declaration, 'hidden') && !clauseOf(declaration, 'bookkeeping')
    return this.reading
      .parts('stat', 'pool', 'derived', 'field')
      .filter((part) => part.group === group && isShown(part))
  }

  private words(thing: Parameters<BookReading['wording']['of']>[0], within?: WrittenDeclaration): string {
    return asMarkdown(this.reading.wording.of(thing, within))
  }

  private after(opening: Localised, rest: Words): Words {
    return rest && `${this.reading.say(opening)} ${rest}`
  }

  private range({ min, max }: Pick<WrittenDeclaration, 'min' | 'max'>): string {
    return listed(
      [this.after(messages.from, min && this.words(min)), this.after(messages.to, max && this.words(max))],
      ' ',
    )
  }

  private value({ label, type }: Field, value: Stored | undefined): Words {
    const { reading } = this
    if (value === undefined || value === null || value === false || value === '') return null
    return value === true
      ? reading.say(label)
      : `${reading.say(label)}: ${reading.say(describeStored(reading.ruleset, type, value))}`
  }

  private about(declaration: WrittenDeclaration): Words {
    const about = clauseOf(declaration, 'about')
    return about && asMarkdown(this.reading.wording.text(about.quoted))
  }

  private details(part: RulePart): string {
    const { declaration } = part
    const own = declaration.members
      .filter(({ keyword }) => keyword === 'action')
      .map((action) => this.ownAction(action))
    return sentences([this.about(declaration), this.figures(part), ...this.effects(declaration), ...own])
  }

  private ownAction(action: WrittenDeclaration): string {
    const title = asMarkdown(this.reading.wording.text(action.label!))
    return `*${title}.* ${sentences([this.about(action), this.cost(action)])}`.trim()
  }

  private figures({ keyword, name, declaration }: RulePart): Words {
    const { reading } = this
    const { ruleset } = reading
    const value = declaration.value && this.words(declaration.value)
    switch (keyword) {
      case 'stat':
      case 'pool':
      case 'field':
        return listed([this.range(declaration), this.after(messages.startsAt, value)]).replace(/^./, (first) =>
          first.toUpperCase(),
        )
      case 'derived':
      case 'formula':
      case 'budget':
        return `= ${value}`
      case 'option': {
        const { type, initial = null } = ruleset.options.get(name)!
        const now = reading.order.options.has(name) ? reading.order.options.get(name)! : initial
        return `${reading.say(messages.now)} **${reading.say(describeStored(ruleset, type, now))}**${now === initial ? '' : MARK}`
      }
      case 'item':
        return this.item(name)
      case 'template':
        return this.template(name)
      case 'action':
        return this.cost(declaration)
      case 'deck':
        return this.after(
          messages.cards,
          `${[...ruleset.decks.get(name)!.cards.values()].reduce((sum, { copies }) => sum + copies, 0)}`,
        )
      default:
        return null
    }
  }

  /** What it sets, and those defaults of its kind that say something about it. */
  private item(id: string): Words {
    const { reading } = this
    const { kind, values } = reading.ruleset.items.get(id)!
    const handle = { owner: null, key: id, item: { kind, definition: id, name: null, values: new Map() } }
    const isTold = ({ id, type, initial, shown }: ItemField): boolean =>
      values.has(id) ||
      (type.kind !== 'number' &&
        initial !== NO_DICE &&
        (!shown || reading.read([], (play) => play.call(shown, [handle])) !== false))
    return listed(
      [...reading.ruleset.kinds.get(kind)!.fields.values()]
        .filter((field) => !field.hidden && isTold(field))
        .map((field) => this.value(field, values.has(field.id) ? values.get(field.id) : field.initial)),
    )
  }

  private cost(action: WrittenDeclaration): Words {
    const { wording } = this.reading
    const costs = clauseOf(action, 'costs')?.costs.map(({ amount, unit }) => {
      const what =
        unit && (this.reading.ruleset.stats.has(unit.text) ? wording.name(unit.text) : wording.source(unit.at))
      return listed([this.words(amount), what && asMarkdown(what)], ' ')
    })
    return clauseOf(action, 'byGm')
      ? this.reading.say(messages.byGm)
      : this.after(messages.costs, costs && listed(costs))
  }

  private template(id: string): Words {
    const { reading } = this
    const { ruleset } = reading
    const { values, fields, marks, items } = ruleset.templates.get(id)!.setup
    const shown = this.reading
      .parts('stat', 'pool', 'derived')
      .filter(({ name }) => values.has(name) || ruleset.card.bars.includes(name))
    const numbers = reading.read([id], (play) =>
      shown.map((part) => {
        const stat = ruleset.stats.get(part.name)
        return (
          stat && !stat.hidden && `${reading.say(stat.label)} ${stat.steps ? 'd' : ''}${statValue(play, id, stat.id)}`
        )
      }),
    )
    const titled = (keyword: 'trait' | 'item', name: string): Words => {
      const part = reading.part(keyword, name)
      return part && reading.shows(part) && reading.title(part)
    }
    return listed([
      ...(numbers ?? []),
      ...[...fields].map(
        ([field, value]) =>
          reading.shows(reading.part('field', field)!) && this.value(ruleset.fields.get(field)!, value),
      ),
      ...marks.map((mark) => titled('trait', mark.id)),
      ...items.map(({ definition, name, values: own }) => {
        const { fields: all } = ruleset.kinds.get(
          name ? definition : (ruleset.items.get(definition)?.kind ?? definition),
        )!
        const details = listed(
          [...own].map(([field, value]) => !all.get(field)!.hidden && this.value(all.get(field)!, value)),
        )
        const title = name
          ? reading.say(name)
          : (titled('item', definition) ??
            reading.say(nameOfItem(ruleset, { kind: definition, definition: null, name: null, values: own })))
        return title && (details ? `${title} (${details})` : title)
      }),
    ])
  }

  private effects(declaration: WrittenDeclaration): Words[] {
    const { reading } = this
    const { wording } = reading
    return declaration.clauses.map((clause) => {
      if (clause.keyword === 'lasts') return this.after(messages.lasts, this.words(clause.duration))
      if (clause.keyword === 'skipsTurns') return reading.say(messages.skipsTurns)
      if (clause.keyword === 'cannot')
        return this.after(messages.cannot, listed(clause.names.map(({ at }) => asMarkdown(wording.source(at)))))
      if (clause.keyword !== 'adds' && clause.keyword !== 'sets') return null
      const names = clause.names.filter(({ text }) => reading.shows(reading.part('stat', text)!))
      const holds = clause.when ? wording.decided(clause.when) : true
      if (names.length === 0 || holds === false) return null
      const amount = this.words(clause.value)
      const change = clause.keyword === 'sets' ? `= ${amount}` : amount.startsWith('−') ? amount : `+${amount}`
      const when = !holds && this.after(messages.when, this.words(clause.when!))
      return listed([`${listed(names.map(({ text }) => asMarkdown(wording.name(text))))} ${change}`, when])
    })
  }

  private group(part: RulePart): string {
    const own = clauseOf(part.declaration, 'ownSkills')
    return listed(
      [this.rows(this.onSheet(part.name)), sentences([this.after(messages.ownSkills, own && this.words(own.value))])],
      '\n\n',
    )
  }

  private ladder({ declaration }: RulePart): string {
    const { reading } = this
    const words = (expression: Expression): string => this.words(expression, declaration)
    const [dice, against, passes] = (['dice', 'against', 'passesWhen'] as const).map((keyword) => {
      const clause = clauseOf(declaration, keyword)
      return clause && words(clause.value)
    })
    const rows = declaration.rows
      .filter(({ test }) => !test || reading.wording.decided(test) !== false)
      .map(({ test, upTo, result }) => [
        test ? listed([words(test), upTo && words(upTo)], '–') : reading.say(messages.otherwise),
        words(result),
      ])
    const lets = clausesOf(declaration, 'let').map(
      ({ name, value, label }) =>
        `${asMarkdown(label ? reading.wording.text(label) : reading.wording.name(name.text))} = ${words(value)}`,
    )
    const { when, result } = messages.columns
    return listed(
      [
        sentences([
          listed([this.after(messages.roll, dice), this.after(messages.against, against)], ' '),
          listed(lets, '; '),
          passes && reading.say(messages.firstRow),
        ]),
        grid(reading, [when, result], rows),
        sentences([this.after(messages.passes, passes)]),
      ],
      '\n\n',
    )
  }

  private prices({ declaration }: RulePart): string {
    const { reading } = this
    const priced = clausesOf(declaration, 'price').flatMap((clause) =>
      clause.names.flatMap(({ text }) => {
        const part = reading.part('stat', text)
        return part && reading.shows(part) ? { clause, part } : []
      }),
    )
    // A price of its own stands under that of its group.
    const groups = new Set(priced.map(({ part }) => part.name))
    const isUnder = ({ part }: (typeof priced)[number]): boolean => groups.has(part.group ?? '')
    const ordered = priced
      .filter((one) => !isUnder(one))
      .flatMap((one) => [one, ...priced.filter(({ part }) => part.group === one.part.name)])
    const rows = ordered.map(({ clause, part }) => {
      const isStep = !['trait', 'condition', 'item'].includes(part.keyword)
      const isOwn = reading.rules.files.find(({ name }) => name === clause.at.file)?.addOn
      const mark = isHouseRuled({ ...part, addOn: isOwn ?? null, changes: [] }) ? MARK : ''
      return [
        reading.title(part),
        listed([this.words(clause.value) + mark, isStep && reading.say(messages.perStep)], ' '),
        this.range(clause),
      ]
    })
    const { name, price, details } = messages.columns
    return `${this.after(messages.toSpend, this.words(declaration.value!))}.\n\n${grid(reading, [name, price, details], rows)}`
  }

  private turns({ declaration }: RulePart): string {
    const { reading } = this
    return sentences(
      declaration.clauses.map((clause) => {
        const detail = 'value' in clause ? clause.value : 'duration' in clause ? clause.duration : null
        const opening = reading.say(messages.turns[clause.keyword as keyof typeof messages.turns])
        return listed([
          listed([opening, detail && this.words(detail)], ' '),
          'lowest' in clause && clause.lowest && reading.say(messages.lowestFirst),
        ])
      }),
    )
  }
}
