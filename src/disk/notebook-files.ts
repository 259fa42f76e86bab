import { LRUCache } from 'lru-cache'
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { pictureSchema, type CommandOf } from '../campaign/command'
import type { State } from '../campaign/state'
import { notebookMessages as messages } from '../messages/notebook'
import { attempt } from '../messages/outcome'
import type { Localised } from '../messages/text'
import type { Revising } from '../notebook/edits'
import { EMPTY, requireRoom, revised, type Notebook, type Revision } from '../notebook/notebook'
import { FORMAT, formatSchema, toJson } from './json'
import type { KeptFiles } from './kept-files'

export const NOTEBOOK = 'notebook'

/** After so many, the notebook is written whole, so that opening it never takes more files. */
const MOST_REVISIONS = 200

export const revisionSchema = z.object({
  pages: z.map(z.string(), z.object({ text: z.string() }).nullable()),
  pictures: z.map(z.string(), pictureSchema.nullable()),
})

const fileSchema = revisionSchema.extend({ format: formatSchema })

const nameOf = (digest: string): string => `${NOTEBOOK}/${digest}.json`

export const digestOfRevision = ({ pages, pictures }: Revision): string =>
  createHash('sha256').update(toJson({ pages, pictures })).digest('hex').slice(0, 16)

export interface ReadNotebook extends Notebook {
  /** Why some of its revisions are left out. */
  trouble: Localised | null
}

/** The revisions of a campaign's notebook. Each is written once, and none is read until the notebook is looked at. */
export class NotebookFiles {
  private readonly revisions = new LRUCache<string, Revision>({ max: 2 * MOST_REVISIONS })
  private last: { of: State['notebook']; notebook: ReadNotebook } | null = null

  constructor(private readonly files: KeptFiles) {}

  /** Refuses if it is not there. */
  read(digest: string): Revision {
    if (!this.revisions.has(digest)) {
      const { pages, pictures } = this.files.read(nameOf(digest), fileSchema)
      this.revisions.set(digest, { pages, pictures })
    }
    return this.revisions.get(digest)!
  }

  /** A revision that a cloud drive has yet to bring is looked for again each time. */
  of({ notebook: digests }: State): ReadNotebook {
    if (this.last?.of === digests && !this.last.notebook.trouble) return this.last.notebook
    const found = Array.from({ length: digests.size }, (_, place) =>
      attempt(() => this.read(digests.get(`${place + 1}`) ?? '')),
    )
    const [cause] = found.flatMap((one) => (one.ok ? [] : one.reason))
    const notebook = revised(
      EMPTY,
      found.flatMap((one) => (one.ok ? one.value : [])),
    )
    this.last = { of: digests, notebook: { ...notebook, trouble: cause ? messages.incomplete(cause) : null } }
    return this.last.notebook
  }

  /** It reaches the disk before any document that names it. */
  add(revision: Revision): string {
    const digest = digestOfRevision(revision)
    if (!this.files.has(nameOf(digest))) this.files.write(nameOf(digest), { format: FORMAT, ...revision })
    this.revisions.set(digest, revision)
    return digest
  }

  /** Stores a revision, and gives the command that makes it the notebook's. */
  commandFor(state: State, { revision, summary }: Revising): CommandOf<'revise'> {
    const before = this.of(state)
    const after = revised(before, [revision])
    requireRoom(after)
    const whole = state.notebook.size >= MOST_REVISIONS && !before.trouble
    const stored = whole ? { pages: new Map(after.pages), pictures: new Map(after.pictures) } : revision
    return { kind: 'revise', revision: this.add(stored), whole, summary }
  }

  digests(): string[] {
    return this.files.names(NOTEBOOK).flatMap((name) => /\/([0-9a-f]{16})\.json$/.exec(name)?.[1] ?? [])
  }
}
