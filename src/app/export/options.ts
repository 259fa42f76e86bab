import type { Campaign, Context } from '../../campaign/campaign'
import { copiesOf } from '../../campaign/copies'
import type { ForumSettings } from '../../campaign/forum-settings'
import { sessionsOf, titleOfSession } from '../../campaign/sessions'
import { EXPORT_FORMATS, POST_FORMATS } from './choice'

/** What there is to choose from, the newest first. */
export interface ExportOptions {
  formats: typeof EXPORT_FORMATS
  postFormats: typeof POST_FORMATS
  forum: ForumSettings
  sessions: { number: number; name: string; title: string }[]
  copies: { number: number; time: string; forum: ForumSettings }[]
}

/** Each may mean reading a part of the log. The command line reaches the older ones. */
const LISTED_COPIES = 30

export function exportOptions(context: Context, campaign: Campaign): ExportOptions {
  const copies: ExportOptions['copies'] = []
  for (const { number, time, forum } of copiesOf(context, campaign))
    if (copies.push({ number, time, forum }) === LISTED_COPIES) break
  const sessions = sessionsOf(campaign.state).map((session) => ({
    number: session.number,
    name: session.name,
    title: titleOfSession(session)[context.language],
  }))
  return {
    formats: EXPORT_FORMATS,
    postFormats: POST_FORMATS,
    forum: campaign.forum,
    sessions: sessions.reverse(),
    copies,
  }
}
