import type { Blank, BlockPattern, PatternPiece } from '../../dsl/block-reader'
import type { Ruleset } from '../../dsl/ruleset'
import { namesOf, type Titled } from '../../dsl/typed-names'
import type { Type } from '../../dsl/types'
import type { Stored } from '../../dsl/value'
import { isFormOf, isFormOfName } from '../../dsl/word-forms'
import { alternativesOf, keptList } from '../../engine/stored'
import { fold } from '../../messages/suggestion'
import { columnTargets } from '../tables/columns'
import { wordsBetween, type BlockText, type Token } from './text'

/** What one blank took. For a group, `blank` is the stat that was named; for an item, `value` is its entry's place. */
export interface Capture {
  blank: Blank
  value: Stored
}

export interface PatternMatch {
  pattern: BlockPattern
  end: number
  captures: Capture[]
  /** The stretches of tokens that `…` passed over. */
  skipped: [number, number][]
}

/** Where a pattern may look. In an entry it has `titles`, the words of all the block's entries, and a line's end ends nothing. */
export interface Stretch {
  from: number
  to: number
  titles?: string[][]
}

const MOST_SKIPPED = 40
const LONGEST_NAME = 10
/** For one pattern at one place, so that no text can make reading slow. */
const MOST_TRIES = 5000

const NUMBER_WORDS = new Map(
  [
    'one once один одна одно одну одной одним однажды',
    'two twice два две двумя дважды',
    'three thrice три тремя трижды',
    'four четыре четырьмя четырежды',
    ...['five пять', 'six шесть', 'seven семь', 'eight восемь', 'nine девять', 'ten десять'],
  ].flatMap((words, place) => words.split(' ').map((word) => [word, place + 1] as const)),
)

const isSpelt = (word: string, wanted: string): boolean =>
  word === wanted || (wanted.endsWith('*') && word.startsWith(wanted.slice(0, -1)))

const takesStat = (piece: PatternPiece | undefined): boolean =>
  piece?.kind === 'optional' ? takesStat(piece.ways[0]?.[0]) : piece?.kind === 'value' && piece.blank?.of === 'stat'

const isCyrillic = (word: string): boolean => word >= 'а'

/** A word in any of its Russian cases. */
const isCase = (word: string, name: string): boolean =>
  word === name || (isCyrillic(name) && word[0] === name[0] && isFormOfName(word, name))

/** A title may be named in the plural, too. */
const isMention = (word: string, title: string): boolean =>
  isCase(word, title) || isFormOf(word, title) || isFormOf(title, word)

interface Names {
  all: { id: string; words: string[] }[]
  /** Those that a word may be the start of, since telling a word's forms is slow. */
  byFirst: Map<string, Names['all']>
}
/** Goes on with the rest of a pattern from a place, and says whether that fitted. */
type Rest = (place: number) => boolean

/** Lays a reader's patterns over one text. */
export class Matcher {
  private readonly names = new Map<unknown, Names>()
  private reach!: Stretch
  private captures: (Capture & { words: [number, number] | undefined })[] = []
  private skipped: [number, number][] = []
  private tries = 0
  private isOpening = false

  constructor(
    private readonly ruleset: Ruleset,
    private readonly text: BlockText,
  ) {}

  /** The first that fits at the start of `reach`, and that `takes`. */
  first(
    patterns: BlockPattern[],
    reach: Stretch,
    takes: (match: PatternMatch) => boolean = () => true,
  ): PatternMatch | null {
    this.reach = reach
    for (const pattern of patterns)
      for (const pieces of pattern.ways) {
        if (pieces[0]?.kind === 'word' && !this.isAt(reach.from, pieces[0].any)) continue
        let found: PatternMatch | null = null
        this.isOpening = pattern.role === 'opening'
        ;[this.tries, this.captures, this.skipped] = [0, [], []]
        const isDone = (end: number): boolean => {
          const captures = this.captures.map(({ blank, value, words }) => ({
            blank,
            value: words ? wordsBetween(this.text, ...words).replace(/[,:;-]+$/, '') : value,
          }))
          const match = { pattern, end, captures, skipped: [...this.skipped] }
          return end > reach.from && takes(match) && Boolean((found = match))
        }
        if (this.fits(pieces, 0, reach.from, isDone)) return found
      }
    return null
  }

  private at(place: number): Token | undefined {
    return place < this.reach.to ? this.text.tokens[place] : undefined
  }

  private isAt(place: number, words: string[]): boolean {
    const token = this.at(place)
    if (token) for (const word of words) if (isSpelt(token.word, word)) return true
    return false
  }

  private stopsAt(place: number): boolean {
    const last = this.text.tokens[place - 1]
    return place >= this.reach.to || (last !== undefined && last.stops && (last.dot || !this.reach.titles))
  }

  private fits(pieces: PatternPiece[], index: number, place: number, done: Rest): boolean {
    const piece = pieces[index]
    if (!piece) return done(place)
    if (++this.tries > MOST_TRIES) return false
    if (piece.kind === 'word') return this.isAt(place, piece.any) && this.fits(pieces, index + 1, place + 1, done)
    const rest: Rest = (next) => this.fits(pieces, index + 1, next, done)
    if (piece.kind === 'optional') return piece.ways.some((way) => this.fits(way, 0, place, rest)) || rest(place)
    // In a row of figures, `4/2` may as well be two of them.
    if (takesStat(piece) && takesStat(pieces[index + 1]) && this.at(place)?.word.includes('/')) return false
    if (piece.kind === 'value') return this.value(piece, place, rest)
    if (piece.kind === 'stop') return this.stopsAt(place) && rest(place)
    const { line } = this.text.tokens[this.reach.from]!
    // A character who is typed on one line must not take the next one's figures.
    const last = !this.reach.titles && place <= line.to ? line.to - 1 : this.reach.to
    for (let end = place; end <= Math.min(place + MOST_SKIPPED, last); end++) {
      this.skipped.push([place, end])
      if (rest(end)) return true
      this.skipped.pop()
    }
    return false
  }

  private taking(blank: Blank | null, value: Stored, end: number, rest: Rest, words?: [number, number]): boolean {
    if (blank) this.captures.push({ blank, value, words })
    if (rest(end)) return true
    if (blank) this.captures.pop()
    return false
  }

  private number(blank: Blank | null, signed: boolean, place: number, rest: Rest): boolean {
    const token = this.at(place)
    if (!blank && !signed && token?.kind === 'dice') return rest(place + 1)
    const [, now, full] = (blank?.of === 'stat' && !signed && /^(\d+)\/(\d+)$/.exec(token?.word ?? '')) || []
    const pool = full && blank?.of === 'stat' && this.poolOf(blank.id)
    if (pool)
      return this.taking({ of: 'stat', id: pool.id }, Number(now), place + 1, (end) =>
        this.taking({ of: 'stat', id: pool.ceiling }, Number(full), end, rest),
      )
    const value = token?.kind === 'number' ? Number(token.word) + 0 : blank && NUMBER_WORDS.get(token?.word ?? '')
    return value != null && (!signed || /^[-+]/.test(token!.word)) && this.taking(blank, value, place + 1, rest)
  }

  /** The pool that a stat is, or is the ceiling of: `18/22` gives both. */
  private poolOf(id: string): { id: string; ceiling: string } | undefined {
    return columnTargets(this.ruleset)
      .flatMap((one) => (one.kind === 'stat' && one.both ? { id: one.stat.id, ceiling: one.ceiling!.id } : []))
      .find((pool) => pool.id === id || pool.ceiling === id)
  }

  private value({ blank, signed }: PatternPiece & { kind: 'value' }, place: number, rest: Rest): boolean {
    switch (blank?.of) {
      case 'name':
        return this.name(blank, place, rest)
      case 'group': {
        const stats = (): Titled[] => [...this.ruleset.stats.values()].filter(({ group }) => group === blank.id)
        return this.named(
          this.namesOf(blank.id, stats),
          place,
          isCase,
          (id, end) =>
            (signed || !this.at(end)?.word.startsWith('+')) && this.number({ of: 'stat', id }, signed, end, rest),
        )
      }
      case 'item': {
        const titles = (this.reach.titles ?? []).map((words, entry) => ({ id: `${entry}`, words }))
        return this.named({ all: titles, byFirst: new Map() }, place, isMention, (entry, end) =>
          this.taking(blank, Number(entry), end, rest),
        )
      }
      case 'field':
      case 'itemField':
        return blank.field.type.kind === 'number'
          ? this.number(blank, signed, place, rest)
          : this.typed(blank, blank.field.type, place, rest)
      default:
        return this.number(blank ?? null, signed, place, rest)
    }
  }

  private typed(blank: Blank, type: Type, place: number, rest: Rest): boolean {
    const token = this.at(place)
    if (!token) return false
    if (type.kind === 'dice')
      return (
        (token.kind === 'dice' || (token.kind === 'number' && this.reach.titles !== undefined)) &&
        this.taking(blank, token.word.replace(/^\+/, ''), place + 1, rest)
      )
    if (type.kind === 'text') {
      let end = place + 1
      while (!this.stopsAt(end)) end++
      return this.taking(blank, wordsBetween(this.text, place, end), end, rest)
    }
    const of = type.kind === 'list' ? type.of : type
    const names = this.namesOf(of, () => alternativesOf(this.ruleset, of) ?? [])
    if (type.kind !== 'list') return this.named(names, place, isCase, (id, end) => this.taking(blank, id, end, rest))
    const more = (sofar: string[], from: number): boolean =>
      ++this.tries <= MOST_TRIES &&
      this.named(names, from, isCase, (id, end) => {
        const [members, isLast] = [[...sofar, id], this.stopsAt(end)]
        const next = end + Number(['and', 'и'].includes(this.at(end)?.word ?? ''))
        return (!isLast && more(members, next)) || this.taking(blank, keptList(this.ruleset, of, members), end, rest)
      })
    return more([], place)
  }

  /** The fewest words of one line that let the rest fit. The end of a sentence is no name, and nor are the words before a bracket. */
  private name(blank: Blank, place: number, rest: Rest): boolean {
    const first = this.at(place)
    for (
      let end = place + 1;
      first?.kind === 'word' && end <= place + LONGEST_NAME && this.at(end - 1)?.line === first.line;
      end++
    ) {
      const last = this.at(end - 1)!
      if (last.kind === 'dice') break
      const gap = this.text.whole.slice(last.end, this.text.tokens[end]?.start)
      // Most tries fail, so the words are put together only for one that does not.
      if (!/[.(]/.test(gap) && this.taking(blank, null, end, rest, [place, end])) return true
      // Among figures, a comma ends one.
      if (!this.isOpening && /[,;]/.test(gap)) break
    }
    return false
  }

  private namesOf(key: unknown, things: () => Titled[]): Names {
    if (!this.names.has(key)) {
      const all = things().flatMap((thing) =>
        [...new Set(namesOf(this.ruleset, thing).map(fold))].map((name) => ({
          id: thing.id,
          words: name.match(/\p{L}+|\d+/gu) ?? [],
        })),
      )
      this.names.set(key, { all: all.sort((a, b) => b.words.length - a.words.length), byFirst: new Map() })
    }
    return this.names.get(key)!
  }

  private named(
    names: Names,
    place: number,
    isSame: typeof isCase,
    next: (id: string, end: number) => boolean,
  ): boolean {
    const isHere = (word: string, ahead: number): boolean => isSame(this.at(place + ahead)?.word ?? '', word)
    const first = this.at(place)?.word ?? ''
    const starting =
      names.byFirst.get(first) ?? names.all.filter(({ words }) => words.length > 0 && isHere(words[0]!, 0))
    names.byFirst.set(first, starting)
    return starting.some(
      ({ id, words }) =>
        words.every((word, ahead) => ahead === 0 || isHere(word, ahead)) && next(id, place + words.length),
    )
  }
}
