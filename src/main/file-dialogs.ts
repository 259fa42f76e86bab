import { app, dialog, type FileFilter } from 'electron'
import { readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { causeOf } from '../disk/failure'
import { LARGEST_FILE_MB } from '../ipc/contract'
import type { GivenFile } from '../ipc/payloads'
import { appMessages } from '../messages/app'
import { refuse } from '../messages/outcome'
import type { Language, Localised } from '../messages/text'
import type { Host } from './host'

export interface FileRequest {
  title: Localised
  /** What such files are called. */
  kind: Localised
  /** Without dots. A file is saved with the first. */
  extensions: string[]
}

const filterFor = ({ kind, extensions }: FileRequest, language: Language): FileFilter => ({
  name: kind[language],
  extensions,
})

/** Short enough, and free of the signs that some system refuses. */
const fileNameFor = (title: string): string =>
  [...title.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/^[\s.]+/, '')].slice(0, 80).join('').trim() || 'Shirma'

/** The path that the GM picked, or null if they thought better of it. `name` is made fit for a file's. */
export async function askWhereToSave(
  { desk, windows }: Pick<Host, 'desk' | 'windows'>,
  request: FileRequest,
  name: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(windows.console, {
    title: request.title[desk.language],
    defaultPath: join(app.getPath('documents'), `${fileNameFor(name)}.${request.extensions[0]}`),
    filters: [filterFor(request, desk.language)],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  return canceled ? null : filePath
}

/** The file that the GM picked, or null if they thought better of it. */
export async function askForFile({ desk, windows }: Host, request: FileRequest): Promise<GivenFile | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(windows.console, {
    title: request.title[desk.language],
    filters: [filterFor(request, desk.language), { name: appMessages.allFiles[desk.language], extensions: ['*'] }],
    properties: ['openFile'],
  })
  const [path] = filePaths
  if (canceled || path === undefined) return null
  const name = basename(path)
  const unreadable = (error: unknown): never => refuse(appMessages.cannotRead(name, causeOf(error)))
  const { size } = await stat(path).catch(unreadable)
  if (size > LARGEST_FILE_MB * 2 ** 20) refuse(appMessages.fileTooLarge(name, LARGEST_FILE_MB))
  return { name, bytes: await readFile(path).catch(unreadable) }
}
