import isEqual from 'fast-deep-equal/es6/index.js'
import { inBoth } from '../knowledge/audience'
import { isHidden } from '../knowledge/beliefs'
import { exportMessages as messages } from '../messages/export'
import { refuse } from '../messages/outcome'
import type { Campaign, Context, Entry, Log } from './campaign'
import { changesBetween } from './changes'
import { amendmentOf, written } from './state'
import { asRetold, rewound, stepsBack } from './timeline'

export type Copy = Entry & { kind: 'copy' }

/** The copies that were made for the forum, from the newest back. A lost part of the log ends them. */
export function* forumCopies({ entry }: Pick<Context, 'entry'>, { lastCopy }: Campaign): Generator<Copy> {
  for (let id = lastCopy; id !== null;) {
    const copy = entry(id)
    if (copy.kind !== 'copy') return
    yield copy
    id = copy.previous
  }
}

export function copyNumbered(context: Context, campaign: Campaign, number: number): Copy {
  for (const copy of forumCopies(context, campaign)) if (copy.number === number) return copy
  return refuse(messages.noCopy(number))
}

/** The campaign as it was when a copy was made, and the entries of that time that have been undone or redone since. */
export function campaignAtCopy(context: Context, campaign: Campaign, copy: Copy): ReturnType<typeof rewound> {
  const { then, moved } = rewound(context, campaign, copy.until)
  return { then: { ...then, forum: copy.forum, waiting: copy.waiting, lastCopy: copy.previous }, moved }
}

/** A campaign's past, in which whatever has since been made secret or hidden is so already. */
export function keepingSecretsOf(log: Log, { state: now }: Campaign, then: Campaign): Campaign {
  let { state } = then
  for (const [who, hiding] of now.hidden)
    if (isHidden(now, who) && state.world.characters.has(who)) state = written(state, 'hidden', who, hiding)
  const amendments = new Map(state.amendments)
  const narrowed = new Set<number | undefined>()
  for (const id of new Set(changesBetween(state.amendments, now.amendments).map(({ path }) => Number(path[0])))) {
    const entry = id <= then.logLength ? log.entry(id) : null
    if (entry?.kind !== 'command') continue
    const [was, is] = [amendmentOf(state, id), amendmentOf(now, id)]
    const first = entry.events[0]?.audience ?? 'gm'
    const both = inBoth(was.audience ?? first, is.audience ?? first)
    if (!isEqual(both, was.audience ?? first)) narrowed.add(id)
    const isRetold = (is.retold ?? 0) > (was.retold ?? 0)
    amendments.set(`${id}`, {
      ...was,
      ...(narrowed.has(id) && { audience: both }),
      ...(isRetold && { retold: is.retold }),
    })
  }
  state = { ...state, amendments }
  const [last] = stepsBack(log, state, then.logLength)
  const secrets = last ? asRetold(log, state, last).after.secrets : state.secrets
  return {
    ...then,
    state: {
      ...state,
      secrets: new Map([...[...now.secrets].filter(([, { entry }]) => narrowed.has(entry)), ...secrets]),
    },
  }
}
