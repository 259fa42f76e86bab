import type { Campaign, Context } from '../../campaign/campaign'
import { campaignAtCopy, forumCopies } from '../../campaign/copies'
import { type FormatId, FORMATS, messagesOf } from '../../export/formats'
import { rowsOf, type PostRow } from '../../export/rows'
import { reportFor, type ReportOrder } from '../../views/readers'
import { privateReports, type Report } from '../../views/told/report'

type PostOrder = ReportOrder & { format: FormatId }

/** What the format cannot keep to some players, for the GM to send them apart. */
export interface PrivateMessage {
  to: string
  parts: string[]
}

export interface ForumPost {
  format: FormatId
  rows: PostRow[]
  /** There are none if it would tell the players nothing that the last post did not. */
  parts: string[]
  privately: PrivateMessage[]
}

export function privateMessages(context: Context, campaign: Campaign, order: PostOrder): PrivateMessage[] {
  if (order.format === 'dm' || order.reader !== 'players') return []
  return privateReports(reportFor(context, campaign, { ...order, withPrivate: true }))
    .map(({ to, report }) => ({
      to: to.join(', '),
      parts: messagesOf(order.format, report),
    }))
    .filter(({ parts }) => parts.join('').trim() !== '')
}

function isNew(context: Context, campaign: Campaign, order: PostOrder, report: Report): boolean {
  const [last] = forumCopies(context, campaign)
  if (!last || report.passages.length + report.corrections.length > 0) return true
  const posted = reportFor(context, campaignAtCopy(context, campaign, last).then, { ...order, most: 0 })
  return JSON.stringify(posted.closing) !== JSON.stringify(report.closing)
}

/** The next post, for the GM to look over. */
export function post(context: Context, campaign: Campaign, order: PostOrder): ForumPost {
  const { format } = order
  const report = reportFor(context, campaign, { ...order, placed: true })
  const privately = privateMessages(context, campaign, order)
  if (isNew(context, campaign, order, report))
    return {
      format,
      rows: rowsOf(report, FORMATS[format].site?.folds ?? false),
      parts: messagesOf(format, report),
      privately,
    }
  const all = { ...order, withPrivate: true }
  const isUnsent = privately.length > 0 && isNew(context, campaign, all, reportFor(context, campaign, all))
  return { format, rows: [], parts: [], privately: isUnsent ? privately : [] }
}
