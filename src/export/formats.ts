import type { Report } from '../views/told/report'
import { bbcodePost } from './bbcode'
import { toCsv } from './csv'
import { discordPost, withRules } from './discord'
import { dmPost } from './dm'
import { toHtml } from './html'
import { printedPage } from './pdf'
import { toJson } from './json'
import { toMarkdown } from './markdown'
import { split, whole, type Piece } from './split'
import { toText } from './text'
import { xenforoPost } from './xenforo'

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

/** How many characters each site takes in a post, markup included, and whether it can fold a part of one away. */
export const SITES: Partial<Record<FormatId, { post: (report: Report) => Piece; longest: number; folds: boolean }>> = {
  bbcode: { post: bbcodePost, longest: 60_000, folds: false },
  xenforo: { post: xenforoPost, longest: 10_000, folds: true },
  dm: { post: dmPost, longest: 100_000, folds: true },
  discord: { post: discordPost, longest: 2000, folds: false },
}

/** Split between entries. Only an entry that is too long by itself is split between its lines. */
export function messagesOf(format: FormatId, report: Report): string[] {
  const site = SITES[format]
  return site ? split(site.post(report), site.longest) : [inFormat(format, report)]
}

export const FORMATS = new Map<FormatId, (report: Report) => string>([
  ['markdown', toMarkdown],
  ['html', toHtml],
  // The page from which Electron prints it.
  ['pdf', printedPage],
  ['text', toText],
  ['csv', toCsv],
  ['json', toJson],
  ['bbcode', (report) => whole(bbcodePost(report))],
  ['xenforo', (report) => whole(xenforoPost(report))],
  ['dm', (report) => whole(dmPost(report))],
  ['discord', (report) => withRules(messagesOf('discord', report))],
])

export const inFormat = (format: FormatId, report: Report): string => FORMATS.get(format)!(report)
