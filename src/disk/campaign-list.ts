import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { z } from 'zod'
import { diskMessages as messages } from '../messages/disk'
import { attempt } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { backupNames, readBackup } from './backups'
import { fileNamesIn } from './folder'
import { readJson, type Read } from './json'
import { RULES } from './rule-copies'
import { DOCUMENT, saveNames } from './save-files'
import { summarySchema } from './schemas/files'

/** A campaign that cannot be read is still listed, with the reason: it must never seem to have vanished. */
export type CampaignSummary = { id: string } & (
  { name: string; game: Localised; savedAt: string } | { trouble: Localised }
)

/** The document, then what would stand in for it. */
function* savesIn(folder: string): Generator<Read<z.infer<typeof summarySchema>>> {
  yield readJson(join(folder, DOCUMENT), summarySchema)
  const others = attempt(() => saveNames(folder).filter((name) => name !== DOCUMENT))
  for (const name of others.ok ? others.value : []) yield readJson(join(folder, name), summarySchema)
  const names = attempt(() => backupNames(folder))
  for (const name of names.ok ? names.value : []) yield readBackup(folder, name)
}

function summaryOf(parent: string, id: string): CampaignSummary[] {
  let trouble: Localised | null = null
  for (const read of savesIn(join(parent, id))) {
    if (read.status === 'read')
      return [{ id, name: read.data.campaign.name, game: read.data.game, savedAt: read.data.savedAt }]
    if (read.status === 'newer' || read.status === 'unreadable') return [{ id, trouble: read.reason }]
    if (read.status === 'damaged') trouble ??= read.reason
  }
  trouble ??= existsSync(join(parent, id, RULES)) ? messages.missing(DOCUMENT) : null
  return trouble ? [{ id, trouble }] : []
}

/** A hidden one is a campaign that is still being written, or the system's own. */
const foldersIn = (parent: string): string[] => fileNamesIn(parent).filter((name) => !name.startsWith('.'))

/** The most recently played first. */
export function listCampaigns(parent: string): CampaignSummary[] {
  const savedAt = (summary: CampaignSummary): string => ('savedAt' in summary ? summary.savedAt : '')
  return foldersIn(parent)
    .flatMap((id) => summaryOf(parent, id))
    .sort((a, b) => savedAt(b).localeCompare(savedAt(a)))
}

/** Whether `listCampaigns` has this one, without reading the others. */
export const isListedCampaign = (parent: string, id: string): boolean =>
  foldersIn(parent).includes(id) && summaryOf(parent, id).length > 0
