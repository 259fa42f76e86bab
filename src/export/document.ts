import type { Line } from '../campaign/lines'
import { bareReport, type Report } from '../views/told/report'

/** Lines with at most a title over them. */
export interface LogDocument {
  title: string | null
  /** The lines of each entry. */
  entries: Line[][]
}

export const asReport = (log: LogDocument | Report): Report =>
  'entries' in log ? bareReport(log.title, log.entries, 'en') : log
