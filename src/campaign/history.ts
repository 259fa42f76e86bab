import { byAge } from '../engine/world'
import { campaignMessages as messages } from '../messages/campaign'
import { refuse } from '../messages/outcome'
import type { Applied, Campaign, CommandEntry, Context, Entry, Log, Transaction, Waiting } from './campaign'
import { changesBetween, withChanges } from './changes'
import type { Command } from './command'
import { amendmentOf, type State } from './state'

/** A part that is not set is left out, as it is in a file and after undo. */
const asStored = (state: State): State =>
  Object.fromEntries(Object.entries(state).filter(([, part]) => part !== undefined)) as unknown as State

/** Adds a command's entry. One that neither changed nor said anything leaves no trace. */
export function commit(context: Context, earlier: Campaign, given: Command, transaction: Transaction): Applied {
  const { events = [], aside, finishes, retellings, tray } = transaction
  const state = transaction.state ? asStored(transaction.state) : earlier.state
  const campaign = { ...earlier, ...aside }
  const changes = changesBetween(earlier.state, state)
  if (changes.length === 0 && events.length === 0) return { campaign, entry: null }
  const id = campaign.logLength + 1
  return {
    // A command that could wait took its number when it began.
    campaign: { ...campaign, state, serial: campaign.serial + (finishes ? 0 : 1), logLength: id, undo: id, redo: null },
    entry: {
      ...{ id, time: context.now(), kind: 'command', previous: campaign.undo },
      ...(finishes ?? { command: given }),
      ...{ events, changes, ...(retellings && { retellings }), ...(tray && { tray }) },
    },
  }
}

const surviving = <Found extends Entry>(entry: Found): Found => ('lost' in entry ? refuse(messages.entryLost) : entry)

function commandAt(context: Log, id: number): CommandEntry {
  const entry = surviving(context.entry(id))
  if (entry.kind !== 'command') throw new Error(`Entry ${id} is not a command`)
  return entry
}

/** A character who is brought back takes their old place in the list. */
function restored(state: State, { changes }: CommandEntry, end: 'before' | 'after'): State {
  const { world, ...rest } = withChanges(state, changes, end)
  return {
    ...rest,
    world: { ...world, characters: new Map([...world.characters].sort(([a], [b]) => byAge.compare(a, b))) },
  }
}

const exchanged = ({ waiting }: Campaign, out: Waiting[] = [], back: Waiting[] = []): Waiting[] =>
  [...waiting.filter(({ id }) => ![...out, ...back].some((one) => one.id === id)), ...back].sort((a, b) => a.id - b.id)

export function undo(context: Pick<Context, 'entry' | 'now'>, campaign: Campaign): Applied {
  const undone = commandAt(context, campaign.undo ?? refuse(messages.nothingToUndo))
  const id = campaign.logLength + 1
  return {
    campaign: {
      ...campaign,
      state: restored(campaign.state, undone, 'before'),
      waiting: exchanged(campaign, undone.tray?.added, undone.tray?.removed),
      logLength: id,
      undo: undone.previous,
      redo: id,
    },
    entry: { id, time: context.now(), kind: 'undo', of: undone.id, previous: campaign.redo },
  }
}

export function redo(context: Pick<Context, 'entry' | 'now'>, campaign: Campaign): Applied {
  const marker = surviving(context.entry(campaign.redo ?? refuse(messages.nothingToRedo)))
  if (marker.kind !== 'undo') throw new Error(`Entry ${marker.id} is not an undo`)
  const id = campaign.logLength + 1
  const redone = commandAt(context, marker.of)
  const state = restored(campaign.state, redone, 'after')
  const waiting = exchanged(campaign, redone.tray?.removed, redone.tray?.added)
  return {
    campaign: { ...campaign, state, waiting, logLength: id, undo: marker.of, redo: marker.previous },
    entry: { id, time: context.now(), kind: 'redo', of: marker.of },
  }
}

/** The commands from the newest back. A marker always follows its entry, so each one's fate is known when it is reached. */
export function* newestFirst(
  entry: Context['entry'],
  logLength: number,
): Generator<{ entry: CommandEntry; undone: boolean }> {
  const undone = new Map<number, boolean>()
  for (let id = logLength; id > 0; id--) {
    const found = entry(id)
    if (found.kind === 'command') yield { entry: found, undone: undone.get(id) ?? false }
    else if (found.kind !== 'copy' && !undone.has(found.of)) undone.set(found.of, found.kind === 'undo')
  }
}

/** An entry that has been neither undone nor struck out. */
export function standingEntry(
  context: Log,
  { logLength, state }: Pick<Campaign, 'logLength' | 'state'>,
  id: number,
): CommandEntry {
  for (const { entry, undone } of newestFirst(context.entry, logLength)) {
    if (entry.id < id) break
    if (entry.id === id)
      return undone || amendmentOf(state, id).struck ? refuse(messages.notStanding) : surviving(entry)
  }
  return refuse(messages.noEntry)
}
