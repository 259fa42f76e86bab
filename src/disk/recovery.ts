import { join } from 'node:path'
import type { Campaign, Entry } from '../campaign/campaign'
import { retrace } from '../campaign/retrace'
import { diskMessages as messages } from '../messages/disk'
import { attempt, refuse } from '../messages/outcome'
import { joinTexts } from '../messages/text'
import { StateParts } from './state-parts'
import { backupNames, readBackup } from './backups'
import type { DocumentFile } from './document-file'
import { Findings } from './findings'
import { readJson, type Read } from './json'
import { KeptFiles } from './kept-files'
import { partFiles, partName, type PartFile } from './log-parts'
import { OtherSaves } from './other-saves'
import { holdsAllOf, isSameEntry, logOf } from './parting'
import { PREVIOUS, saveNames } from './save-files'
import { documentSchema, partSchema, type CampaignDocument } from './schemas/files'
import { advanced } from './sittings'

const documentsOf = (reads: Read<CampaignDocument>[]): CampaignDocument[] =>
  reads.flatMap((read) => (read.status === 'read' ? [read.data] : []))

/** The latest play: the last to be saved, unless a clock was wrong and another came of it. */
const latestOf = (folder: string, saves: CampaignDocument[]): CampaignDocument | undefined =>
  saves
    .toSorted((a, b) => b.savedAt.localeCompare(a.savedAt))
    .reduce<CampaignDocument | undefined>(
      (best, save) => (!best || (holdsAllOf(folder, save, best) && !holdsAllOf(folder, best, save)) ? save : best),
      undefined,
    )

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

/** A save with one more part closed, if that part goes on from it and belongs to no other history. */
function withPart(
  files: KeptFiles,
  save: CampaignDocument,
  { name, last, sitting }: PartFile,
): CampaignDocument | null {
  const closed = save.parts.at(-1) ?? 0
  const part = last > closed && (sitting || !save.sittings) ? files.find(name, partSchema) : null
  if (part?.status !== 'read') return null
  const { entries, follows } = part.data
  const fits =
    entries[0]?.id === closed + 1 &&
    (!sitting || follows === (closed > 0 ? partName(closed, save) : undefined)) &&
    save.tail.every((entry, index) => !entries[index] || isSameEntry(entry, entries[index]))
  const sittings = sitting ? advanced(save, sitting, 0, last) : undefined
  return fits ? { ...save, sittings, parts: [last], tail: save.tail.slice(entries.length) } : null
}

/** An old save, brought forward through the parts of the log that were closed after it. */
function caughtUp(folder: string, old: CampaignDocument): CampaignDocument {
  // What is wrong with a part is told when the campaign itself reads it.
  const unheard = new Findings(false)
  const files = new KeptFiles(folder, unheard)
  const parts = partFiles(files)
  if (parts.every(({ last }) => last <= old.campaign.logLength)) return old
  const stateParts = new StateParts(files, unheard)
  const found = stateParts.whole(old)
  // The result names no part of the state, so one that is missing now would never be missed again.
  const whole = attempt(() => (stateParts.isWhole ? found : stateParts.restored(found, logOf(folder, old))))
  if (!whole.ok) return old
  let save = whole.value
  for (const part of parts) {
    const next = withPart(files, save, part)
    const campaign = next && retraced(logOf(folder, next), save.campaign, part.last)
    if (campaign) save = { ...next, campaign }
  }
  // An action that was waiting then may have been finished since.
  return save.campaign.logLength > old.campaign.logLength
    ? { ...save, campaign: { ...save.campaign, waiting: [] } }
    : old
}

function noteRival(folder: string, save: CampaignDocument, findings: Findings): void {
  const others = new OtherSaves(folder, save)
  others.look(save)
  if (others.rivalsOf(save).length > 0) findings.note(messages.hasRival)
}

/** The document, or else the most that the other saves, the backups and the log still hold. Changes nothing. */
export function lastGoodDocument(
  folder: string,
  file: DocumentFile<CampaignDocument>,
  findings: Findings,
): CampaignDocument {
  const read = file.read()
  const { current, previous } = file.troubles
  if (read && !current) {
    if (previous) findings.note(previous, messages.notNeeded)
    if (!findings.mending) noteRival(folder, read, findings)
    return read
  }
  const twins = documentsOf(
    saveNames(folder).flatMap((name) => (name === PREVIOUS ? [] : readJson(join(folder, name), documentSchema))),
  )
  const backups = documentsOf(backupNames(folder).map((name) => readBackup(folder, name)))
  const best =
    latestOf(folder, [...twins, ...(read ? [read] : []), ...backups]) ??
    refuse(joinTexts([current, previous, messages.noGoodCopy]))
  const { logLength, waiting } = best.campaign
  if (twins.includes(best)) {
    findings.note(current, previous, messages.fromTwin(logLength))
    return best
  }
  const document = caughtUp(folder, best)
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
