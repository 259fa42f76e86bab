import type { Campaign, CommandEntry, State, Context } from './campaign'
import { valueAt, withChanges, type Change } from './changes'
import { newestFirst } from './history'

/** A command that has not been undone, between the states on either side of it. */
export interface Moment {
  entry: CommandEntry
  before: State
  after: State
}

/** Where a part of the log has been lost, a change may have nothing to apply to. It is passed over. */
const moved = (state: State, changes: Change[], end: 'before' | 'after'): State =>
  changes.reduce(
    (current, change) => (valueAt(current, change.path.slice(0, -1)) ? withChanges(current, [change], end) : current),
    state,
  )

/** From the newest back. No rule runs: each state comes of taking back the changes that follow it. */
export function* momentsOf(context: Context, { state, logLength }: Campaign): Generator<Moment> {
  let after = state
  for (const { entry, undone } of newestFirst(context.entry, logLength)) {
    if (undone) continue
    const before = moved(after, entry.changes, 'before')
    yield { entry, before, after }
    after = before
  }
}

/** The campaign's state when its log had this length, and what had been undone or redone since. */
export function rewound(
  context: Context,
  campaign: Campaign,
  logLength: number,
): { then: Campaign; moved: Set<number> } {
  const since = new Set<number>()
  let { state } = campaign
  for (let id = campaign.logLength; id > logLength; id--) {
    const entry = context.entry(id)
    if (entry.kind === 'copy') continue
    const command = entry.kind === 'command' ? entry : context.entry(entry.of)
    if (command.kind === 'command') state = moved(state, command.changes, entry.kind === 'undo' ? 'after' : 'before')
    if (command.id <= logLength) since.add(command.id)
  }
  return { then: { ...campaign, state, logLength }, moved: since }
}
