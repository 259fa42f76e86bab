import { z } from 'zod'
import type { AppView } from './contract'
import { nothing, type Nothing, type SchemasOf } from './payloads'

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

export interface SavingRequests {
  backups: [{ id: string }, BackupsView]
  /** Opens the backup as a campaign of its own. */
  restoreBackup: [{ id: string; name: string }, AppView]
  /** Gives the file's path, or null if the GM thought better of it. */
  saveElsewhere: [Nothing, string | null]
}

export const savingSchemas: SchemasOf<SavingRequests> = {
  backups: z.strictObject({ id: z.string() }),
  restoreBackup: z.strictObject({ id: z.string(), name: z.string() }),
  saveElsewhere: nothing,
}
