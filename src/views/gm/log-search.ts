import { LRUCache } from 'lru-cache'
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

/** So many of the entries found are kept whole, since a rare word's may each lie in a different file. */
const KEPT_WHOLE = 400

/** One query over one log. It remembers what it has read, so that each view costs only what has happened since. */
export class LogSearch {
  private readonly words: string[]
  /** The ids of the entries found, from the newest back. */
  private readonly hits: number[] = []
  private readonly whole = new LRUCache<number, CommandEntry>({ max: KEPT_WHOLE })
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
    if (narrows && search !== last && last.hits.length <= KEPT_WHOLE) search.carryOn(last)
    LogSearch.latest.set(entry, search)
    search.catchUp(campaign)
    return search
  }

  private carryOn(last: LogSearch): void {
    const { undone, state, oldest, newest } = last
    Object.assign(this, { undone, state, oldest, newest })
    for (const id of last.hits) this.weigh(last.hit(id))
  }

  private hit(id: number): CommandEntry {
    const entry = this.whole.get(id) ?? (this.context.entry(id) as CommandEntry)
    this.whole.set(id, entry)
    return entry
  }

  /** The place of the newest hit that is older than this entry. */
  private placeBefore(id: number): number {
    let [low, high] = [0, this.hits.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.hits[middle]! < id) high = middle
      else low = middle + 1
    }
    return low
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
    const isHit = fits && this.words.every((word) => text.includes(word))
    const place = this.placeBefore(entry.id + 1)
    this.hits.splice(place, this.hits[place] === entry.id ? 1 : 0, ...(isHit ? [entry.id] : []))
    if (isHit) this.whole.set(entry.id, entry)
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

  private readFurther(): void {
    const entry = this.context.entry(this.oldest - 1)
    if (entry.kind === 'command') this.weigh(entry)
    else if (entry.kind !== 'copy' && !this.undone.has(entry.of)) this.undone.set(entry.of, entry.kind === 'undo')
    this.oldest--
  }

  /** What it finds before an entry, from the newest back. It ends with null if it has read `stride` more, and not all. */
  *foundBefore(before: number, stride: number): Generator<{ entry: CommandEntry; undone: boolean } | null> {
    for (let read = 0; ;) {
      const id = this.hits[this.placeBefore(before)]
      if (id !== undefined) yield { entry: this.hit((before = id)), undone: this.undone.get(id) ?? false }
      else if (this.oldest === 1) return
      else if (read++ === stride) return void (yield null)
      else this.readFurther()
    }
  }
}
