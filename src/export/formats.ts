import type { Report } from '../views/told/report'
import { toBbcode } from './bbcode'
import { toCsv } from './csv'
import { toDiscord } from './discord'
import { toDm } from './dm'
import { toHtml } from './html'
import { printedPage } from './pdf'
import { toJson } from './json'
import { toMarkdown } from './markdown'
import { toText } from './text'
import { toXenforo } from './xenforo'

/** What a file of each format is called, and its extension. */
export const FILE_KINDS = {
  markdown: ['Markdown', 'md'],
  html: ['HTML', 'html'],
  pdf: ['PDF', 'pdf'],
  text: ['TXT', 'txt'],
  csv: ['CSV', 'csv'],
  json: ['JSON', 'json'],
  bbcode: ['BBCode', 'txt'],
  xenforo: ['BBCode', 'txt'],
  dm: ['BBCode', 'txt'],
  discord: ['Discord', 'txt'],
} as const

export type FormatId = keyof typeof FILE_KINDS

export const FORMATS = new Map<FormatId, (report: Report) => string>([
  ['markdown', toMarkdown],
  ['html', toHtml],
  // The page from which Electron prints it.
  ['pdf', printedPage],
  ['text', toText],
  ['csv', toCsv],
  ['json', toJson],
  ['bbcode', toBbcode],
  ['xenforo', toXenforo],
  ['dm', toDm],
  ['discord', toDiscord],
])

export const inFormat = (format: FormatId, report: Report): string => FORMATS.get(format)!(report)
