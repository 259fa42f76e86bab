import type { BlockPattern } from '../../dsl/block-reader'
import type { Ruleset } from '../../dsl/ruleset'
import { blankSetup, type ItemSetup } from '../../dsl/scene'
import type { Stored } from '../../dsl/value'
import { readValue } from '../../engine/stored'
import { attempt } from '../../messages/outcome'
import { verbatim } from '../../messages/text'
import type { Capture, PatternMatch, Matcher } from './matcher'
import { patternsOf, type BlockEntry, type Outline } from './outline'
import { wordsBetween, type BlockText, type TextLine } from './text'

/** Words that no pattern took. With an `item`, they are the rest of that item's entry. */
export interface Unread {
  line: number
  words: string
  item: string | null
}

const captured = (captures: Capture[], of: 'name' | 'count' | 'item'): Stored | undefined =>
  captures.find(({ blank }) => blank.of === of)?.value

/** What one stat block says, as far as its reader's patterns go. */
export class StatBlock {
  readonly setup = blankSetup()
  readonly line: number
  readonly notes: string[] = []
  readonly unread: Unread[] = []
  name: string | null = null
  count = 1

  private readonly titles: string[][]
  private readonly itemOf = new Map<number, ItemSetup>()
  /** An entry may speak of one that comes after it. */
  private readonly postponed: (() => void)[] = []

  constructor(
    private readonly ruleset: Ruleset,
    private readonly text: BlockText,
    private readonly matcher: Matcher,
    readonly outline: Outline,
  ) {
    const { entries, from } = outline
    this.line = text.tokens[from]!.line.number
    this.titles = entries.map((entry) => text.tokens.slice(entry.from, entry.aside).map(({ word }) => word))
    this.readHead()
    const hasSections = entries.some(({ section }) => section && section !== 'unknown')
    let heading: BlockEntry['heading'] = null
    entries.forEach((entry, place) => {
      if (this.readEntry(entry, place, hasSections && (!entry.section || entry.section === 'unknown'))) return
      if (entry.heading && entry.heading !== heading) this.notes.push((heading = entry.heading).text)
      this.notes.push(wordsBetween(text, entry.from, entry.to))
    })
    for (const work of this.postponed) work()
  }

  /** A figure that is given twice, differently, is not taken the second time; nor are dice that cannot be rolled. */
  private agrees = ({ captures }: PatternMatch): boolean =>
    captures.every(({ blank, value }) => {
      if (blank.of === 'stat') return (this.setup.values.get(blank.id) ?? value) === value
      if (blank.of !== 'field' && blank.of !== 'itemField') return true
      return blank.field.type.kind !== 'dice' || attempt(() => readValue(this.ruleset, blank.field, value)).ok
    })

  /** Writes the character's own values, and gives those that are an item's. */
  private take({ pattern, captures }: Pick<PatternMatch, 'pattern' | 'captures'>): Map<string, Stored> {
    const { setup } = this
    const values = new Map(pattern.values)
    for (const [id, value] of pattern.setup.values) setup.values.set(id, value)
    for (const [id, value] of pattern.setup.fields) setup.fields.set(id, value)
    setup.marks.push(...pattern.setup.marks)
    setup.items.push(...pattern.setup.items)
    setup.side = pattern.setup.side ?? setup.side
    this.count = (captured(captures, 'count') as number | undefined) ?? this.count
    for (const { blank, value } of captures) {
      if (blank.of === 'stat') setup.values.set(blank.id, value as number)
      if (blank.of !== 'field' && blank.of !== 'itemField') continue
      const { field } = blank
      const into = blank.of === 'field' ? setup.fields : values
      const sofar = field.type.kind === 'list' && into.get(field.id)
      into.set(
        field.id,
        sofar || field.type.kind === 'dice'
          ? readValue(this.ruleset, field, sofar ? `${sofar},${value}` : value)
          : value,
      )
    }
    return values
  }

  private addItem(kind: string, title: string, values: Map<string, Stored>): ItemSetup {
    const { fields } = this.ruleset.kinds.get(kind)!
    const item = {
      definition: kind,
      name: verbatim(title),
      slot: null,
      values: new Map([...values].filter(([id]) => fields.has(id))),
    }
    this.setup.items.push(item)
    return item
  }

  /** Such a line is somebody else's, whom no opening fitted, so none of its figures is taken. */
  private contradicts(figures: BlockPattern[], { from, to }: TextLine): boolean {
    for (let place = from + 1; place < to; place++) {
      const match = this.matcher.first(figures, { from: place, to })
      if (match && !this.agrees(match)) return true
    }
    return false
  }

  /** Figures may come in any order. A line with anything else in it is kept whole. */
  private readHead(): void {
    const { text, outline, matcher } = this
    const { opening, head, from, reader } = outline
    const figures = patternsOf(reader, 'line')
    const left: number[] = []
    const use = (match: PatternMatch): void => {
      const [values, name] = [this.take(match), captured(match.captures, 'name') as string | undefined]
      const { kind } = match.pattern
      if (match === opening) this.name = name ?? null
      else if (kind) this.addItem(kind, name ?? this.ruleset.kinds.get(kind)!.label[this.ruleset.language], values)
      for (const [start, end] of match.skipped)
        if (match === opening && text.tokens[start]?.line.from === from) read(start, end)
        else leave(start, end)
    }
    const leave = (start: number, end: number): void => {
      for (let place = start; place < end; place++) left.push(place)
    }
    const read = (start: number, to: number): void => {
      for (let place = start; place < to;) {
        const { line } = text.tokens[place]!
        const match = matcher.first(figures, { from: place, to }, this.agrees)
        const isAnother =
          !match?.captures.some(({ blank }) => blank.of === 'stat') &&
          place === line.from &&
          this.contradicts(figures, line)
        const end = isAnother ? line.to : (match?.end ?? place + 1)
        if (match && !isAnother) use(match)
        else leave(place, end)
        place = end
      }
    }
    use(opening)
    read(opening.end, head)
    for (const line of new Set(left.map((place) => text.tokens[place]!.line))) {
      const own = left.filter((place) => place >= line.from && place < line.to)
      const isFirst = line.from === from
      const words = wordsBetween(text, own[0]!, own.at(-1)! + 1)
      this.notes.push(isFirst ? words : line.text)
      this.unread.push({ line: line.number, words: isFirst ? words : line.text, item: null })
    }
  }

  /** Patterns are laid end to end. At the first words that none fits, reading stops: what follows may rest on them. */
  private matchesIn(patterns: BlockPattern[], from: number, to: number): { matches: PatternMatch[]; end: number } {
    const matches: PatternMatch[] = []
    const isFresh = (match: PatternMatch): boolean => {
      const valuesOf = ({ captures }: PatternMatch): [string, Stored][] =>
        captured(captures, 'item') === undefined
          ? captures.flatMap(({ blank, value }) => (blank.of === 'itemField' ? [[blank.field.id, value]] : []))
          : []
      const taken = new Map(matches.flatMap(valuesOf))
      const isSecond = match.pattern.kind && matches.some(({ pattern }) => pattern.kind)
      return (
        this.agrees(match) && !isSecond && valuesOf(match).every(([id, value]) => (taken.get(id) ?? value) === value)
      )
    }
    let end = from
    for (
      let match;
      end < to && (match = this.matcher.first(patterns, { from: end, to, titles: this.titles }, isFresh));
      end = match.end
    )
      matches.push(match)
    return { matches, end }
  }

  /** Says whether an item was made that keeps all of the entry's words. Where it is `passive`, none is made. */
  private readEntry(entry: BlockEntry, place: number, isPassive: boolean): boolean {
    const { text, ruleset } = this
    const patterns = patternsOf(this.outline.reader, 'entry').filter(
      ({ kind }) => !(kind && (isPassive || entry.from === entry.body)),
    )
    const fromTitle = this.matchesIn(
      patterns.filter(({ kind }) => !kind),
      entry.from,
      entry.to,
    )
    const isByTitle = fromTitle.end > entry.from
    const aside = this.matchesIn(patterns, entry.aside, isByTitle ? entry.aside : entry.body)
    const isAsideRead = isByTitle || aside.end === entry.body
    const body = isByTitle ? fromTitle : this.matchesIn(patterns, entry.body, entry.to)
    const matches = [...(isAsideRead ? aside.matches : []), ...body.matches]
    const making = matches.find(({ pattern }) => pattern.kind)
    const title = wordsBetween(
      text,
      entry.from,
      Math.max(entry.from + 1, isAsideRead ? entry.aside : entry.body),
    ).replace(/[.:]+$/, '')

    const { section } = entry
    const values =
      section && section !== 'unknown' ? this.take({ pattern: section, captures: [] }) : new Map<string, Stored>()
    for (const match of matches) {
      const [given, other] = [this.take(match), captured(match.captures, 'item') as number | undefined]
      if (other === undefined || match === making) for (const [id, value] of given) values.set(id, value)
      else this.postponed.push(() => given.forEach((value, id) => this.itemOf.get(other)?.values.set(id, value)))
    }

    const like = making && (captured(making.captures, 'item') as number | undefined)
    const model = like === undefined ? undefined : this.itemOf.get(like)
    const isMade = making && (like === undefined || model)
    const isUsed = isMade ?? (isByTitle && body.end > entry.from)
    const rest = isUsed ? body.end : entry.from
    const left = [
      ...(isUsed && !isAsideRead ? [[entry.aside, entry.body]] : []),
      ...(rest < entry.to ? [[rest, entry.to]] : []),
    ]
    for (const [from, to] of left as [number, number][])
      this.unread.push({
        line: text.tokens[from]!.line.number,
        words: wordsBetween(text, from, to),
        item: isUsed && entry.from < entry.body ? title : null,
      })
    if (!isMade) return false

    const kind = making.pattern.kind!
    const keeping = [...ruleset.kinds.get(kind)!.fields.values()].find(({ type }) => type.kind === 'text')
    if (keeping) values.set(keeping.id, wordsBetween(text, entry.body, entry.to))
    this.itemOf.set(place, this.addItem(kind, title, new Map([...(model?.values ?? []), ...values])))
    return keeping !== undefined || rest === entry.to
  }
}
