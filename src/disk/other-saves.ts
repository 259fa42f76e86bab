import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, refuse } from '../messages/outcome'
import { backupNames, timeOfBackup } from './backups'
import { writeDurably } from './durable'
import { ifPossible } from './failure'
import type { Findings } from './findings'
import { readJson, sealed, toJson, type Read } from './json'
import { BACKUPS } from './kept-files'
import { holdsAllOf } from './parting'
import { DOCUMENT, isTwin, PREVIOUS, saveNames, twinName } from './save-files'
import { documentSchema, type CampaignDocument } from './schemas/files'
import { isSettled, stampOf } from './sittings'

interface SeenFile {
  /** Changes whenever the file does. */
  version: string
  /** Null for a save that the one in play holds all of. */
  read: Read<CampaignDocument> | null
}

function versionOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  return stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : ''
}

/** The saves in a campaign's folder beside the one in play, as a cloud drive or a copy by hand leaves them. */
export class OtherSaves {
  private readonly seen = new Map<string, SeenFile>()
  /** A backup from after the save that was opened, which has then been put back over later play. */
  private readonly laterBackup: string[]

  constructor(
    private readonly folder: string,
    opened: CampaignDocument,
  ) {
    const later = backupNames(folder).filter((name) => timeOfBackup(name) > opened.savedAt)
    this.laterBackup = later.slice(0, 1).map((name) => `${BACKUPS}/${name}.json`)
  }

  /** These files hold nothing that is not in play. */
  recall(names: string[]): void {
    for (const name of names) this.seen.set(name, { version: versionOf(join(this.folder, name)), read: null })
  }

  /** Reads the files that have come or changed. */
  look(inPlay: CampaignDocument): void {
    const names = new Set([...saveNames(this.folder), ...this.laterBackup])
    for (const name of this.seen.keys()) if (!names.has(name)) this.seen.delete(name)
    for (const name of names) {
      const version = versionOf(join(this.folder, name))
      const last = this.seen.get(name)
      if (last?.version === version && last.read?.status !== 'unreadable') continue
      const read = name === twinName(inPlay) ? null : readJson(join(this.folder, name), documentSchema)
      this.seen.set(name, {
        version,
        read: read?.status === 'read' && this.holds(inPlay, read.data) ? null : read,
      })
    }
  }

  private holds(later: CampaignDocument, earlier: CampaignDocument): boolean {
    const holds = attempt(() => holdsAllOf(this.folder, later, earlier))
    return holds.ok && holds.value
  }

  /** Those with play that is in neither the one in play nor another of them, the latest first. */
  private get apart(): CampaignDocument[] {
    const saves = [...this.seen.values()].flatMap(({ read }) => (read?.status === 'read' ? [read.data] : []))
    const distinct = [...new Map(saves.map((save) => [stampOf(save), save])).values()]
    return distinct
      .filter(
        (save) => !distinct.some((other) => other !== save && this.holds(other, save) && !this.holds(save, other)),
      )
      .sort((a, b) => b.savedAt.localeCompare(a.savedAt))
  }

  /** Those that the GM has yet to choose about. */
  rivalsOf(inPlay: CampaignDocument): CampaignDocument[] {
    return this.apart.filter((save) => !isSettled(inPlay, save))
  }

  /** Makes it safe to save: whatever is about to be written over or thinned out is read, and kept if it is not in play. */
  clearTheWay(inPlay: CampaignDocument, findings: Findings): void {
    this.look(inPlay)
    for (const name of [DOCUMENT, PREVIOUS, ...this.laterBackup]) {
      const read = this.seen.get(name)?.read
      if (read?.status === 'read') this.keep(read.data)
      else if (!read || this.laterBackup.includes(name)) continue
      else if (read.status === 'damaged') findings.asides.add(join(this.folder, name))
      else if (read.status === 'newer' || (read.status === 'unreadable' && name === DOCUMENT)) refuse(read.reason)
    }
  }

  /** Gives a save its twin, unless it has one. */
  keep(save: CampaignDocument): void {
    const name = twinName(save)
    const path = join(this.folder, name)
    if (this.seen.get(name)?.read?.status === 'read') return
    writeDurably(path, sealed(toJson(save)))
    this.seen.set(name, { version: versionOf(path), read: { status: 'read', data: save } })
  }

  /** Removes the twins of earlier saves, once this one has its own. */
  sweep(saved: CampaignDocument): void {
    for (const [name, { read }] of this.seen)
      if (!read && isTwin(name) && name !== twinName(saved))
        ifPossible(() => rmSync(join(this.folder, name), { force: true }))
  }
}
