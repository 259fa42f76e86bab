import type { SyncAdapter } from 'lowdb'
import type { z } from 'zod'
import { refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { writeDurably } from './durable'
import type { Findings } from './findings'
import { readJson, sealed, toJson } from './json'

/** A lowdb adapter that syncs what it writes, checks what it reads, and falls back on the previous save. */
export class DocumentFile<Data> implements SyncAdapter<Data> {
  /** What `read` found wrong with the file itself, and with the save before it. */
  readonly troubles: Record<'current' | 'previous', Localised | null> = { current: null, previous: null }
  private readonly previous: string

  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Data>,
    private readonly findings: Findings,
    /** A further path at which each save is written. */
    private readonly twinOf?: (data: Data) => string,
  ) {
    this.previous = `${path}.previous`
  }

  /** Changes nothing. Null when neither save is good. Refuses one that is newer, or that the system will not give. */
  read(): Data | null {
    const current = readJson(this.path, this.schema)
    if (current.status === 'read' && !this.findings.mending) return current.data
    if (current.status === 'newer' || current.status === 'unreadable') refuse(current.reason)
    if (current.status !== 'read') this.troubles.current = this.findings.unusable(this.path, current)
    // The next save replaces the previous one, so that is looked at even when it is not needed.
    const previous = readJson(this.previous, this.schema)
    if (previous.status === 'newer' || (previous.status === 'unreadable' && this.troubles.current))
      refuse(previous.reason)
    if (previous.status === 'damaged') this.troubles.previous = this.findings.unusable(this.previous, previous)
    return current.status === 'read' ? current.data : previous.status === 'read' ? previous.data : null
  }

  write(data: Data): void {
    this.findings.asides.move()
    const text = sealed(toJson(data))
    writeDurably(this.path, text, this.previous)
    if (this.twinOf) writeDurably(this.twinOf(data), text)
  }
}
