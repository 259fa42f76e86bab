import { LowSync } from 'lowdb'
import { join } from 'node:path'
import { attempt } from '../messages/outcome'
import { DocumentFile } from './document-file'
import { FORMAT } from './json'
import { settingsSchema, type Settings } from './schemas'

/** The user's preferences. Trouble with their file never stands between a GM and the game. */
export class SettingsStore {
  private readonly db: LowSync<Settings>
  /** A file that cannot be read may be a newer version's, and is left alone. */
  private readonly writable: boolean

  constructor(home: string) {
    const defaults: Settings = { format: FORMAT, language: null, theme: 'dark', campaign: null, zoom: 1, window: null }
    this.db = new LowSync(new DocumentFile(join(home, 'settings.json'), settingsSchema), defaults)
    this.writable = attempt(() => this.db.read()).ok
  }

  get current(): Settings {
    return this.db.data
  }

  change(changes: Partial<Settings>): void {
    Object.assign(this.db.data, changes)
    try {
      if (this.writable) this.db.write()
    } catch {
      // They still hold until the app closes, and a failing disk is reported with the campaign.
    }
  }
}
