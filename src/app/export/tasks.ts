import type { Campaign, Context } from '../../campaign/campaign'
import { campaignAtCopy, copiesOf } from '../../campaign/copies'
import { saveExport } from '../../disk/export-file'
import { discordMessages } from '../../export/discord'
import { inFormat, type FormatId } from '../../export/formats'
import { htmlBody } from '../../export/html'
import { PAGE_STYLE } from '../../export/html-style'
import { reportFor, type ReportOrder } from '../../views/readers'
import { withinLimits } from './limits'

export type ExportOrder = ReportOrder & { format: FormatId }

/** `only` is how many of the latest entries it shows, if there are more. */
export type ExportPreview = { only: number | null } & (
  | { kind: 'text'; text: string }
  | { kind: 'page'; style: string; body: string }
  | { kind: 'messages'; messages: string[] }
)

/** Enough for any evening, and quick to draw. */
const PREVIEWED_ENTRIES = 400

function preview(context: Context, campaign: Campaign, order: ExportOrder): ExportPreview {
  const { format } = order
  const report = reportFor(context, campaign, { ...order, most: PREVIEWED_ENTRIES })
  const only = report.cut ? PREVIEWED_ENTRIES : null
  if (format === 'html' || format === 'pdf') return { kind: 'page', only, style: PAGE_STYLE, body: htmlBody(report) }
  if (format === 'discord') return { kind: 'messages', only, messages: discordMessages(report) }
  return { kind: 'text', only, text: inFormat(format, report) }
}

const text = (context: Context, campaign: Campaign, order: ExportOrder): string =>
  inFormat(order.format, reportFor(context, campaign, withinLimits(campaign, order)))

const file = (context: Context, campaign: Campaign, { path, ...order }: ExportOrder & { path: string }): void =>
  saveExport(path, text(context, campaign, order))

/** The messages of a post. There are none if it would tell the players nothing that the last one did not. */
function post(context: Context, campaign: Campaign, order: ExportOrder): string[] {
  const report = reportFor(context, campaign, order)
  const [last] = copiesOf(context, campaign)
  if (last && report.passages.length + report.corrections.length === 0) {
    const posted = reportFor(context, campaignAtCopy(context, campaign, last).then, { ...order, most: 0 })
    if (JSON.stringify(posted.closing) === JSON.stringify(report.closing)) return []
  }
  return order.format === 'discord' ? discordMessages(report) : [inFormat(order.format, report)]
}

const tasks = { preview, text, file, post }

export type TaskName = keyof typeof tasks
export type OrderOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[2]
export type ResultOf<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>

/** What can be done with a campaign's log, in this thread or in a worker. */
export const TASKS: {
  [Name in TaskName]: (context: Context, campaign: Campaign, order: OrderOf<Name>) => ResultOf<Name>
} = tasks
