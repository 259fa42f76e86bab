import type { Campaign, Entry } from '../campaign/campaign'
import { retrace } from '../campaign/retrace'
import { diskMessages as messages } from '../messages/disk'
import { attempt, refuse } from '../messages/outcome'
import { joinTexts } from '../messages/text'
import { AmendmentParts } from './amendment-parts'
import { backupNames, readBackup } from './backups'
import type { DocumentFile } from './document-file'
import { Findings } from './findings'
import { KeptFiles } from './kept-files'
import { LogParts, partsIn } from './log-parts'
import type { CampaignDocument } from './schemas/files'

const furthestFirst = (a: CampaignDocument, b: CampaignDocument): number =>
  b.campaign.logLength - a.campaign.logLength || b.savedAt.localeCompare(a.savedAt)

const goodBackups = (folder: string): CampaignDocument[] =>
  backupNames(folder).flatMap((name) => {
    const read = readBackup(folder, name)
    return read.status === 'read' ? [read.data] : []
  })

/** The campaign at the end of a part, or null if the log does not lead there. */
function retraced(entry: (id: number) => Entry, from: Campaign, last: number): Campaign | null {
  const intact = (id: number): Entry => {
    const found = entry(id)
    return found.kind === 'command' && found.lost ? refuse(messages.entriesLost(id, id)) : found
  }
  const outcome = attempt(() => {
    let campaign = from
    while (campaign.logLength < last) campaign = retrace({ entry: intact }, campaign)
    return campaign
  })
  return outcome.ok ? outcome.value : null
}

/** An old save, brought forward through the parts of the log that were closed after it. */
function caughtUp(folder: string, old: CampaignDocument): CampaignDocument {
  // What is wrong with a part is told when the campaign itself reads it.
  const unheard = new Findings(false)
  const files = new KeptFiles(folder, unheard)
  const later = partsIn(files).filter((last) => last > old.campaign.logLength)
  if (later.length === 0) return old
  const log = new LogParts(files, unheard, later.slice(-1), old.savedAt)
  const whole = new AmendmentParts(files, unheard).whole(old)
  let document = old
  let reached = whole.campaign
  for (const last of later) {
    const campaign = retraced((id) => log.entry(id), reached, last)
    if (!campaign) break
    reached = campaign
    // An action that was waiting then may have been finished since.
    document = { ...whole, campaign: { ...campaign, waiting: [] }, parts: [last], tail: [] }
  }
  return document
}

/** The document, or else the most that the previous save, the backups and the log still hold. Changes nothing. */
export function lastGoodDocument(
  folder: string,
  file: DocumentFile<CampaignDocument>,
  findings: Findings,
): CampaignDocument {
  const read = file.read()
  const { current, previous } = file.troubles
  if (read && !current) {
    if (previous) findings.note(previous, messages.notNeeded)
    return read
  }
  const best =
    [...(read ? [read] : []), ...goodBackups(folder)].sort(furthestFirst)[0] ??
    refuse(joinTexts([current, previous, messages.noGoodCopy]))
  const document = caughtUp(folder, best)
  const { logLength, waiting } = best.campaign
  const regained = document.campaign.logLength - logLength
  findings.note(
    current,
    previous,
    best === read ? messages.fromPrevious(logLength) : messages.fromBackup(best.savedAt),
    regained > 0 ? messages.regained(regained) : null,
    regained > 0 && waiting.length > 0 ? messages.waitingDropped : null,
    best === read ? null : messages.missingAfter(document.campaign.logLength),
  )
  return document
}
