import { basename, join } from 'node:path'
import type { Campaign } from '../../campaign/campaign'
import { backupNames, readBackup, timeOfBackup } from '../../disk/backups'
import { readJson } from '../../disk/json'
import { isTwin, saveNames } from '../../disk/save-files'
import { documentSchema, type CampaignDocument } from '../../disk/schemas/files'
import { descendsFrom, isSettled } from '../../disk/sittings'
import { LIMITS } from '../../dsl/limits'
import { dayOf } from '../../engine/clock'
import { logMessages } from '../../messages/log'
import { savingMessages as messages } from '../../messages/saving'
import { joinTexts, type Language, type Localised } from '../../messages/text'

export type BackupView = { name: string; savedAt: string } & (
  { trouble: null; entries: number | null; scene: string } | { trouble: string }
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
export function sceneOf({ state: { world } }: Campaign): Localised {
  const round = world.encounter && messages.round(world.encounter.round)
  const cast = [...world.characters.values()].filter(({ gone }) => !gone)
  return joinTexts([logMessages.time(dayOf(world.clock), world.clock), round, messages.cast(cast.length)], ' · ')
}

const ROOM_FOR_DATE = 40

/** For a campaign that is made of a save of another. */
export function datedName({ campaign, savedAt }: CampaignDocument, language: Language): string {
  const short = [...campaign.name].slice(0, LIMITS.name - ROOM_FOR_DATE).join('')
  return messages.asOf(short, savedAt)[language]
}

/** The saves that the GM has chosen the present one over: the last of each history. */
function unchosenViews(folder: string, present: CampaignDocument, language: Language): BackupView[] {
  const unchosen = saveNames(folder)
    .filter(isTwin)
    .flatMap((name) => {
      const read = readJson(join(folder, name), documentSchema)
      if (read.status !== 'read' || descendsFrom(present, read.data) || !isSettled(present, read.data)) return []
      return { name, save: read.data }
    })
  return unchosen
    .filter(({ save }) => !unchosen.some((other) => descendsFrom(other.save, save) && !descendsFrom(save, other.save)))
    .map(({ name, save: { campaign, savedAt } }) => {
      const scene = joinTexts([messages.notChosen, sceneOf(campaign)], ' · ')[language]
      return { name, savedAt, trouble: null, entries: null, scene }
    })
}

function backupView(folder: string, name: string, language: Language): BackupView {
  const read = readBackup(folder, name)
  const savedAt = timeOfBackup(name)
  if (read.status !== 'read') return { name, savedAt, trouble: read.reason[language] }
  const { campaign } = read.data
  return { name, savedAt, trouble: null, entries: campaign.logLength, scene: sceneOf(campaign)[language] }
}

/** `present` is null for a campaign that cannot be opened. */
export const backupsView = (folder: string, present: CampaignDocument | null, language: Language): BackupsView => ({
  campaign: basename(folder),
  name: present?.campaign.name ?? basename(folder),
  folder,
  entries: present?.campaign.logLength ?? null,
  backups: [
    ...(present ? unchosenViews(folder, present, language) : []),
    ...backupNames(folder).map((name) => backupView(folder, name, language)),
  ],
})
