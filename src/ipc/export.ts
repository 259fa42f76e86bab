import { z } from 'zod'
import type { LogRange } from '../views/told/report'
import type { Sharing } from '../campaign/sharing'
import type { ExportOrder, FormatId } from '../export/formats'
import { LANGUAGES, type Language } from '../messages/text'
import type { AppView } from './contract'
import { nothing, type Nothing, type SchemasOf } from './payloads'

export type { FormatId, LogRange, Sharing }

export const POST_FORMATS = ['bbcode', 'xenforo', 'dm', 'discord', 'markdown', 'text'] as const
export const FILE_FORMATS = ['html', 'pdf', 'csv', 'json'] as const

export type ExportChoice = Omit<ExportOrder, 'most'> & { language: Language }

/** What there is to choose from, the newest first. */
export interface ExportOptions {
  sharing: Sharing
  sessions: { number: number; name: string; title: string }[]
  copies: { number: number; time: string; sharing: Sharing }[]
}

/** `only` is how many of the latest entries it shows, if there are more. */
export type ExportPreview =
  | { kind: 'refused'; reason: string }
  | ({ only: number | null } & (
      | { kind: 'text'; text: string }
      | { kind: 'page'; style: string; body: string }
      | { kind: 'messages'; messages: string[] }
    ))

/** The first of its messages is on the clipboard. With none, nothing was new and the clipboard is as it was. */
export interface ForumPost {
  format: Sharing['format']
  messages: number
}

export interface ExportProgress {
  stage: 'reading' | 'printing'
  /** Null when there is no telling. */
  percent: number | null
}

export type ExportNotice = { kind: 'exportProgress'; progress: ExportProgress | null }

/** Whatever can take long gives null if it is cancelled. */
export interface ExportRequests {
  exportOptions: [Nothing, ExportOptions]
  previewExport: [ExportChoice, ExportPreview | null]
  /** Gives the file's path. */
  saveExport: [ExportChoice, string | null]
  /** The same, for the GM's whole log as Markdown. */
  saveLog: [Nothing, string | null]
  copyExport: [ExportChoice, true | null]
  copyMessage: [{ text: string }, true]
  cancelExport: [Nothing, null]
  copyNew: [Nothing, ForumPost | null]
  /** Counts everything so far as posted. */
  skipNew: [Nothing, AppView]
  /** Counts the latest copy, which has this number, as never posted. */
  withdrawCopy: [{ number: number }, AppView]
  changeSharing: [Sharing, AppView]
  startSession: [{ name: string }, AppView]
  renameSession: [{ number: number; name: string }, AppView]
  endSession: [Nothing, AppView]
}

const language = z.enum(LANGUAGES)

const choice = z.strictObject({
  format: z.enum([...POST_FORMATS, ...FILE_FORMATS]),
  range: z.union([
    z.strictObject({ kind: z.enum(['round', 'encounter', 'all', 'new']) }),
    z.strictObject({ kind: z.literal('session'), number: z.int().nullable() }),
    z.strictObject({ kind: z.literal('entries'), from: z.int(), to: z.int() }),
    z.strictObject({ kind: z.literal('copy'), number: z.int() }),
  ]),
  reader: z.union([z.enum(['players', 'gm']), z.strictObject({ character: z.string() })]),
  language,
  brief: z.boolean(),
  closing: z.boolean(),
})

export const exportSchemas: SchemasOf<ExportRequests> = {
  exportOptions: nothing,
  previewExport: choice,
  saveExport: choice,
  saveLog: nothing,
  copyExport: choice,
  copyMessage: z.strictObject({ text: z.string() }),
  cancelExport: nothing,
  copyNew: nothing,
  skipNew: nothing,
  withdrawCopy: z.strictObject({ number: z.int() }),
  changeSharing: z.strictObject({
    format: z.enum(POST_FORMATS),
    language: language.nullable(),
    brief: z.boolean(),
    foeNumbers: z.boolean(),
  }),
  startSession: z.strictObject({ name: z.string() }),
  renameSession: z.strictObject({ number: z.int(), name: z.string() }),
  endSession: nothing,
}
