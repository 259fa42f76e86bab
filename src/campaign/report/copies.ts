import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { Campaign, Entry, Step, Table } from '../campaign'
import { rewound } from '../timeline'

export type Copy = Entry & { kind: 'copy' }

/** The copies that were made for the forum, from the newest back. A lost part of the log ends them. */
export function* copiesOf({ entry }: Pick<Table, 'entry'>, { lastCopy }: Campaign): Generator<Copy> {
  for (let id = lastCopy; id !== null;) {
    const copy = entry(id)
    if (copy.kind !== 'copy') return
    yield copy
    id = copy.previous
  }
}

export function copyNumbered(table: Table, campaign: Campaign, number: number): Copy {
  for (const copy of copiesOf(table, campaign)) if (copy.number === number) return copy
  return refuse(messages.noCopy(number))
}

/** The campaign as it was when a copy was made, and the entries of that time that have been undone or redone since. */
export function campaignAtCopy(table: Table, campaign: Campaign, copy: Copy): ReturnType<typeof rewound> {
  const { then, moved } = rewound(table, campaign, copy.until)
  return { then: { ...then, sharing: copy.sharing, waiting: copy.waiting, lastCopy: copy.previous }, moved }
}

/** Notes that `copied`, which play may since have left behind, has gone to the forum. Undo has no say in this. */
export function recordCopy(table: Table, campaign: Campaign, copied: Campaign): Step {
  const id = campaign.logLength + 1
  const [latest] = copiesOf(table, campaign)
  return {
    campaign: { ...campaign, logLength: id, lastCopy: id },
    entry: {
      id,
      time: table.now(),
      kind: 'copy',
      previous: campaign.lastCopy,
      number: (latest?.number ?? 0) + 1,
      until: copied.logLength,
      sharing: copied.sharing,
      waiting: copied.waiting,
    },
  }
}
