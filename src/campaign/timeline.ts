import { phraseOf } from '../dsl/value'
import type { GameEvent } from '../engine/events'
import { verbatim } from '../messages/text'
import type { Campaign, CommandEntry, Log, Retelling } from './campaign'
import { valueAt, withChanges, type Change } from './changes'
import { newestFirst, standingEntry } from './history'
import { forGm } from './run'
import { amendmentOf, type State } from './state'

/** A command that has not been undone, between the states on either side of it. */
export interface PastStep {
  entry: CommandEntry
  before: State
  after: State
}

/** Where a part of the log has been lost, a change may have nothing to apply to. It is passed over. */
export const moved = (state: State, changes: Change[], end: 'before' | 'after'): State =>
  changes.reduce(
    (current, change) => (valueAt(current, change.path.slice(0, -1)) ? withChanges(current, [change], end) : current),
    state,
  )

/**
 * From the newest back, as they were recorded. No rule runs: each state comes of taking back the changes that follow it.
 * `state` is the one that the log leaves at `from`.
 */
export function* stepsBack(log: Log, state: State, from: number): Generator<PastStep> {
  let after = state
  for (const { entry, undone } of newestFirst(log.entry, from)) {
    if (undone) continue
    const before = moved(after, entry.changes, 'before')
    yield { entry, before, after }
    after = before
  }
}

/** Undefined if nothing has been made secret that bears on it. Null if its retelling has been lost. */
export function storedRetelling(log: Log, state: State, id: number): Retelling | null | undefined {
  const { retold } = amendmentOf(state, id)
  const entry = retold === undefined ? undefined : log.entry(retold)
  return entry && ((entry.kind === 'command' && entry.retellings?.get(`${id}`)) || null)
}

/** All that playing changes, besides secrets. */
export const playedPart = ({
  world,
  hidden,
  reinforcements,
}: State): Pick<State, 'world' | 'hidden' | 'reinforcements'> => ({
  world,
  hidden,
  reinforcements,
})

/** A step as it would have been, if what `now` keeps secret or has mended had been so from the start. */
export function asRetold(log: Log, now: State, step: PastStep): PastStep {
  const retelling = storedRetelling(log, now, step.entry.id)
  if (!retelling) return step
  const { mended, events } = retelling
  const [before, after] = (['before', 'after'] as const).map((end) => {
    const state = moved(step[end], mended?.[end] ?? [], 'after')
    return retelling[end].length === 0
      ? state
      : { ...state, secrets: withChanges(state.secrets, retelling[end], 'after') }
  })
  const entry = mended?.played
    ? { ...step.entry, events, played: { ...mended.played, lines: events.length } }
    : step.entry
  return { entry, before: before!, after: after! }
}

/** An entry's events as they now read: with a note's new words or a session's new name, and for whom they now are. */
export function amendedEvents(log: Log, state: State, entry: CommandEntry): GameEvent[] {
  const { text, audience } = amendmentOf(state, entry.id)
  const session = state.sessions.get(`${entry.id}`)?.name
  const retelling = storedRetelling(log, state, entry.id)
  const events =
    retelling === null
      ? entry.events.map(forGm)
      : (retelling?.events ?? (audience ? entry.events.map((event) => ({ ...event, audience })) : entry.events))
  if (text === undefined && !session) return events
  return events.map((event) => ({
    ...event,
    ...(event.kind === 'note' && text !== undefined && { text: verbatim(text) }),
    ...(event.kind === 'heading' && session && { phrase: phraseOf(verbatim(session)) }),
  }))
}

/** The campaign's state when its log had this length, and what had been undone or redone since. */
export function rewound(log: Log, campaign: Campaign, logLength: number): { then: Campaign; moved: Set<number> } {
  const since = new Set<number>()
  let { state } = campaign
  for (let id = campaign.logLength; id > logLength; id--) {
    const entry = log.entry(id)
    if (entry.kind === 'copy') continue
    const command = entry.kind === 'command' ? entry : log.entry(entry.of)
    if (command.kind === 'command') state = moved(state, command.changes, entry.kind === 'undo' ? 'after' : 'before')
    if (command.id <= logLength) since.add(command.id)
  }
  return { then: { ...campaign, state, logLength }, moved: since }
}

/** From an entry that stands, and has not been struck out, to the newest. */
export function stepsSince(log: Log, { state, logLength }: Campaign, id: number): PastStep[] {
  standingEntry(log, { state, logLength }, id)
  const steps: PastStep[] = []
  for (const step of stepsBack(log, state, logLength)) if (steps.push(step) && step.entry.id === id) break
  return steps.reverse()
}
