import { app, dialog, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { lineOf, type Line } from '../campaign/lines'
import { readLog } from '../campaign/views/log'
import { writeDurably } from '../disk/durable'
import { causeOf } from '../disk/failure'
import type { Event } from '../engine/events'
import { toMarkdown } from '../formats/markdown'
import { appMessages } from '../messages/app'
import { diskMessages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Language } from '../messages/text'
import type { Desk } from './desk'

const fileNameFor = (title: string): string =>
  `${[...title.replace(/[<>:"/\\|?*]/g, ' ').trim()].slice(0, 80).join('') || 'log'}.md`

/** So that a GM who pastes from the file sees what the players have not. A ruling's own first line says as much. */
function secrecyMark([first]: Event[], language: Language): Line[] {
  return first!.audience === 'all' || first!.kind === 'override'
    ? []
    : [{ kind: 'override', text: appMessages.notPublic[language] }]
}

/** Asks where, and writes the GM's whole log, less what was undone or struck out. Null if the GM cancels. */
export async function saveLog(desk: Desk, window: BrowserWindow): Promise<string | null> {
  const log = desk.look((table, campaign) => {
    const standing = [...readLog(table, campaign)].filter(({ fate }) => fate === 'stands').reverse()
    return {
      title: campaign.name,
      entries: standing.map(({ events }) => [
        ...secrecyMark(events, table.language),
        ...events.map((event) => lineOf(event, table.language)),
      ]),
    }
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
