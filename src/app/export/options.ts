import type { Campaign, Context } from '../../campaign/campaign'
import { copiesOf } from '../../campaign/copies'
import { sessionsOf, titleOfSession } from '../../campaign/sessions'
import type { Sharing } from '../../campaign/sharing'
import { EXPORT_FORMATS, POST_FORMATS } from './choice'

/** What there is to choose from, the newest first. */
export interface ExportOptions {
  formats: typeof EXPORT_FORMATS
  postFormats: typeof POST_FORMATS
  sharing: Sharing
  sessions: { number: number; name: string; title: string }[]
  copies: { number: number; time: string; sharing: Sharing }[]
}

/** Each may mean reading a part of the log. The command line reaches the older ones. */
const LISTED_COPIES = 30

export function exportOptions(context: Context, campaign: Campaign): ExportOptions {
  const copies: ExportOptions['copies'] = []
  for (const { number, time, sharing } of copiesOf(context, campaign))
    if (copies.push({ number, time, sharing }) === LISTED_COPIES) break
  const sessions = sessionsOf(campaign.state.notebook).map((session) => ({
    number: session.number,
    name: session.name,
    title: titleOfSession(session)[context.language],
  }))
  return {
    formats: EXPORT_FORMATS,
    postFormats: POST_FORMATS,
    sharing: campaign.sharing,
    sessions: sessions.reverse(),
    copies,
  }
}
