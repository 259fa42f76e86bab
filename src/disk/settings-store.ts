import { LowSync } from 'lowdb'
import { join } from 'node:path'
import { diskMessages as messages } from '../messages/disk'
import { attempt } from '../messages/outcome'
import { joinTexts, type Localised } from '../messages/text'
import { DocumentFile } from './document-file'
import { ifPossible } from './failure'
import { Findings } from './findings'
import { FORMAT } from './json'
import { settingsSchema, type Settings } from './schemas/files'

/** The user's preferences. Trouble with their file never stands between a GM and the game. */
export class SettingsStore {
  /** What the GM should know about how they were read. */
  readonly notice: Localised | null = null
  private readonly db: LowSync<Settings>
  /** A file that is a newer version's, or that the system will not give, is left alone. */
  private readonly writable: boolean

  constructor(home: string) {
    const defaults: Settings = { format: FORMAT, language: null, theme: 'dark', campaign: null, zoom: 1, window: null }
    const findings = new Findings(true)
    const file = new DocumentFile(join(home, 'settings.json'), settingsSchema, findings)
    this.db = new LowSync(file, defaults)
    const read = attempt(() => this.db.read())
    this.writable = read.ok
    if (!read.ok) this.notice = joinTexts([read.reason, messages.settingsLeft])
    else if (findings.asides.any) {
      const { current, previous } = file.troubles
      const outcome = this.db.data === defaults ? messages.settingsReset : messages.settingsFromPrevious
      this.notice = joinTexts([current, previous, current ? outcome : messages.notNeeded])
      this.change({})
    }
  }

  get current(): Settings {
    return this.db.data
  }

  /** If they cannot be written they still hold until the app closes. */
  change(changes: Partial<Settings>): void {
    Object.assign(this.db.data, changes)
    if (this.writable) ifPossible(() => this.db.write())
  }
}
