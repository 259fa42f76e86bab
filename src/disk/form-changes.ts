import { join } from 'node:path'
import { z } from 'zod'
import { writeDurably } from './durable'
import { ifPossible } from './failure'
import { FORMAT, formatSchema, readJson, toJson } from './json'

const schema = z.object({ format: formatSchema, made: z.array(z.tuple([z.string(), z.string()])) })

/** Which rules a form made, and from which, by their digests. If this is lost, undo only leaves their text in place. */
export class FormChanges {
  private readonly path: string
  private readonly madeFrom: Map<string, string>

  constructor(campaignFolder: string) {
    this.path = join(campaignFolder, 'form-changes.json')
    const read = readJson(this.path, schema)
    this.madeFrom = new Map(read.status === 'read' ? read.data.made : [])
  }

  /** These rules, and those before them, as far back as forms alone lead. */
  lineOf(digest: string): string[] {
    const line = new Set([digest])
    for (const one of line) line.add(this.madeFrom.get(one) ?? one)
    return [...line]
  }

  add(digest: string, from: string): void {
    if (this.lineOf(from).includes(digest)) return
    this.madeFrom.set(digest, from)
    ifPossible(() => writeDurably(this.path, toJson({ format: FORMAT, made: [...this.madeFrom] })))
  }
}
