import { exportMessages as messages } from '../messages/export'
import { refuse } from '../messages/outcome'
import type { Report } from '../views/told/report'
import { toHtml } from './html'

/** The characters are those of the page, markup included. */
export const PDF_LIMITS = { entries: 20_000, characters: 16_000_000 }

/** About a hundred sheets. */
const PART_LENGTH = 400_000

/** The page to print. The report must have been cut at `PDF_LIMITS.entries`, so that no more was read. */
export function printedPage(report: Report): string {
  if (report.cut) refuse(messages.pdfTooManyEntries(PDF_LIMITS.entries))
  const page = toHtml(report)
  return page.length > PDF_LIMITS.characters ? refuse(messages.pdfTooMuchText(PDF_LIMITS.characters)) : page
}

/** Cuts a page into whole pages that are printed in turn. Each begins a sheet, so it begins at a heading if one is near. */
export function partsOf(page: string, length = PART_LENGTH): string[] {
  const [start, end] = [page.indexOf('<main>') + '<main>'.length, page.lastIndexOf('</main>')]
  const parts = ['']
  for (const division of page.slice(start, end).split(/(?=\n<div)/)) {
    const isFull = parts.at(-1)!.length >= (/^\n<div><h[23]/.test(division) ? length : length * 1.25)
    if (isFull) parts.push(division)
    else parts[parts.length - 1] += division
  }
  return parts.map((part) => page.slice(0, start) + part + page.slice(end))
}
