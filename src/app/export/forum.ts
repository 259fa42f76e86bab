import { copyCommand } from '../../campaign/commands/forum'
import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { App } from '../app'
import type { Watch } from '../host'
import type { ForumPost } from './post'

/** `until` is how long the log was when it was made. */
export type NextPost = ForumPost & { until: number }

/** What the players have not been told yet. Looking at it counts for nothing. */
export async function nextPost(app: App, watch: Watch): Promise<NextPost> {
  const { open } = app
  const { forum, logLength: until } = open.campaign
  const { format, brief, digest } = forum
  const language = forum.language ?? app.language
  const order = { format, brief, digest, language, range: { kind: 'new' }, reader: 'players', closing: true } as const
  const post = await app.exporter.run('post', order, watch)
  return app.openIfAny?.store === open.store ? { ...post, until } : refuse(messages.closedMeanwhile)
}

/** Copies a part of the post, and counts the post as posted. */
export async function copyPost({ open, host, language }: App, text: string, until: number): Promise<void> {
  const { campaign } = open
  if (campaign.logLength !== until) refuse(messages.postIsStale)
  await host.copy(text)
  open.apply(copyCommand({ ...campaign, forum: { ...campaign.forum, language: campaign.forum.language ?? language } }))
}
