import type { Campaign, CommandEntry, Context } from '../../campaign/campaign'
import { changesBetween } from '../../campaign/changes'
import type { State } from '../../campaign/state'
import { amendedEvents } from '../../campaign/timeline'
import type { GameEvent } from '../../engine/events'
import { gmLines } from '../../knowledge/lines'
import { fold } from '../../messages/suggestion'

/** A search finds the entries that have all of its words. */
export interface Query {
  search: string
  only: 'all' | 'rolls' | 'notes' | 'secrets'
}

const FILTERS: Record<Query['only'], (event: GameEvent) => boolean> = {
  all: () => true,
  rolls: ({ kind }) => kind === 'roll',
  notes: ({ kind }) => kind === 'note',
  secrets: ({ audience, kind, aside }) => (audience !== 'all' && kind !== 'override') || aside === true,
}

/** One query over one log. It remembers what it has read, so that each view costs only what has happened since. */
export class LogSearch {
  private readonly words: string[]
  private readonly hits = new Map<number, CommandEntry>()
  private undone = new Map<number, boolean>()
  private state: State
  /** Every entry from `oldest` to `newest` has been read. */
  private oldest: number
  private newest: number

  private constructor(
    private readonly context: Context,
    private readonly query: Query,
    { logLength, state }: Campaign,
  ) {
    this.words = fold(query.search).split(/\s+/).filter(Boolean)
    this.state = state
    this.newest = logLength
    this.oldest = logLength + 1
  }

  /** The latest search of each log, which is known by its reader. */
  private static readonly latest = new WeakMap<Context['entry'], LogSearch>()

  static of(context: Context, campaign: Campaign, query: Query): LogSearch {
    const { entry, language } = context
    const last = LogSearch.latest.get(entry)
    const narrows =
      last?.context.language === language &&
      last.newest <= campaign.logLength &&
      last.query.only === query.only &&
      query.search.startsWith(last.query.search)
    const search = narrows && query.search === last.query.search ? last : new LogSearch(context, query, campaign)
    // One more letter can only find fewer.
    if (narrows && search !== last) search.carryOn(last)
    LogSearch.latest.set(entry, search)
    search.catchUp(campaign)
    return search
  }

  private carryOn({ hits, undone, state, oldest, newest }: LogSearch): void {
    Object.assign(this, { undone, state, oldest, newest })
    for (const entry of hits.values()) this.weigh(entry)
  }

  private weigh(entry: CommandEntry): void {
    const events = amendedEvents(this.context, this.state, entry)
    const textOf = (): string =>
      fold(
        gmLines(events, this.context.ruleset, this.context.language)
          .map(({ text }) => text)
          .join('\n'),
      )
    const fits = events.some(FILTERS[this.query.only])
    const text = fits && this.words.length > 0 ? textOf() : ''
    if (fits && this.words.every((word) => text.includes(word))) this.hits.set(entry.id, entry)
    else this.hits.delete(entry.id)
  }

  private catchUp({ logLength, state }: Campaign): void {
    const reworded = (['amendments', 'sessions'] as const)
      .flatMap((page) => changesBetween(this.state[page], state[page]))
      .map(({ path }) => Number(path[0]))
      .filter((id) => id >= this.oldest && id <= this.newest)
    const fresh = Array.from({ length: logLength - this.newest }, (_, index) => this.newest + 1 + index)
    this.state = state
    for (const entry of [...reworded, ...fresh].map(this.context.entry))
      if (entry.kind === 'command') this.weigh(entry)
      else if (entry.kind !== 'copy') this.undone.set(entry.of, entry.kind === 'undo')
    this.newest = logLength
  }

  /** Reads further back until it has more than `count`, but no more than `stride` entries. Says whether it has finished. */
  reachFor(count: number, stride: number): boolean {
    for (let read = 0; this.hits.size <= count && this.oldest > 1; read++, this.oldest--) {
      if (read === stride) return false
      const entry = this.context.entry(this.oldest - 1)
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
