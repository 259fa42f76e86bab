import type { Campaign, Context, Entry } from './campaign'
import { withChanges } from './changes'
import { redo, undo } from './history'

/** Characters, templates and prepared encounters have the campaign's serial number in their ids. */
const serialsIn = ({ changes }: Entry & { kind: 'command' }): number[] =>
  changes.flatMap(({ path }) => path.flatMap((key) => /^[a-z]?(\d{1,12})(?:\W\d+)?$/.exec(key)?.[1] ?? []).map(Number))

/** The campaign after the next entry of its log, worked out from the log alone. No rule runs. */
export function retrace(log: Pick<Context, 'entry'>, campaign: Campaign): Campaign {
  const entry = log.entry(campaign.logLength + 1)
  if (entry.kind === 'copy') return { ...campaign, logLength: entry.id, lastCopy: entry.id }
  if (entry.kind !== 'command') {
    const context = { ...log, now: () => entry.time }
    return (entry.kind === 'undo' ? undo : redo)(context, campaign).campaign
  }
  return {
    ...campaign,
    state: withChanges(campaign.state, entry.changes, 'after'),
    serial: serialsIn(entry).reduce((most, serial) => Math.max(most, serial), campaign.serial + 1),
    logLength: entry.id,
    undo: entry.id,
    redo: null,
  }
}
