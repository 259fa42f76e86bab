import type { GameEvent } from '../../engine/events'
import { fold } from '../../messages/suggestion'
import type { Language } from '../../messages/text'
import type { Campaign, CommandEntry, Context } from '../../campaign/campaign'
import { changesBetween } from '../../campaign/changes'
import { lineOf } from '../../campaign/lines'
import type { Notebook } from '../../campaign/notebook'
import { amendedEvents } from '../../campaign/secrecy'

/** A search finds the entries that have all of its words. */
export interface Query {
  search: string
  only: 'all' | 'rolls' | 'notes' | 'secrets'
}

const FILTERS: Record<Query['only'], (event: GameEvent) => boolean> = {
  all: () => true,
  rolls: ({ kind }) => kind === 'roll',
  notes: ({ kind }) => kind === 'note',
  secrets: ({ audience }) => audience !== 'all',
}

/** One query over one log. It remembers what it has read, so that each view costs only what has happened since. */
export class LogSearch {
  private readonly words: string[]
  private readonly hits = new Map<number, CommandEntry>()
  private undone = new Map<number, boolean>()
  private notebook: Notebook
  /** Every entry from `oldest` to `newest` has been read. */
  private oldest: number
  private newest: number

  private constructor(
    private readonly entry: Context['entry'],
    private readonly language: Language,
    private readonly query: Query,
    { logLength, state }: Campaign,
  ) {
    this.words = fold(query.search).split(/\s+/).filter(Boolean)
    this.notebook = state.notebook
    this.newest = logLength
    this.oldest = logLength + 1
  }

  /** The latest search of each log, which is known by its reader. */
  private static readonly latest = new WeakMap<Context['entry'], LogSearch>()

  static of({ entry, language }: Context, campaign: Campaign, query: Query): LogSearch {
    const last = LogSearch.latest.get(entry)
    const narrows =
      last?.language === language &&
      last.newest <= campaign.logLength &&
      last.query.only === query.only &&
      query.search.startsWith(last.query.search)
    const search =
      narrows && query.search === last.query.search ? last : new LogSearch(entry, language, query, campaign)
    // One more letter can only find fewer.
    if (narrows && search !== last) search.carryOn(last)
    LogSearch.latest.set(entry, search)
    search.catchUp(campaign)
    return search
  }

  private carryOn({ hits, undone, notebook, oldest, newest }: LogSearch): void {
    Object.assign(this, { undone, notebook, oldest, newest })
    for (const entry of hits.values()) this.weigh(entry)
  }

  private weigh(entry: CommandEntry): void {
    const events = amendedEvents(this.notebook, entry)
    const textOf = (): string => fold(events.map((event) => lineOf(event, this.language).text).join('\n'))
    const fits = events.some(FILTERS[this.query.only])
    const text = fits && this.words.length > 0 ? textOf() : ''
    if (fits && this.words.every((word) => text.includes(word))) this.hits.set(entry.id, entry)
    else this.hits.delete(entry.id)
  }

  private catchUp({ logLength, state: { notebook } }: Campaign): void {
    const reworded = (['amendments', 'sessions'] as const)
      .flatMap((page) => changesBetween(this.notebook[page], notebook[page]))
      .map(({ path }) => Number(path[0]))
      .filter((id) => id >= this.oldest && id <= this.newest)
    const fresh = Array.from({ length: logLength - this.newest }, (_, index) => this.newest + 1 + index)
    this.notebook = notebook
    for (const entry of [...reworded, ...fresh].map(this.entry))
      if (entry.kind === 'command') this.weigh(entry)
      else if (entry.kind !== 'copy') this.undone.set(entry.of, entry.kind === 'undo')
    this.newest = logLength
  }

  /** Reads further back until it has more than `count`, but no more than `stride` entries. Says whether it has finished. */
  reachFor(count: number, stride: number): boolean {
    for (let read = 0; this.hits.size <= count && this.oldest > 1; read++, this.oldest--) {
      if (read === stride) return false
      const entry = this.entry(this.oldest - 1)
      if (entry.kind === 'command') this.weigh(entry)
      else if (entry.kind !== 'copy' && !this.undone.has(entry.of)) this.undone.set(entry.of, entry.kind === 'undo')
    }
    return true
  }

  /** From the newest back. */
  found(): { entry: CommandEntry; undone: boolean }[] {
    return [...this.hits.values()]
      .sort((a, b) => b.id - a.id)
      .map((entry) => ({ entry, undone: this.undone.get(entry.id) ?? false }))
  }
}
