import type { Audience, Event } from '../../engine/events'
import { attempt } from '../../messages/outcome'
import { fold } from '../../messages/suggestion'
import type { Campaign, Table } from '../campaign'
import { newestFirst } from '../history'
import { lineOf, type Line } from '../lines'
import { amendmentOf } from '../notebook'
import { amendedEvents } from '../secrecy'
import { runningSession, titleOfSession, type GameSession } from '../sessions'

/** How much of the log is on show, and which entries. */
export interface LogReading {
  count: number
  search: string
  only: 'all' | 'rolls' | 'notes' | 'secrets'
}

export interface EntryView {
  id: number
  fate: 'stands' | 'undone' | 'struck'
  audience: Audience
  lines: Line[]
}

export interface LogView extends Omit<LogReading, 'count'> {
  entries: EntryView[]
  hasEarlier: boolean
  /** The game session that is running. */
  session: (Pick<GameSession, 'number' | 'name'> & { title: string }) | null
  /** Why the entries before these cannot be read. */
  trouble: string | null
}

export interface LoggedEntry extends Pick<EntryView, 'id' | 'fate'> {
  events: Event[]
  hidden: string[]
}

/** The log as it now reads, from the newest entry back. A change to the notebook alone has nothing to tell, and is left out. */
export function* readLog({ entry }: Table, { logLength, state: { notebook } }: Campaign): Generator<LoggedEntry> {
  for (const { entry: found, undone } of newestFirst(entry, logLength)) {
    const fate = undone ? 'undone' : amendmentOf(notebook, found.id).struck ? 'struck' : 'stands'
    if (found.events.length > 0)
      yield { id: found.id, fate, events: amendedEvents(notebook, found), hidden: found.hidden }
  }
}

const FILTERS: Record<LogReading['only'], (event: Event) => boolean> = {
  all: () => true,
  rolls: ({ kind }) => kind === 'roll',
  notes: ({ kind }) => kind === 'note',
  secrets: ({ audience }) => audience !== 'all',
}

/** Oldest first. A search finds the entries that have all of its words. */
export function logView(table: Table, campaign: Campaign, { count, search, only }: LogReading): LogView {
  const entries: EntryView[] = []
  const words = fold(search).split(/\s+/).filter(Boolean)
  const reading = attempt(() => {
    for (const { id, fate, events } of readLog(table, campaign)) {
      if (!events.some(FILTERS[only])) continue
      const lines = events.map((event) => lineOf(event, table.language))
      const text = words.length > 0 ? fold(lines.map((line) => line.text).join('\n')) : ''
      if (!words.every((word) => text.includes(word))) continue
      if (entries.length === count) return true
      entries.push({ id, fate, audience: events[0]!.audience, lines })
    }
    return false
  })
  const session = runningSession(campaign.state.notebook)
  return {
    search,
    only,
    entries: entries.reverse(),
    session: session && { number: session.number, name: session.name, title: titleOfSession(session)[table.language] },
    hasEarlier: reading.ok && reading.value,
    trouble: reading.ok ? null : reading.reason[table.language],
  }
}
