import type { Entry } from '../campaign/campaign'
import { Findings } from './findings'
import { toJson } from './json'
import { KeptFiles } from './kept-files'
import { LogParts } from './log-parts'
import type { CampaignDocument } from './schemas/files'
import { descendsFrom, sharedParts } from './sittings'

/** Reads a save's log, and tells nobody what is wrong with it. */
export function logOf(folder: string, save: CampaignDocument): (id: number) => Entry {
  const closed = save.parts.at(-1) ?? 0
  const unheard = new Findings(false)
  let parts: LogParts | undefined
  return (id) =>
    id > closed
      ? save.tail[id - closed - 1]!
      : (parts ??= new LogParts(new KeptFiles(folder, unheard), unheard, save)).entry(id)
}

export const isSameEntry = (one: Entry, other: Entry): boolean => !('lost' in one) && toJson(one) === toJson(other)

/** How many entries two saves of a campaign have in common. */
export function partingOf(folder: string, one: CampaignDocument, other: CampaignDocument): number {
  const [ours, theirs] = [logOf(folder, one), logOf(folder, other)]
  const most = Math.min(one.campaign.logLength, other.campaign.logLength)
  let shared = sharedParts(one, other)
  while (shared < most && isSameEntry(ours(shared + 1), theirs(shared + 1))) shared++
  return shared
}

/** Whether `later` holds all the play that `earlier` does. A save that lists no sittings is known by its log. */
export function holdsAllOf(folder: string, later: CampaignDocument, earlier: CampaignDocument): boolean {
  if (descendsFrom(later, earlier)) return true
  const ahead = later.campaign.logLength - earlier.campaign.logLength
  if (earlier.sittings || ahead < 0 || (ahead === 0 && later.savedAt < earlier.savedAt)) return false
  return partingOf(folder, later, earlier) === earlier.campaign.logLength
}
