import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Asides } from './asides'
import { writeDurably } from './durable'
import { fileNamesIn } from './folder'
import { readJson, sealed, toJson, type Read } from './json'
import { BACKUPS } from './kept-files'
import { documentSchema, type CampaignDocument } from './schemas/files'

const KEPT_OF_EACH = 8

/** A backup is named after the time of its save, so the start of its name is its hour, its day or its month. */
const SPANS = ['2030-01-01T00-00-00-000Z', '2030-01-01T00', '2030-01-01', '2030-01'].map(({ length }) => length)
const FILE = /^(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z)\.json$/

const pathOf = (folder: string, name: string): string => join(folder, BACKUPS, `${name}.json`)

/** The newest first. */
export const backupNames = (folder: string): string[] =>
  fileNamesIn(join(folder, BACKUPS))
    .flatMap((file) => FILE.exec(file)?.[1] ?? [])
    .sort()
    .reverse()

export const timeOfBackup = (name: string): string => name.replace(/-(\d\d)-(\d\d)-(\d{3}Z)$/, ':$1:$2.$3')

export const readBackup = (folder: string, name: string): Read<CampaignDocument> =>
  readJson(pathOf(folder, name), documentSchema)

/** Of names with the newest first: the last few, and the last one of each of the last few hours, days and months of play. */
export function backupsToKeep(names: string[]): Set<string> {
  const lastOfEach = (span: number): string[] =>
    names.filter((name, index) => name.slice(0, span) !== names[index - 1]?.slice(0, span)).slice(0, KEPT_OF_EACH)
  return new Set(SPANS.flatMap(lastOfEach))
}

/** A backup is the document alone, whatever the log's length: the parts that it needs never change. */
export function backUp(folder: string, document: CampaignDocument): void {
  const name = new Date(document.savedAt).toISOString().replace(/[:.]/g, '-')
  const asides = new Asides()
  const earlier = backupNames(folder)
  const rival = earlier.find((one) => one <= name)
  const last = rival === undefined ? null : readBackup(folder, rival)
  if (last?.status === 'read' && isDeepStrictEqual(last.data.campaign, document.campaign)) return
  if (last?.status === 'damaged') asides.add(pathOf(folder, rival!))
  else if (rival === name) return
  asides.move()
  writeDurably(pathOf(folder, name), sealed(toJson(document)))
  const names = backupNames(folder)
  // After the clock was set back, those from its future are thinned apart, or they would crowd out every new one.
  const [past, future] = [names.filter((one) => one <= name), names.filter((one) => one > name)]
  const kept = new Set([...backupsToKeep(past), ...backupsToKeep(future)])
  for (const old of names.filter((one) => !kept.has(one))) {
    const { status } = readBackup(folder, old)
    if (status === 'read') rmSync(pathOf(folder, old))
    else if (status === 'damaged') asides.add(pathOf(folder, old))
  }
  asides.move()
}
