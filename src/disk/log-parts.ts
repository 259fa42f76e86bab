import { LRUCache } from 'lru-cache'
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Entry } from '../campaign/campaign'
import { phraseOf } from '../dsl/value'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import type { Findings } from './findings'
import { FORMAT, toJson } from './json'
import type { KeptFiles } from './kept-files'
import { partSchema } from './schemas/files'

export const LOG = 'log'

/** The document is rewritten on every save, so the log leaves it in parts of about this many characters. */
const PART_SIZE = 64_000
const CACHED_PARTS = 8

/** A part is named after its last entry. */
export const partName = (last: number): string => `${LOG}/${`${last}`.padStart(8, '0')}.json`

/** The last entry of each part that has a file, in order. */
export const partsIn = (files: KeptFiles): number[] =>
  files
    .names(LOG)
    .flatMap((name) => /^log\/(\d{8,})\.json$/.exec(name)?.[1] ?? [])
    .map(Number)

/** How many of the first entries fill a part; 0 if all of them do not. */
export function fullPart(entries: readonly Entry[]): number {
  let size = 0
  return entries.findIndex((entry) => (size += toJson(entry).length) > PART_SIZE) + 1
}

export function writePart(files: KeptFiles, entries: Entry[]): void {
  files.write(partName(entries.at(-1)!.id), { format: FORMAT, entries })
}

/** The part's entries, or why they are lost. Refuses when they may only be out of reach. */
function readPart(files: KeptFiles, last: number): Entry[] | Localised {
  const whole = partSchema.refine(
    ({ entries }) => entries.length > 0 && entries.every(({ id }, index) => id === last - entries.length + 1 + index),
  )
  const found = files.find(partName(last), whole)
  if (found.status === 'read') return found.data.entries
  if (found.status === 'newer' || found.status === 'unreadable') refuse(found.reason)
  return existsSync(files.folder) ? found.reason : messages.folderAway
}

/** The closed parts of a log, read as they are needed. */
export class LogParts {
  private readonly cached = new LRUCache<number, Entry[] | Localised>({ max: CACHED_PARTS })
  private readonly ends: number[]
  /** Files in the log's folder that are no part of it: a kill came between them and their document. */
  readonly strays: number[]
  /** Whether any entry has had to be stood in for. */
  hasGaps = false

  /** `listed` has the newest parts, or all of them. The folder names the ones before. */
  constructor(
    private readonly files: KeptFiles,
    private readonly findings: Findings,
    listed: number[],
    /** Stands for the time of entries that are lost. */
    private readonly time: string,
  ) {
    const present = partsIn(files)
    const oldest = listed.length > 0 ? this.part(listed[0]!) : null
    const isWhole = oldest === null || (Array.isArray(oldest) && oldest[0]!.id === 1)
    this.ends = [...(isWhole ? [] : present.filter((last) => last < listed[0]!)), ...listed]
    const known = new Set(this.ends)
    this.strays = present.filter((last) => !known.has(last))
    if (oldest) this.entry(this.closed)
  }

  /** The last entry that is in a part. */
  get closed(): number {
    return this.ends.at(-1) ?? 0
  }

  get names(): string[] {
    return this.ends.map(partName)
  }

  private part(last: number): Entry[] | Localised {
    if (!this.cached.has(last)) this.cached.set(last, readPart(this.files, last))
    return this.cached.get(last)!
  }

  /** The place of the first part that ends at this entry or after it. */
  private placeOf(id: number): number {
    let [low, high] = [0, this.ends.length - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.ends[middle]! < id) low = middle + 1
      else high = middle
    }
    return low
  }

  /** Lost entries have stand-ins, so that the log can be read past them. The last of them tells the GM. */
  entry(id: number): Entry {
    const place = this.placeOf(id)
    const part = this.part(this.ends[place]!)
    const isRead = Array.isArray(part)
    if (isRead && id >= part[0]!.id) return part[id - part[0]!.id]!
    this.hasGaps = true
    const last = isRead ? part[0]!.id - 1 : this.ends[place]!
    const isAway = part === messages.folderAway
    const gap = isAway ? part : messages.entriesLost((this.ends[place - 1] ?? 0) + 1, last)
    if (isAway) this.findings.note(gap)
    else this.findings.note(isRead ? messages.missing(basename(partName(last))) : part, gap, messages.stateIsWhole)
    const events = id === last ? [{ kind: 'override', phrase: phraseOf(gap), audience: 'gm' } as const] : []
    return { id, time: this.time, kind: 'command', lost: true, previous: null, command: null, events, changes: [] }
  }

  /** A part that could not be read may be there again. */
  forgetLosses(): void {
    this.hasGaps = false
    for (const [last, part] of this.cached) if (!Array.isArray(part)) this.cached.delete(last)
  }

  close(entries: Entry[]): void {
    writePart(this.files, entries)
    this.ends.push(entries.at(-1)!.id)
    this.cached.set(this.closed, entries)
  }
}
