import type { ProseLine } from '../knowledge/told'
import type { Report } from '../views/told/report'
import { isListed, outlineOf, withoutGrids, type Grid, type OutlinePart } from './outline'
import { proseOf } from './prose'

/** A section of a post as its readers will see it, for a screen to draw. */
export interface PostRow {
  /** The entry that it tells. */
  entry: number | null
  /** The words as typed, if it is nothing but narration. */
  typed: string | null
  /** Whom a private block is for. */
  secret: string | null
  fold: string | null
  lines: ProseLine[]
}

function linesOf(part: Exclude<OutlinePart, Grid>, parts: OutlinePart[]): ProseLine[] {
  const isQuiet = part.kind === 'caption' || (part.kind === 'heading' && part.scale === 'turn')
  const isBold = ['title', 'heading', 'action', 'outcome'].includes(part.kind)
  const text = `${isListed(part, parts) ? '• ' : ''}${part.text}`
  return (
    proseOf(part) ?? [
      { runs: [isQuiet ? { text, italic: true } : isBold ? { text, bold: true } : { text }], quoted: false },
    ]
  )
}

export const rowsOf = (report: Report, folds: boolean): PostRow[] =>
  outlineOf(report, folds).map(({ parts, entry, secret, fold }) => ({
    entry: entry ?? null,
    typed: parts.length === 1 && parts[0]!.kind === 'note' ? parts[0]!.text : null,
    secret: secret?.label ?? null,
    fold: fold ?? null,
    lines: withoutGrids(parts).flatMap((part, _, all) => linesOf(part, all)),
  }))
