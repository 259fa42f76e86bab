import { exportMessages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { Applied, Campaign, Context, Log, Transaction } from '../campaign'
import type { Command, CommandOf } from '../command'
import { forumCopies } from '../copies'

/** Forgets the latest copy, which was never posted, so that the next starts from the one before it. */
export function withdrawCopy(log: Log, campaign: Campaign, number: number): Transaction {
  const [latest] = forumCopies(log, campaign)
  return latest?.number === number
    ? { aside: { lastCopy: latest.previous } }
    : refuse(exportMessages.notLatestCopy(number))
}

/** Notes that the campaign as it was a moment ago, which play may since have left behind, has gone to the forum. */
export function recordCopy(
  context: Context,
  campaign: Campaign,
  { until, forum, waiting }: CommandOf<'copy'>,
): Applied {
  const id = campaign.logLength + 1
  const [latest] = forumCopies(context, campaign)
  return {
    campaign: { ...campaign, logLength: id, lastCopy: id },
    entry: {
      id,
      time: context.now(),
      kind: 'copy',
      previous: campaign.lastCopy,
      number: (latest?.number ?? 0) + 1,
      until,
      forum,
      waiting,
    },
  }
}

export const copyCommand = ({ logLength, forum, waiting }: Campaign): Command => ({
  kind: 'copy',
  until: logLength,
  forum,
  waiting,
})
