import { LRUCache } from 'lru-cache'
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Entry } from '../campaign/campaign'
import { phraseOf } from '../dsl/value'
import { remarkForGm } from '../engine/events'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import type { Findings } from './findings'
import { FORMAT, toJson } from './json'
import type { KeptFiles } from './kept-files'
import { partSchema } from './schemas/files'
import { sittingsOf, type Lineage } from './sittings'

export const LOG = 'log'

/** The document is rewritten on every save, so the log leaves it in parts of about this many characters. */
const PART_SIZE = 64_000
const CACHED_PARTS = 8

const nameOf = (last: number, sitting: string | null): string =>
  `${LOG}/${`${last}`.padStart(8, '0')}${sitting ? `.${sitting}` : ''}.json`

/** A part is named after its last entry and the sitting that closed it, so that two histories never share a name. */
export function partName(last: number, save: Lineage): string {
  const sittings = sittingsOf(save)
  const place = sittings.findIndex(([, , closed]) => closed >= last)
  return nameOf(last, place > 0 ? sittings[place]![0] : null)
}

export interface PartFile {
  name: string
  last: number
  sitting: string | null
}

/** Of every history, in order. */
export const partFiles = (files: KeptFiles): PartFile[] =>
  files.names(LOG).flatMap((name) => {
    const [, last, sitting = null] = /^log\/(\d{8,})(?:\.([0-9a-z]{1,16}))?\.json$/.exec(name) ?? []
    return last ? { name, last: Number(last), sitting } : []
  })

/** Those of one save's history. */
export function partFilesOf(files: KeptFiles, save: Lineage): PartFile[] {
  const sittings = sittingsOf(save)
  let place = 0
  return partFiles(files).filter(({ last, sitting }) => {
    while (place < sittings.length && sittings[place]![2] < last) place++
    return place < sittings.length && sitting === (place > 0 ? sittings[place]![0] : null)
  })
}

/** Every save asks again about the same entries. */
const sizes = new WeakMap<Entry, number>()

const sizeOf = (entry: Entry): number => sizes.get(entry) ?? sizes.set(entry, toJson(entry).length).get(entry)!

/** How many of the first entries fill a part; 0 if all of them do not. */
export function fullPart(entries: readonly Entry[]): number {
  let size = 0
  return entries.findIndex((entry) => (size += sizeOf(entry)) > PART_SIZE) + 1
}

/** For the log that a campaign arrives with. */
export function writePart(files: KeptFiles, entries: Entry[]): void {
  files.write(nameOf(entries.at(-1)!.id, null), { format: FORMAT, entries })
}

/** The part's entries, or why they are lost. Refuses when they may only be out of reach. */
function readPart(files: KeptFiles, name: string, last: number): Entry[] | Localised {
  const whole = partSchema.refine(
    ({ entries }) => entries.length > 0 && entries.every(({ id }, index) => id === last - entries.length + 1 + index),
  )
  const found = files.find(name, whole)
  if (found.status === 'read') return found.data.entries
  if (found.status === 'newer' || found.status === 'unreadable') refuse(found.reason)
  return existsSync(files.folder) ? found.reason : messages.folderAway
}

/** The closed parts of a log, read as they are needed. */
export class LogParts {
  private readonly cached = new LRUCache<number, Entry[] | Localised>({ max: CACHED_PARTS })
  private ends: number[]
  /** The parts whose entries have had to be stood in for. */
  private readonly missed = new Set<string>()

  constructor(
    private readonly files: KeptFiles,
    private readonly findings: Findings,
    private save: Lineage,
  ) {
    this.ends = this.listEnds()
    if (this.closed > 0) this.entry(this.closed)
  }

  /** A save lists its newest parts, or all of them. The folder names the ones before. */
  private listEnds(): number[] {
    const { parts: listed } = this.save
    const oldest = listed.length > 0 ? this.part(listed[0]!) : null
    const isWhole = oldest === null || (Array.isArray(oldest) && oldest[0]!.id === 1)
    const earlier = isWhole ? [] : partFilesOf(this.files, this.save).map(({ last }) => last)
    return [...earlier.filter((last) => last < listed[0]!), ...listed]
  }

  /** The last entry that is in a part. */
  get closed(): number {
    return this.ends.at(-1) ?? 0
  }

  get hasGaps(): boolean {
    return this.missed.size > 0
  }

  get names(): string[] {
    return this.ends.map((last) => partName(last, this.save))
  }

  /** Parts that a kill left in the way of the true ones, before parts were named by their sitting. */
  get strays(): string[] {
    const known = new Set(this.ends)
    return this.save.sittings
      ? []
      : partFilesOf(this.files, this.save).flatMap(({ name, last }) => (known.has(last) ? [] : name))
  }

  private part(last: number): Entry[] | Localised {
    if (!this.cached.has(last)) this.cached.set(last, readPart(this.files, partName(last, this.save), last))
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

  /** Lost entries have stand-ins, so that the log can be read past them. The last of them says so. */
  entry(id: number): Entry {
    const place = this.placeOf(id)
    const part = this.part(this.ends[place]!)
    const isRead = Array.isArray(part)
    if (isRead && id >= part[0]!.id) return part[id - part[0]!.id]!
    const last = isRead ? part[0]!.id - 1 : this.ends[place]!
    const name = partName(last, this.save)
    this.missed.add(name)
    const isAway = part === messages.folderAway
    const gap = isAway ? part : messages.entriesLost((this.ends[place - 1] ?? 0) + 1, last)
    if (isAway) this.findings.note(gap)
    else this.findings.noteAwaited(isRead ? messages.missing(basename(name)) : part, gap, messages.stateIsWhole)
    // The numbers of entries would tell the players how many are secret.
    const forAll = { kind: 'say', phrase: phraseOf(messages.partMissing), audience: 'all' } as const
    const events = id === last ? [remarkForGm(gap), forAll] : []
    return {
      id,
      time: this.save.savedAt,
      kind: 'command',
      lost: true,
      previous: null,
      command: null,
      events,
      changes: [],
    }
  }

  /** A part that could not be read may be there again. */
  forgetLosses(): void {
    this.missed.clear()
    for (const [last, part] of this.cached) if (!Array.isArray(part)) this.cached.delete(last)
  }

  /** Takes in the parts that a cloud drive has brought since they were missed, and says whether there were any. */
  takeLate(): boolean {
    if (!this.hasGaps) return false
    const ends = this.listEnds()
    const known = new Set(this.ends)
    if (ends.every((last) => known.has(last)) && ![...this.missed].some((name) => this.files.has(name))) return false
    this.ends = ends
    this.forgetLosses()
    return true
  }

  /** `save` is the one that will name it. */
  close(entries: Entry[], save: Lineage): void {
    const follows = this.closed > 0 ? partName(this.closed, save) : undefined
    this.save = save
    this.files.write(partName(entries.at(-1)!.id, save), { format: FORMAT, follows, entries })
    this.ends.push(entries.at(-1)!.id)
    this.cached.set(this.closed, entries)
  }
}
