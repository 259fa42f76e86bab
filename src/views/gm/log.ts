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

/** Which entries make a page of the log, and how many at most. */
export interface LogReading extends Query {
  count: number
  /** How many entries a search may read for one view. It goes on from there at the next. */
  stride?: number
  /** Only entries older than this one. Without it the page is the newest. */
  before?: number
  /** No entry older than this one. */
  from?: number | undefined
}

export interface EntryView {
  id: number
  time: string
  fate: 'stands' | 'undone' | 'struck'
  /** The widest audience of any of its lines. */
  audience: Audience
  /** Whom it has been revealed to since. */
  revealed: Audience | null
  /** Its lines are the GM's alone, but what it changed is no secret, as when a sheet is filled in between fights. */
  inView: boolean
  /** Whether single lines of it can be made secret. */
  byLine: boolean
  /** Whether it has rolls or answers that could be changed. */
  hasAnswers: boolean
  isAction: boolean
  /** It stands for a run of changes to one sheet. */
  merged?: true
  lines: GmLine[]
}

export interface LogPage {
  /** Oldest first. */
  entries: EntryView[]
  hasEarlier: boolean
  /** The search has further to go. */
  searching: boolean
  /** Why the entries before these cannot be read. */
  trouble: string | null
}

/** The newest page, which is all that the board carries. */
export interface LogView extends Query, LogPage {
  /** The game session that is running. */
  session: (Pick<GameSession, 'number' | 'name'> & { title: string }) | null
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
    ...{
      id: entry.id,
      time: entry.time,
      fate: undone ? 'undone' : struck ? 'struck' : 'stands',
      audience,
      revealed,
      lines,
    },
    inView: audience === 'gm' && retold === undefined && !given && !entry.retellings && changesInView(state, entry),
    isAction: entry.command?.kind === 'act' && entry.played !== undefined,
    byLine: entry.played !== undefined,
    hasAnswers: Boolean(entry.played?.answers.length),
  }
}

export function logPage(
  context: Context,
  campaign: Campaign,
  { count, search, only, stride = Infinity, before = Infinity, from = 1 }: LogReading,
): LogPage {
  const entries: EntryView[] = []
  const table = tableSight(context, campaign)
  let searching = false
  let edited: string | false = false
  const reading = attempt(() => {
    // Whether an old entry is undone is written after it, so an earlier page needs what a search remembers.
    const candidates =
      search.trim() === '' && only === 'all' && before > campaign.logLength
        ? newestFirst(context.entry, campaign.logLength)
        : LogSearch.of(context, campaign, { search, only }).foundBefore(before, stride)
    for (const found of candidates) {
      searching = found === null
      if (!found) break
      const { entry, undone } = found
      const view = entry.events.length > 0 && entryView(context, campaign, table, entry, undone)
      // An entry that only changes the GM's own pages has nothing to tell.
      if (!view || view.lines.length === 0) continue
      const sheet = view.inView && view.fate === 'stands' && entry.command?.kind === 'edit' && entry.command.who
      const isRun = sheet && sheet === edited && search === '' && entry.id >= from
      edited = sheet
      if (isRun) {
        const later = entries.pop()!
        // Its id is that of the earliest, since the page before this one ends there.
        entries.push({
          ...view,
          merged: true,
          lines: [...view.lines, ...later.lines.filter(({ kind }) => kind !== 'override')],
        })
        continue
      }
      if (entries.length === count || entry.id < from) return true
      entries.push(view)
    }
    return false
  })
  return {
    entries: entries.reverse(),
    searching,
    hasEarlier: reading.ok && reading.value,
    trouble: reading.ok ? null : reading.reason[context.language],
  }
}

export function logView(context: Context, campaign: Campaign, reading: LogReading): LogView {
  const session = runningSession(campaign.state)
  return {
    ...logPage(context, campaign, reading),
    search: reading.search,
    only: reading.only,
    session: session && {
      number: session.number,
      name: session.name,
      title: titleOfSession(session)[context.language],
    },
  }
}
