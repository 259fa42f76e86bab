import { join } from 'node:path'
import { refuse } from '../messages/outcome'
import { savingMessages as messages } from '../messages/saving'
import { addCopy } from './adopt'
import { backupNames, readBackup } from './backups'
import { Findings } from './findings'
import { readJson } from './json'
import { KeptFiles } from './kept-files'
import { partFilesOf } from './log-parts'
import { saveNames } from './save-files'
import { documentSchema, type CampaignDocument } from './schemas/files'

/** Makes a new campaign of a backup, and gives its id. The campaign that it came from is not touched. */
export function restoreBackup(folder: string, backup: string, nameFor: (saved: CampaignDocument) => string): string {
  const isSave = saveNames(folder).includes(backup)
  if (!isSave && !backupNames(folder).includes(backup)) refuse(messages.backupGone)
  const read = isSave ? readJson(join(folder, backup), documentSchema) : readBackup(folder, backup)
  const document = read.status === 'read' ? read.data : refuse(read.reason)
  return campaignFrom(folder, document, nameFor(document))
}

/** Makes a new campaign of any save in a folder, and gives its id. */
export function campaignFrom(folder: string, document: CampaignDocument, name: string): string {
  const files = new KeptFiles(folder, new Findings(false))
  const parts = partFilesOf(files, document).map((part) => part.name)
  return addCopy(files, parts, {
    ...document,
    campaign: { ...document.campaign, name },
  })
}
