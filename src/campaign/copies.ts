import type { Audience } from '../engine/events'
import { exportMessages as messages } from '../messages/export'
import { refuse } from '../messages/outcome'
import type { Campaign, Entry, Step, Context } from './campaign'
import { changesBetween } from './changes'
import { amendmentOf, setHidden } from './notebook'
import { rewound } from './timeline'
import { readdress } from './veils'

export type Copy = Entry & { kind: 'copy' }

/** The copies that were made for the forum, from the newest back. A lost part of the log ends them. */
export function* copiesOf({ entry }: Pick<Context, 'entry'>, { lastCopy }: Campaign): Generator<Copy> {
  for (let id = lastCopy; id !== null;) {
    const copy = entry(id)
    if (copy.kind !== 'copy') return
    yield copy
    id = copy.previous
  }
}

export function copyNumbered(context: Context, campaign: Campaign, number: number): Copy {
  for (const copy of copiesOf(context, campaign)) if (copy.number === number) return copy
  return refuse(messages.noCopy(number))
}

/** The campaign as it was when a copy was made, and the entries of that time that have been undone or redone since. */
export function campaignAtCopy(context: Context, campaign: Campaign, copy: Copy): ReturnType<typeof rewound> {
  const { then, moved } = rewound(context, campaign, copy.until)
  return { then: { ...then, sharing: copy.sharing, waiting: copy.waiting, lastCopy: copy.previous }, moved }
}

function inBoth(one: Audience, other: Audience): Audience {
  if (one === 'all' || other === 'all') return one === 'all' ? other : one
  const both = one === 'gm' || other === 'gm' ? [] : one.filter((who) => other.includes(who))
  return both.length > 0 ? both : 'gm'
}

/** A campaign's past, in which whatever has since been made secret or hidden is so already. */
export function keepingSecretsOf(context: Context, { state: now }: Campaign, then: Campaign): Campaign {
  const { world } = then.state
  const hidden = [...now.notebook.hidden.keys()].filter((who) => world.characters.has(who))
  let notebook = setHidden(then.state.notebook, hidden, true)
  const amended = changesBetween(notebook.amendments, now.notebook.amendments).map(({ path }) => Number(path[0]))
  for (const id of new Set(amended)) {
    const entry = id <= then.logLength ? context.entry(id) : null
    if (entry?.kind !== 'command') continue
    const first = entry.events[0]?.audience ?? 'gm'
    const [was, is] = [notebook, now.notebook].map((one) => amendmentOf(one, id).audience ?? first)
    const both = inBoth(was!, is!)
    if (String(both) !== String(was)) notebook = readdress(notebook, world, entry, both)
  }
  return { ...then, state: { ...then.state, notebook } }
}

/** Forgets the latest copy, which was never posted, so that the next starts from the one before it. */
export function withdrawCopy(context: Context, campaign: Campaign, number: number): Step {
  const [latest] = copiesOf(context, campaign)
  if (latest?.number !== number) return refuse(messages.notLatestCopy(number))
  return { campaign: { ...campaign, lastCopy: latest.previous }, entry: null }
}

/** Notes that `copied`, which play may since have left behind, has gone to the forum. Undo has no say in this. */
export function recordCopy(context: Context, campaign: Campaign, copied: Campaign): Step {
  const id = campaign.logLength + 1
  const [latest] = copiesOf(context, campaign)
  return {
    campaign: { ...campaign, logLength: id, lastCopy: id },
    entry: {
      id,
      time: context.now(),
      kind: 'copy',
      previous: campaign.lastCopy,
      number: (latest?.number ?? 0) + 1,
      until: copied.logLength,
      sharing: copied.sharing,
      waiting: copied.waiting,
    },
  }
}
