import type { Campaign } from '../../campaign/campaign'
import type { FormatId } from '../../export/formats'
import { PDF_LIMITS } from '../../export/pdf'
import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { ReportOrder } from '../../views/readers'

/** An order that reads no more than its format holds. A range that is known to be longer is refused unread. */
export function withinLimits<Order extends ReportOrder & { format: FormatId }>(
  { logLength }: Campaign,
  order: Order,
): Order {
  const { format, range } = order
  if (format !== 'pdf') return order
  const known =
    range.kind === 'all' ? logLength : range.kind === 'entries' ? Math.min(range.to, logLength) - range.from + 1 : 0
  if (known > PDF_LIMITS.entries) refuse(messages.pdfTooManyEntries(PDF_LIMITS.entries))
  return { ...order, most: PDF_LIMITS.entries }
}
