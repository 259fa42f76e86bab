import { refuse } from '../messages/outcome'
import { savingMessages as messages } from '../messages/saving'
import { addCopy } from './adopt'
import { backupNames, readBackup } from './backups'
import { Findings } from './findings'
import { KeptFiles } from './kept-files'
import { partName, partsIn } from './log-parts'
import type { CampaignDocument } from './schemas/files'

/** Makes a new campaign of a backup, and gives its id. The campaign that it came from is not touched. */
export function restoreBackup(folder: string, backup: string, nameFor: (saved: CampaignDocument) => string): string {
  if (!backupNames(folder).includes(backup)) refuse(messages.backupGone)
  const read = readBackup(folder, backup)
  const document = read.status === 'read' ? read.data : refuse(read.reason)
  const files = new KeptFiles(folder, new Findings(false))
  const parts = partsIn(files).filter((last) => last <= (document.parts.at(-1) ?? 0))
  return addCopy(files, parts.map(partName), {
    ...document,
    campaign: { ...document.campaign, name: nameFor(document) },
  })
}
