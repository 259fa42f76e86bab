import type { Campaign } from '../../campaign/campaign'
import { recordCopy } from '../../campaign/copies'
import type { Sharing } from '../../campaign/sharing'
import { exportMessages as messages } from '../../messages/export'
import { accepted, refuse } from '../../messages/outcome'
import type { App } from '../app'
import type { OpenCampaign } from '../open-campaign'
import type { Watch } from './exporter'

/** The first of its messages is on the clipboard. With none, nothing was new and the clipboard is as it was. */
export interface ForumPost {
  format: Sharing['format']
  messages: number
}

export const markCopied = (open: OpenCampaign, copied: Campaign): void =>
  open.change((context, campaign) => accepted(recordCopy(context, campaign, copied)))

/** Copies what the players have not been told yet, and counts it as posted. */
export async function copyNew(app: App, watch: Watch): Promise<ForumPost> {
  const { open } = app
  const { campaign } = open
  const { format, brief } = campaign.sharing
  const language = campaign.sharing.language ?? app.language
  const copied = { ...campaign, sharing: { ...campaign.sharing, language } }
  const order = { format, brief, language, range: { kind: 'new' }, reader: 'players', closing: true } as const
  const post = await app.exporter.run('post', order, watch)
  if (app.openIfAny?.store !== open.store) refuse(messages.closedMeanwhile)
  if (post[0] !== undefined) {
    await app.host.copy(post[0])
    markCopied(open, copied)
  }
  return { format, messages: post.length }
}
