import type { Campaign, Context } from '../../campaign/campaign'
import { forumCopies } from '../../campaign/copies'
import { POST_FORMATS } from '../../campaign/forum-settings'
import type { ForumSettings } from '../../campaign/forum-settings'
import { sessionsOf, titleOfSession } from '../../campaign/sessions'
import { FORMAT_IDS } from '../../export/formats'

/** What there is to choose from, the newest first. */
export interface ExportOptions {
  formats: typeof FORMAT_IDS
  postFormats: typeof POST_FORMATS
  forum: ForumSettings
  sessions: { number: number; name: string; title: string }[]
  copies: { number: number; time: string; forum: ForumSettings }[]
}

/** Each may mean reading a part of the log. The command line reaches the older ones. */
const LISTED_COPIES = 30

export function exportOptions(context: Context, campaign: Campaign): ExportOptions {
  const copies: ExportOptions['copies'] = []
  for (const { number, time, forum } of forumCopies(context, campaign))
    if (copies.push({ number, time, forum }) === LISTED_COPIES) break
  const sessions = sessionsOf(campaign.state).map((session) => ({
    number: session.number,
    name: session.name,
    title: titleOfSession(session)[context.language],
  }))
  return {
    formats: FORMAT_IDS,
    postFormats: POST_FORMATS,
    forum: campaign.forum,
    sessions: sessions.reverse(),
    copies,
  }
}
