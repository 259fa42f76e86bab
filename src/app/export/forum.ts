import { copyCommand } from '../../campaign/commands/forum'
import type { ForumSettings } from '../../campaign/forum-settings'
import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { App } from '../app'
import type { Watch } from './exporter'

/** The first of its messages is on the clipboard. With none, nothing was new and the clipboard is as it was. */
export interface ForumPost {
  format: ForumSettings['format']
  messages: number
}

/** Copies what the players have not been told yet, and counts it as posted. */
export async function copyNew(app: App, watch: Watch): Promise<ForumPost> {
  const { open } = app
  const { campaign } = open
  const { format, brief } = campaign.forum
  const language = campaign.forum.language ?? app.language
  const copied = { ...campaign, forum: { ...campaign.forum, language } }
  const order = { format, brief, language, range: { kind: 'new' }, reader: 'players', closing: true } as const
  const post = await app.exporter.run('post', order, watch)
  if (app.openIfAny?.store !== open.store) refuse(messages.closedMeanwhile)
  if (post[0] !== undefined) {
    await app.host.copy(post[0])
    open.apply(copyCommand(copied))
  }
  return { format, messages: post.length }
}
