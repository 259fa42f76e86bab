import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Text } from '../messages/text'
import { DOCUMENT } from './campaign-store'
import { readJson } from './json'
import { summarySchema } from './schemas'

/** A campaign that cannot be read is still listed, with the reason: it must never seem to have vanished. */
export type CampaignSummary = { id: string } & ({ name: string; game: Text; savedAt: string } | { trouble: Text })

function summaryOf(parent: string, id: string): CampaignSummary[] {
  const path = join(parent, id, DOCUMENT)
  const current = readJson(path, summarySchema)
  const read =
    current.status === 'damaged' || current.status === 'missing' ? readJson(`${path}.previous`, summarySchema) : current
  if (read.status === 'read')
    return [{ id, name: read.data.campaign.name, game: read.data.game, savedAt: read.data.savedAt }]
  return current.status === 'read' || (current.status === 'missing' && read.status === 'missing')
    ? []
    : [{ id, trouble: current.reason }]
}

function foldersIn(parent: string): string[] {
  if (!existsSync(parent)) return []
  return readdirSync(parent, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [] : entry.name))
}

/** The most recently played first. */
export function listCampaigns(parent: string): CampaignSummary[] {
  const savedAt = (summary: CampaignSummary): string => ('savedAt' in summary ? summary.savedAt : '')
  return foldersIn(parent)
    .flatMap((id) => summaryOf(parent, id))
    .sort((a, b) => savedAt(b).localeCompare(savedAt(a)))
}

/** Whether `listCampaigns` has this one, without reading the others. */
export const isListed = (parent: string, id: string): boolean =>
  foldersIn(parent).includes(id) && summaryOf(parent, id).length > 0
