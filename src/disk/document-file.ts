import type { SyncAdapter } from 'lowdb'
import { renameSync } from 'node:fs'
import { basename } from 'node:path'
import type { z } from 'zod'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Text } from '../messages/text'
import { writeDurably } from './durable'
import { causeOf } from './failure'
import { readJson, toJson } from './json'

/** A lowdb adapter that syncs what it writes, checks what it reads, and falls back on the previous save. */
export class DocumentFile<Data> implements SyncAdapter<Data> {
  /** Set when `read` had to use the previous save. */
  recovery: Text | null = null
  private readonly previous: string

  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Data>,
  ) {
    this.previous = `${path}.previous`
  }

  /** Null when nothing was ever saved. Refuses, and touches nothing, when there is no save that it can read. */
  read(): Data | null {
    const current = readJson(this.path, this.schema)
    if (current.status === 'read') return current.data
    if (current.status === 'newer' || current.status === 'unreadable') refuse(current.reason)
    const previous = readJson(this.previous, this.schema)
    if (previous.status !== 'read')
      return current.status === 'missing' && previous.status === 'missing' ? null : refuse(current.reason)
    this.recovery = messages.recovered(current.status === 'damaged' ? this.setAside() : null)
    return previous.data
  }

  /** Moves the file out of the way of the next write, and gives its new name. */
  setAside(): string {
    const aside = `${this.path}.damaged-${Date.now()}`
    try {
      renameSync(this.path, aside)
    } catch (error) {
      refuse(messages.cannotRead(causeOf(error)))
    }
    return basename(aside)
  }

  write(data: Data): void {
    writeDurably(this.path, toJson(data), this.previous)
  }
}
