import { isAbsolute, relative, resolve, sep } from 'node:path'
import { exportMessages as messages } from '../messages/export'
import { refuse } from '../messages/outcome'
import { writeDurably } from './durable'
import { causeOf } from './failure'

/** An export must never take the place of a campaign's own file. */
export function requireOutside(folders: string[], path: string): void {
  for (const folder of folders) {
    const way = relative(folder, resolve(path))
    if (way.split(sep)[0] !== '..' && !isAbsolute(way)) refuse(messages.amongCampaigns)
  }
}

/** The file is whole, or it is as it was before. */
export function saveExport(path: string, content: string | Uint8Array): void {
  try {
    writeDurably(path, content)
  } catch (error) {
    refuse(messages.cannotSave(path, causeOf(error)))
  }
}
