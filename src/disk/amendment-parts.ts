import { createHash } from 'node:crypto'
import type { Entry } from '../campaign/campaign'
import { withChanges } from '../campaign/changes'
import type { State } from '../campaign/state'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import type { Findings } from './findings'
import { FORMAT, toJson } from './json'
import type { KeptFiles } from './kept-files'
import { amendmentPartSchema, type CampaignDocument } from './schemas/files'

export const AMENDMENTS = 'amendments'

/** In characters: some 250 reveals. */
const PART_SIZE = 8000

type Amendments = State['amendments']

export const amendmentsName = (digest: string): string => `${AMENDMENTS}/${digest}.json`

function withAmendments(document: CampaignDocument, amendments: Amendments, parts?: string[]): CampaignDocument {
  const { campaign } = document
  const state = { ...campaign.state, amendments }
  return { ...document, campaign: { ...campaign, state }, shelves: parts }
}

/** An empty amendment stands for one that was taken back. */
function lay(over: Amendments, newer: Amendments): Amendments {
  for (const [entry, amendment] of newer)
    if (Object.keys(amendment).length === 0) over.delete(entry)
    else over.set(entry, amendment)
  return over
}

/** The amendments that a log leads to. Refuses if any of it is missing. */
function amendmentsIn(entry: (id: number) => Entry, logLength: number): Amendments {
  let state = { amendments: new Map() as Amendments }
  for (let id = 1; id <= logLength; id++) {
    const found = entry(id)
    if (found.kind === 'copy') continue
    const command = found.kind === 'command' ? found : entry(found.of)
    if (command.kind !== 'command' || command.lost) return refuse(messages.logNotWhole)
    const changes = command.changes.filter(({ path }) => path[0] === 'amendments')
    state = withChanges(state, changes, found.kind === 'undo' ? 'before' : 'after')
  }
  return state.amendments
}

/**
 * Strikes, rewrites and reveals are part of the state, but grow with the log. So they leave the document a part at a
 * time, as the log does, and a stored document holds only what differs from those parts.
 */
export class AmendmentParts {
  private digests: string[] = []
  private missed: string[] = []
  private inParts: Amendments = new Map()
  private last: { all: Amendments; loose: Amendments } | null = null

  constructor(
    private readonly files: KeptFiles,
    private readonly findings: Findings,
  ) {}

  /** A stored document with all of its amendments. */
  whole(stored: CampaignDocument): CampaignDocument {
    if (!stored.shelves) return stored
    const inParts: Amendments = new Map()
    const missed: string[] = []
    for (const digest of stored.shelves) {
      const found = this.files.find(amendmentsName(digest), amendmentPartSchema)
      if (found.status === 'newer' || found.status === 'unreadable') refuse(found.reason)
      if (found.status === 'read') lay(inParts, found.data.amendments)
      else {
        missed.push(digest)
        this.findings.noteAwaited(found.reason, messages.amendmentsLost)
      }
    }
    this.digests = stored.shelves
    this.inParts = inParts
    this.missed = missed
    return withAmendments(stored, lay(new Map(this.inParts), stored.campaign.state.amendments))
  }

  /** A document with all of its amendments, worked out from its log. No part is waited for after that. */
  restored(document: CampaignDocument, entry: (id: number) => Entry): CampaignDocument {
    const all = amendmentsIn(entry, document.campaign.logLength)
    this.digests = []
    this.missed = []
    this.inParts = new Map()
    this.last = null
    return withAmendments(document, all)
  }

  get isWhole(): boolean {
    return this.missed.length === 0
  }

  /** Whether a cloud drive has brought a part since it was missed. */
  get hasLate(): boolean {
    return this.missed.some((digest) => this.files.has(amendmentsName(digest)))
  }

  /** What is to be stored for a document. It may add a part to the files that are waiting to be written. */
  slim(document: CampaignDocument): CampaignDocument {
    const all = document.campaign.state.amendments
    if (this.last?.all !== all) this.last = { all, loose: this.loosen(all) }
    return this.digests.length === 0 ? document : withAmendments(document, this.last.loose, this.digests)
  }

  private loosen(all: Amendments): Amendments {
    const loose: Amendments = new Map()
    for (const [entry, amendment] of all) if (this.inParts.get(entry) !== amendment) loose.set(entry, amendment)
    for (const entry of this.inParts.keys()) if (!all.has(entry)) loose.set(entry, {})
    const text = toJson(loose)
    if (text.length <= PART_SIZE) return loose
    const digest = createHash('sha256').update(text).digest('hex').slice(0, 16)
    if (!this.files.has(amendmentsName(digest)))
      this.files.write(amendmentsName(digest), { format: FORMAT, amendments: loose })
    this.digests = [...this.digests, digest]
    this.inParts = all
    return new Map()
  }
}
