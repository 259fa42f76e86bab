import type { Audience, GameEvent } from '../../engine/events'
import { attempt } from '../../messages/outcome'
import type { Campaign, CommandEntry, Context } from '../../campaign/campaign'
import { newestFirst } from '../../campaign/history'
import { lineOf, type Line } from '../../campaign/lines'
import { amendmentOf } from '../../campaign/notebook'
import { amendedEvents } from '../../campaign/secrecy'
import { runningSession, titleOfSession, type GameSession } from '../../campaign/sessions'
import { changesInView } from '../../campaign/veils'
import { LogSearch, type Query } from './log-search'

/** How much of the log is on show, and which entries. */
export interface LogReading extends Query {
  count: number
  /** How many entries a search may read for one view. It goes on from there at the next. */
  stride?: number
}

export interface EntryView {
  id: number
  fate: 'stands' | 'undone' | 'struck'
  audience: Audience
  /** Its lines are the GM's alone, but what it changed is no secret, as when a sheet is filled in between fights. */
  inView: boolean
  lines: Line[]
}

export interface LogView extends Query {
  entries: EntryView[]
  hasEarlier: boolean
  /** The search has further to go. */
  searching: boolean
  /** The game session that is running. */
  session: (Pick<GameSession, 'number' | 'name'> & { title: string }) | null
  /** Why the entries before these cannot be read. */
  trouble: string | null
}

export interface LoggedEntry extends Pick<EntryView, 'id' | 'fate'> {
  events: GameEvent[]
  hidden: string[]
}

function* asTheyRead(
  { state: { notebook } }: Campaign,
  commands: Iterable<{ entry: CommandEntry; undone: boolean }>,
): Generator<LoggedEntry> {
  for (const { entry, undone } of commands) {
    const fate = undone ? 'undone' : amendmentOf(notebook, entry.id).struck ? 'struck' : 'stands'
    if (entry.events.length > 0)
      yield { id: entry.id, fate, events: amendedEvents(notebook, entry), hidden: entry.hidden }
  }
}

/** The log as it now reads, from the newest entry back. A change to the notebook alone has nothing to tell, and is left out. */
export const readLog = ({ entry }: Context, campaign: Campaign): Generator<LoggedEntry> =>
  asTheyRead(campaign, newestFirst(entry, campaign.logLength))

/** Oldest first. */
export function logView(
  context: Context,
  campaign: Campaign,
  { count, search, only, stride = Infinity }: LogReading,
): LogView {
  const entries: EntryView[] = []
  let searching = false
  const reading = attempt(() => {
    const filter = search.trim() !== '' || only !== 'all' ? LogSearch.of(context, campaign, { search, only }) : null
    searching = filter?.reachFor(count, stride) === false
    for (const { id, fate, events } of filter ? asTheyRead(campaign, filter.found()) : readLog(context, campaign)) {
      if (entries.length === count) return true
      const lines = events.map((event) => lineOf(event, context.language))
      const { audience } = events[0]!
      const inView =
        audience === 'gm' &&
        !amendmentOf(campaign.state.notebook, id).audience &&
        changesInView(context.entry(id) as CommandEntry)
      entries.push({ id, fate, audience, inView, lines })
    }
    return false
  })
  const session = runningSession(campaign.state.notebook)
  return {
    search,
    only,
    entries: entries.reverse(),
    session: session && {
      number: session.number,
      name: session.name,
      title: titleOfSession(session)[context.language],
    },
    searching,
    hasEarlier: reading.ok && reading.value,
    trouble: reading.ok ? null : reading.reason[context.language],
  }
}
