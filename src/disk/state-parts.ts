import { createHash } from 'node:crypto'
import type { Entry } from '../campaign/campaign'
import { withChanges } from '../campaign/changes'
import type { State } from '../campaign/state'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Findings } from './findings'
import { FORMAT, toJson } from './json'
import type { KeptFiles } from './kept-files'
import { statePartSchema, type CampaignDocument } from './schemas/files'

export const STATE_PARTS = 'state'

/** In characters: some 250 reveals. */
const PART_SIZE = 8000

/** What of the state may grow large, though a command seldom changes it. */
type Bulk = Pick<State, 'amendments' | 'bestiary'>

const noBulk = (): Bulk => ({ amendments: new Map(), bestiary: new Map() })

export const statePartName = (digest: string): string => `${STATE_PARTS}/${digest}.json`

function withBulk(document: CampaignDocument, { amendments, bestiary }: Bulk, parts?: string[]): CampaignDocument {
  const { campaign } = document
  const state = { ...campaign.state, amendments, bestiary }
  return { ...document, campaign: { ...campaign, state }, stateParts: parts }
}

/** Null, or an empty value, stands for one that was taken back. */
function lay<Value extends object>(over: Map<string, Value>, newer: Map<string, Value | null>): Map<string, Value> {
  for (const [key, value] of newer)
    if (!value || Object.keys(value).length === 0) over.delete(key)
    else over.set(key, value)
  return over
}

const changed = <Value>(from: Map<string, Value>, to: Map<string, Value>): Map<string, Value> =>
  new Map([...to].filter(([key, value]) => from.get(key) !== value))

const removed = (from: Map<string, unknown>, to: Map<string, unknown>): string[] =>
  [...from.keys()].filter((key) => !to.has(key))

/** What a log leads to. Refuses if any of it is missing. */
function bulkIn(entry: (id: number) => Entry, logLength: number): Bulk {
  let bulk = noBulk()
  for (let id = 1; id <= logLength; id++) {
    const found = entry(id)
    if (found.kind === 'copy') continue
    const command = found.kind === 'command' ? found : entry(found.of)
    if (command.kind !== 'command' || command.lost) return refuse(messages.logNotWhole)
    const changes = command.changes.filter(({ path }) => path[0] === 'amendments' || path[0] === 'bestiary')
    bulk = withChanges(bulk, changes, found.kind === 'undo' ? 'before' : 'after')
  }
  return bulk
}

/**
 * Strikes, rewrites and reveals grow with the log, and a bestiary may hold thousands. So they leave the document a part
 * at a time, as the log does, and a stored document holds only what differs from those parts.
 */
export class StateParts {
  private digests: string[] = []
  private missed: string[] = []
  private inParts = noBulk()
  private last: { all: Bulk; loose: Bulk } | null = null

  constructor(
    private readonly files: KeptFiles,
    private readonly findings: Findings,
  ) {}

  /** A stored document with all that its parts hold. */
  whole(stored: CampaignDocument): CampaignDocument {
    if (!stored.stateParts) return stored
    const inParts = noBulk()
    const missed: string[] = []
    for (const digest of stored.stateParts) {
      const found = this.files.find(statePartName(digest), statePartSchema)
      if (found.status === 'newer' || found.status === 'unreadable') refuse(found.reason)
      if (found.status === 'read') {
        lay(inParts.amendments, found.data.amendments)
        lay(inParts.bestiary, found.data.bestiary)
      } else {
        missed.push(digest)
        this.findings.noteAwaited(found.reason, messages.statePartLost)
      }
    }
    this.digests = stored.stateParts
    this.inParts = inParts
    this.missed = missed
    const { amendments, bestiary } = stored.campaign.state
    return withBulk(stored, {
      amendments: lay(new Map(inParts.amendments), amendments),
      bestiary: lay(new Map(inParts.bestiary), bestiary),
    })
  }

  /** A whole document, worked out from its log. No part is waited for after that. */
  restored(document: CampaignDocument, entry: (id: number) => Entry): CampaignDocument {
    const all = bulkIn(entry, document.campaign.logLength)
    this.digests = []
    this.missed = []
    this.inParts = noBulk()
    this.last = null
    return withBulk(document, all)
  }

  get isWhole(): boolean {
    return this.missed.length === 0
  }

  /** Whether a cloud drive has brought a part since it was missed. */
  get hasLate(): boolean {
    return this.missed.some((digest) => this.files.has(statePartName(digest)))
  }

  /** What is to be stored for a document. It may add a part to the files that are waiting to be written. */
  slim(document: CampaignDocument): CampaignDocument {
    const { amendments, bestiary } = document.campaign.state
    if (this.last?.all.amendments !== amendments || this.last.all.bestiary !== bestiary)
      this.last = { all: { amendments, bestiary }, loose: this.loosen({ amendments, bestiary }) }
    return this.digests.length === 0 ? document : withBulk(document, this.last.loose, this.digests)
  }

  private loosen(all: Bulk): Bulk {
    const { inParts } = this
    const amendments = changed(inParts.amendments, all.amendments)
    for (const entry of removed(inParts.amendments, all.amendments)) amendments.set(entry, {})
    const loose = { amendments, bestiary: changed(inParts.bestiary, all.bestiary) }
    // A document has no way to say that an entry of the bestiary is gone, so that takes a part.
    const gone = removed(inParts.bestiary, all.bestiary).map((id) => [id, null] as const)
    const part = { amendments, bestiary: new Map([...loose.bestiary, ...gone]) }
    const text = toJson(part)
    if (gone.length === 0 && text.length <= PART_SIZE) return loose

    const digest = createHash('sha256').update(text).digest('hex').slice(0, 16)
    if (!this.files.has(statePartName(digest))) this.files.write(statePartName(digest), { format: FORMAT, ...part })
    this.digests = [...this.digests, digest]
    this.inParts = all
    return noBulk()
  }
}
