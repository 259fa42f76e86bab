import { app, dialog, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { newestFirst } from '../campaign/history'
import { lineOf } from '../campaign/lines'
import { writeDurably } from '../disk/durable'
import { causeOf } from '../disk/failure'
import { toMarkdown } from '../formats/markdown'
import { appMessages } from '../messages/app'
import { diskMessages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Desk } from './desk'

const fileNameFor = (title: string): string =>
  `${[...title.replace(/[<>:"/\\|?*]/g, ' ').trim()].slice(0, 80).join('') || 'log'}.md`

/** Asks where, and writes everything that has not been undone. Null if the GM cancels. */
export async function saveLog(desk: Desk, window: BrowserWindow): Promise<string | null> {
  const log = desk.look(({ entry, language }, { name, logLength }) => {
    const standing = [...newestFirst(entry, logLength)].filter(({ undone }) => !undone).reverse()
    return { title: name, entries: standing.map((found) => found.entry.events.map((event) => lineOf(event, language))) }
  })
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: appMessages.saveLog[desk.language],
    defaultPath: join(app.getPath('documents'), fileNameFor(log.title)),
    filters: [{ name: 'Markdown', extensions: ['md'] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return null
  try {
    writeDurably(filePath, toMarkdown(log))
  } catch (error) {
    refuse(diskMessages.cannotWrite(causeOf(error)))
  }
  return filePath
}
