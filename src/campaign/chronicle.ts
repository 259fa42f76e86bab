import { LRUCache } from 'lru-cache'
import { THE_TABLE, versionFor } from '../knowledge/audience'
import type { Chronicle, Recorded, Revised } from '../knowledge/chronicle'
import { exportMessages } from '../messages/export'
import { refuse } from '../messages/outcome'
import type { Campaign, Context } from './campaign'
import { changesBetween } from './changes'
import { campaignAtCopy, forumCopies, copyNumbered, keepingSecretsOf, type Copy } from './copies'
import { waitingActionsOf } from './questions-ahead'
import { takingPart } from './run'
import { sessionNumbered } from './sessions'
import { amendmentOf, type State } from './state'
import { amendedEvents, asRetold, stepsBack, type PastStep } from './timeline'

/** Which part of the log. A session with no number is the latest. */
export type LogRange =
  | { kind: 'round' | 'encounter' | 'all' | 'new' }
  /** The latest round and the one before it. */
  | { kind: 'twoRounds' }
  | { kind: 'session'; number: number | null }
  | { kind: 'entries'; from: number; to: number }
  | { kind: 'copy'; number: number }
  /** All that the whole table may be told, for a window that is drawn again after every command. */
  | { kind: 'public' }

function recordOf(context: Context, now: State, step: PastStep, withStruck = false): Recorded {
  const { entry, before, ...retold } = asRetold(context, now, step)
  // The present has its secrets already.
  const after = step.after === now ? now : retold.after
  const events = amendmentOf(now, entry.id).struck && !withStruck ? [] : amendedEvents(context, now, entry)
  const { id, time, command } = entry
  const recorded = {
    id,
    time,
    events,
    before,
    after,
    introduced: takingPart(command),
    settles: entry.played?.serial,
    passesTurn: command?.kind === 'endTurn',
  }
  const toldBefore = placeOf(step)
  return toldBefore === undefined ? recorded : { ...recorded, toldBefore }
}

const placeOf = ({ entry: { command } }: PastStep): number | undefined =>
  command?.kind === 'note' ? command.before : undefined

/** Moves narration back to the place that it was written for, where things stand as they did then. */
function* inPlace(entries: Iterable<Recorded>): Generator<Recorded> {
  let held: Recorded[] = []
  function due(id: number, state: Recorded['before']): Recorded[] {
    const notes = held.filter(({ toldBefore }) => toldBefore! > id).sort((a, b) => b.toldBefore! - a.toldBefore!)
    held = held.filter(({ toldBefore }) => toldBefore! <= id)
    return notes.map((note) => ({ ...note, before: state, after: state }))
  }
  let oldest: Recorded | undefined
  for (const recorded of entries) {
    if (recorded.toldBefore !== undefined) {
      held.push(recorded)
      continue
    }
    if (held.length > 0) yield* due(recorded.id, recorded.after)
    yield (oldest = recorded)
  }
  yield* oldest ? due(0, oldest.before) : held
}

/** Between two entries, from the newest back. It begins with the one that `to` leaves off at, even if that is too early. */
const between = (context: Context, campaign: Campaign, from: number, to = campaign.logLength): Generator<Recorded> =>
  inPlace(asWritten(context, campaign, from, to))

function* asWritten(context: Context, { state, logLength }: Campaign, from: number, to: number): Generator<Recorded> {
  let found = false
  for (const step of stepsBack(context, state, logLength)) {
    const { id } = step.entry
    const place = placeOf(step)
    if (place !== undefined && id >= from) {
      if (id <= to || (place >= from && place <= to)) yield recordOf(context, state, step)
      continue
    }
    if (id > to || place !== undefined) continue
    if (id < from && found) return
    found = true
    const recorded = recordOf(context, state, step)
    yield id < from ? { ...recorded, events: [] } : recorded
  }
}

/** The encounter that is running, or else the last one; or only its latest round, with so many `earlier` ones. */
function* ofEncounter(
  context: Context,
  campaign: Campaign,
  part: 'round' | 'encounter',
  earlier = 0,
): Generator<Recorded> {
  for (const recorded of between(context, campaign, 1)) {
    const [was, is] = [recorded.before.world.encounter, recorded.after.world.encounter]
    if (!was && !is) continue
    const startsRound = part === 'round' && was !== null && is !== null && is.round !== was.round && earlier-- <= 0
    // The entry that starts a round also ends the one before.
    const start = recorded.events.findLastIndex(
      (event) => startsRound && event.kind === 'heading' && event.scale === 'round',
    )
    yield start > 0 ? { ...recorded, events: recorded.events.slice(start) } : recorded
    if (!was || startsRound) return
  }
  refuse(exportMessages.noEncounter)
}

/** Where a run of entries with nothing for the table begins, by an entry that ended it when the log was last read. */
type Shortcuts = LRUCache<number, { state: State; from: number }>

const shortcuts = new WeakMap<Context['entry'], { amendments: State['amendments']; known: Shortcuts }>()

const MOST_SHORTCUTS = 100

/** Passes over each run of secret entries in one step, so that however many there are, they are read only once. */
function* publicEntries(context: Context, { state, logLength }: Campaign): Generator<Recorded> {
  const { amendments } = state
  if (shortcuts.get(context.entry)?.amendments !== amendments)
    shortcuts.set(context.entry, { amendments, known: new LRUCache({ max: MOST_SHORTCUTS }) })
  const { known } = shortcuts.get(context.entry)!
  yield { id: logLength, time: '', events: [], before: state, after: state, introduced: [], passesTurn: false }

  let steps = stepsBack(context, state, logLength)
  let run: number | null = null
  for (let next = steps.next(); !next.done; next = steps.next()) {
    const { entry, before } = next.value
    const recorded = recordOf(context, state, next.value)
    if (recorded.passesTurn || entry.lost || recorded.events.some((event) => versionFor(event, THE_TABLE))) {
      run = null
      yield recorded
      continue
    }
    const shortcut = known.get(entry.id)
    if (shortcut) steps = stepsBack(context, shortcut.state, shortcut.from)
    known.set((run ??= entry.id), shortcut ?? { state: before, from: entry.previous ?? 0 })
  }
}

function entriesIn(context: Context, campaign: Campaign, range: LogRange): Iterable<Recorded> {
  const { logLength, state, lastCopy } = campaign
  switch (range.kind) {
    case 'public':
      return inPlace(publicEntries(context, campaign))
    case 'twoRounds':
      return ofEncounter(context, campaign, 'round', 1)
    case 'round':
    case 'encounter':
      return ofEncounter(context, campaign, range.kind)
    case 'session': {
      const { first, last } = sessionNumbered(state, range.number)
      return between(context, campaign, first, last ?? logLength)
    }
    case 'entries':
      if (range.from < 1 || range.from > range.to || range.to > logLength) refuse(exportMessages.noEntries(logLength))
      return between(context, campaign, range.from, range.to)
    case 'all':
      return between(context, campaign, 1)
    default: {
      const [copy] = forumCopies(context, campaign)
      // If the copy itself has been lost, the place where it stood is near enough.
      return between(context, campaign, (copy?.until ?? lastCopy ?? 0) + 1)
    }
  }
}

/** Those of these entries, oldest first, that stand in a campaign. */
function among(context: Context, { state, logLength }: Campaign, ids: number[]): Map<number, Recorded> {
  const found = new Map<number, Recorded>()
  const wanted = new Set(ids)
  for (const step of ids.length > 0 ? stepsBack(context, state, logLength) : []) {
    if (wanted.has(step.entry.id)) found.set(step.entry.id, recordOf(context, state, step, true))
    if (step.entry.id <= ids[0]!) break
  }
  return found
}

function sinceCopy(context: Context, campaign: Campaign, copy: Copy): Chronicle['lastCopy'] {
  const { then, moved } = campaignAtCopy(context, campaign, copy)
  const amended = changesBetween(then.state.amendments, campaign.state.amendments).map(({ path }) => Number(path[0]))
  const ids = [...new Set([...moved, ...amended])].filter((id) => id <= copy.until).sort((a, b) => a - b)
  const [posted, standing] = [among(context, then, ids), among(context, campaign, ids)]
  return {
    chronicle: chronicleOf(context, then, { kind: 'all' }),
    privateBlocks: copy.forum.format === 'dm',
    revised: ids.map((id): Revised => {
      const [was, is] = [amendmentOf(then.state, id), amendmentOf(campaign.state, id)]
      return {
        posted: posted.get(id),
        standing: standing.get(id),
        struck: [was.struck ?? false, is.struck ?? false],
        rewritten: was.text !== is.text,
        concealed: was.retold !== is.retold,
        mended: was.mended !== is.mended,
      }
    }),
  }
}

/** A part of a campaign, in the one shape that `tell` reads. It refuses a range that the campaign does not have. */
export function chronicleOf(context: Context, campaign: Campaign, range: LogRange): Chronicle {
  if (range.kind === 'copy') {
    const { then } = campaignAtCopy(context, campaign, copyNumbered(context, campaign, range.number))
    return chronicleOf(context, keepingSecretsOf(context, campaign, then), { kind: 'new' })
  }
  const { name, state, forum } = campaign
  const [copy] = range.kind === 'new' ? forumCopies(context, campaign) : []
  const own = { ...context, ruleset: context.rulesetOf(state.rules) }
  return {
    name,
    now: state,
    foeNumbers: forum.foeNumbers,
    rulesetOf: context.rulesetOf,
    entries: () => entriesIn(context, campaign, range),
    waiting: waitingActionsOf(own, campaign),
    lastCopy: copy ? sinceCopy(context, campaign, copy) : null,
  }
}
