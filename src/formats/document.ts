import type { Line } from '../campaign/lines'

/** A log, or a part of one, ready to be written in any format. */
export interface LogDocument {
  title: string | null
  /** The lines of each entry. */
  entries: Line[][]
}
