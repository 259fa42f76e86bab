import { basename } from 'node:path'
import type { Campaign } from '../../campaign/campaign'
import { backupNames, readBackup, timeOfBackup } from '../../disk/backups'
import { dayOf } from '../../engine/clock'
import { logMessages } from '../../messages/log'
import { savingMessages as messages } from '../../messages/saving'
import { joinTexts, type Language, type Localised } from '../../messages/text'

export type BackupView = { name: string; savedAt: string } & (
  { trouble: null; entries: number; scene: string } | { trouble: string }
)

export interface BackupsView {
  campaign: string
  name: string
  folder: string
  /** How long the campaign's log is now; null if it cannot be read. */
  entries: number | null
  /** The newest first. */
  backups: BackupView[]
}

/** Enough for a GM to know the moment again. */
function sceneOf({ state: { world } }: Campaign): Localised {
  const round = world.encounter && messages.round(world.encounter.round)
  const cast = [...world.characters.values()].filter(({ gone }) => !gone)
  return joinTexts([logMessages.time(dayOf(world.clock), world.clock), round, messages.cast(cast.length)], ' · ')
}

function backupView(folder: string, name: string, language: Language): BackupView {
  const read = readBackup(folder, name)
  const savedAt = timeOfBackup(name)
  if (read.status !== 'read') return { name, savedAt, trouble: read.reason[language] }
  const { campaign } = read.data
  return { name, savedAt, trouble: null, entries: campaign.logLength, scene: sceneOf(campaign)[language] }
}

/** `present` is null for a campaign that cannot be opened. */
export const backupsView = (folder: string, present: Campaign | null, language: Language): BackupsView => ({
  campaign: basename(folder),
  name: present?.name ?? basename(folder),
  folder,
  entries: present?.logLength ?? null,
  backups: backupNames(folder).map((name) => backupView(folder, name, language)),
})
