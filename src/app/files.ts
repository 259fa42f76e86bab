import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { z } from 'zod'
import { causeOf } from '../disk/failure'
import { LARGEST_EXPORT_MB } from '../disk/transfer/envelope'
import { appMessages } from '../messages/app'
import { refuse } from '../messages/outcome'
import type { Language, Localised } from '../messages/text'
import type { App } from './app'
import type { FileDialog } from './host'

/** The files that can be picked in a dialog, or dropped on the window. Extensions have no dots. */
export const TAKEN_FILES = {
  largestMb: LARGEST_EXPORT_MB.character,
  /** For a campaign with its pictures, picked in a dialog. */
  largestCampaignMb: LARGEST_EXPORT_MB.campaign,
  pages: ['md', 'markdown'],
  pictures: ['png', 'jpg', 'jpeg', 'gif', 'webp'],
  rulesets: ['shirma-rules', 'rules'],
  imports: ['shirma-campaign', 'shirma-character', 'xlsx', 'csv', 'tsv', 'txt', 'md', 'markdown'],
}

/** A file that the user has handed over. The window sends what is in it, since it may not name a path. */
export const givenFile = z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) })
export type GivenFile = z.infer<typeof givenFile>

/** With no file, the GM is asked for one. */
export const fileOrNone = z.strictObject({ file: givenFile.nullable() })

export interface FileRequest {
  title: Localised
  /** What such files are called. */
  kind: Localised
  /** Without dots. A file is saved with the first. */
  extensions: string[]
}

const dialogFor = ({ title, kind, extensions }: FileRequest, language: Language): FileDialog => ({
  title: title[language],
  filters: extensions.length > 0 ? [{ name: kind[language], extensions }] : [],
})

/** Short enough, and free of the signs that some system refuses. */
export const fileNameFor = (title: string): string =>
  [...title.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/^[\s.]+/, '')].slice(0, 80).join('').trim() || 'Shirma'

/** The path that the GM picked, or null if they thought better of it. `name` is made fit for a file's. */
export const askWhereToSave = ({ host, language }: App, wanted: FileRequest, name: string): Promise<string | null> =>
  host.askWhereToSave(dialogFor(wanted, language), [fileNameFor(name), ...wanted.extensions.slice(0, 1)].join('.'))

/** The file that the GM picked, or null if they thought better of it. */
export async function askForFile({ host, language }: App, wanted: FileRequest): Promise<GivenFile | null> {
  const { title, filters } = dialogFor(wanted, language)
  const anyFile = { name: appMessages.allFiles[language], extensions: ['*'] }
  const path = await host.askWhatToOpen({ title, filters: [...filters, anyFile] })
  return path === null ? null : readGivenFile(path)
}

export async function readGivenFile(path: string): Promise<GivenFile> {
  const name = basename(path)
  const unreadable = (error: unknown): never => refuse(appMessages.cannotRead(name, causeOf(error)))
  const { size } = await stat(path).catch(unreadable)
  const most = name.endsWith('.shirma-campaign') ? TAKEN_FILES.largestCampaignMb : TAKEN_FILES.largestMb
  if (size > most * 2 ** 20) refuse(appMessages.fileTooLarge(name, most))
  return { name, bytes: await readFile(path).catch(unreadable) }
}
