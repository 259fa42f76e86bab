import type { Report } from '../views/told/report'
import { bbcodePost } from './bbcode'
import { toCsv } from './csv'
import { discordPost, withRules } from './discord'
import { dmPost } from './dm'
import { toHtml } from './html'
import { toJsonLog } from './json'
import { toMarkdown } from './markdown'
import { printedPage } from './pdf'
import { split, whole, type Piece } from './split'
import { toText } from './text'
import { xenforoPost } from './xenforo'

/** A site that takes posts: how many characters of one, markup included, and whether it can fold a part away. */
interface Site {
  post: (report: Report) => Piece
  longest: number
  folds: boolean
}

interface Format {
  /** What a file of it is called. */
  kind: string
  extension: string
  write: (report: Report) => string
  site?: Site
}

const forum = (site: Site): Format => ({
  kind: 'BBCode',
  extension: 'txt',
  write: (report) => whole(site.post(report)),
  site,
})

const ROWS = {
  bbcode: forum({ post: bbcodePost, longest: 60_000, folds: false }),
  xenforo: forum({ post: xenforoPost, longest: 10_000, folds: true }),
  dm: forum({ post: dmPost, longest: 100_000, folds: true }),
  discord: {
    kind: 'Discord',
    extension: 'txt',
    write: (report): string => withRules(messagesOf('discord', report)),
    site: { post: discordPost, longest: 2000, folds: false },
  },
  markdown: { kind: 'Markdown', extension: 'md', write: toMarkdown },
  text: { kind: 'TXT', extension: 'txt', write: toText },
  html: { kind: 'HTML', extension: 'html', write: toHtml },
  // The page from which Electron prints it.
  pdf: { kind: 'PDF', extension: 'pdf', write: printedPage },
  csv: { kind: 'CSV', extension: 'csv', write: toCsv },
  json: { kind: 'JSON', extension: 'json', write: toJsonLog },
} satisfies Record<string, Format>

export type FormatId = keyof typeof ROWS

export const FORMATS: Record<FormatId, Format> = ROWS

/** In the order that they are offered. */
export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[]

export const inFormat = (format: FormatId, report: Report): string => FORMATS[format].write(report)

/** Split between entries. Only an entry that is too long by itself is split between its lines. */
export function messagesOf(format: FormatId, report: Report): string[] {
  const { site } = FORMATS[format]
  return site ? split(site.post(report), site.longest) : [inFormat(format, report)]
}
