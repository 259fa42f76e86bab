import type { Campaign, Context } from '../../campaign/campaign'
import { saveExport } from '../../disk/export-file'
import { type FormatId, FORMATS, inFormat, messagesOf } from '../../export/formats'
import { htmlBody } from '../../export/html'
import { PAGE_STYLE } from '../../export/html-style'
import { reportFor, type ReportOrder } from '../../views/readers'
import { withinLimits } from './limits'
import { post, privateMessages, type PrivateMessage } from './post'

export type ExportOrder = ReportOrder & { format: FormatId }

/** `only` is how many of the latest entries it shows, if there are more. */
export type ExportPreview = { only: number | null } & (
  | { kind: 'text'; text: string }
  | { kind: 'page'; style: string; body: string }
  | { kind: 'messages'; messages: string[]; privately: PrivateMessage[] }
)

/** Enough for any evening, and quick to draw. */
const PREVIEWED_ENTRIES = 400

function preview(context: Context, campaign: Campaign, order: ExportOrder): ExportPreview {
  const { format } = order
  const report = reportFor(context, campaign, { ...order, most: PREVIEWED_ENTRIES })
  const only = report.cut ? PREVIEWED_ENTRIES : null
  if (format === 'html' || format === 'pdf') return { kind: 'page', only, style: PAGE_STYLE, body: htmlBody(report) }
  const isCopy = order.range.kind === 'copy' && format !== 'csv' && format !== 'json'
  const privately = isCopy ? privateMessages(context, campaign, order) : []
  const messages = FORMATS[format].site || isCopy ? messagesOf(format, report) : []
  if (messages.length > 1 || privately.length > 0) return { kind: 'messages', only, messages, privately }
  return { kind: 'text', only, text: inFormat(format, report) }
}

const text = (context: Context, campaign: Campaign, order: ExportOrder): string =>
  inFormat(order.format, reportFor(context, campaign, withinLimits(campaign, order)))

const file = (context: Context, campaign: Campaign, { path, ...order }: ExportOrder & { path: string }): void =>
  saveExport(path, text(context, campaign, order))

const tasks = { preview, text, file, post }

export type TaskName = keyof typeof tasks
export type OrderOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[2]
export type ResultOf<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>

/** What can be done with a campaign's log, in this thread or in a worker. */
export const TASKS: {
  [Name in TaskName]: (context: Context, campaign: Campaign, order: OrderOf<Name>) => ResultOf<Name>
} = tasks
