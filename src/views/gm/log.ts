import type { Campaign, CommandEntry, Context } from '../../campaign/campaign'
import { newestFirst } from '../../campaign/history'
import { runningSession, titleOfSession, type GameSession } from '../../campaign/sessions'
import { amendmentOf, type State } from '../../campaign/state'
import { amendedEvents } from '../../campaign/timeline'
import type { Audience } from '../../engine/events'
import { audienceOfAny, THE_TABLE } from '../../knowledge/audience'
import { beliefsOf, isHidden } from '../../knowledge/beliefs'
import { annotatedLines, type GmLine } from '../../knowledge/lines'
import { sightOf, type Sight } from '../../knowledge/sight'
import { attempt } from '../../messages/outcome'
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
  /** The widest audience of any of its lines. */
  audience: Audience
  /** Whom it has been revealed to since. */
  revealed: Audience | null
  /** Its lines are the GM's alone, but what it changed is no secret, as when a sheet is filled in between fights. */
  inView: boolean
  /** Whether single lines of it can be made secret. */
  byLine: boolean
  lines: GmLine[]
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

/** Whether an entry changed the sheet of somebody in view, and made no secret of it. */
const changesInView = ({ hidden }: State, { changes }: CommandEntry): boolean =>
  changes.some(
    ({ path: [, page, who, part] }) =>
      page === 'characters' && !hidden.has(who!) && !['notes', 'answers', 'realDice', undefined].includes(part),
  ) && !changes.some(({ path, after }) => path[0] === 'secrets' && after !== undefined)

export const tableSight = ({ ruleset }: Context, { state, forum }: Campaign): Sight =>
  sightOf(ruleset, [{ world: state.world, beliefs: beliefsOf(state, THE_TABLE) }], {
    players: THE_TABLE,
    foeNumbers: forum.foeNumbers,
    hidden: (who) => isHidden(state, who),
  })

function entryView(
  context: Context,
  { state }: Campaign,
  table: Sight,
  entry: CommandEntry,
  undone: boolean,
): EntryView {
  const { struck, revealed = null, retold, audience: given } = amendmentOf(state, entry.id)
  const lines = annotatedLines(amendedEvents(context, state, entry), context.ruleset, context.language, table)
  const told = lines.filter(({ kind, place }) => kind !== 'override' || place === null)
  const audience = audienceOfAny({ audience: 'gm', seems: told.map((line) => ({ audience: line.audience, as: line })) })
  return {
    ...{ id: entry.id, fate: undone ? 'undone' : struck ? 'struck' : 'stands', audience, revealed, lines },
    inView:
      audience === 'gm' &&
      retold === undefined &&
      !given &&
      entry.command?.kind !== 'strike' &&
      changesInView(state, entry),
    byLine: entry.played !== undefined,
  }
}

/** Oldest first. */
export function logView(
  context: Context,
  campaign: Campaign,
  { count, search, only, stride = Infinity }: LogReading,
): LogView {
  const entries: EntryView[] = []
  const table = tableSight(context, campaign)
  let searching = false
  const reading = attempt(() => {
    const filter = search.trim() !== '' || only !== 'all' ? LogSearch.of(context, campaign, { search, only }) : null
    searching = filter?.reachFor(count, stride) === false
    for (const { entry, undone } of filter?.found() ?? newestFirst(context.entry, campaign.logLength)) {
      const view = entry.events.length > 0 && entryView(context, campaign, table, entry, undone)
      // An entry that only changes the GM's own pages has nothing to tell.
      if (!view || view.lines.length === 0) continue
      if (entries.length === count) return true
      entries.push(view)
    }
    return false
  })
  const session = runningSession(campaign.state)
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
