import { basename, join } from 'node:path'
import type { Campaign, Entry } from '../campaign/campaign'
import type { Ruleset } from '../dsl/ruleset'
import { diskMessages as messages } from '../messages/disk'
import { attempt, explained, refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { DocumentFile } from './document-file'
import { Findings } from './findings'
import { KeptFiles } from './kept-files'
import { LogParts } from './log-parts'
import { NotebookFiles } from './notebook-files'
import { Pictures } from './pictures'
import { lastGoodDocument } from './recovery'
import { RuleCopies } from './rule-copies'
import { DOCUMENT, twinName } from './save-files'
import { statePartSchema, documentSchema, type CampaignDocument } from './schemas/files'
import { StateParts, statePartName } from './state-parts'

export const documentFileIn = (folder: string, findings: Findings): DocumentFile<CampaignDocument> =>
  new DocumentFile(join(folder, DOCUMENT), documentSchema, findings, (save) => join(folder, twinName(save)))

/** A campaign at one moment, saved or not, in a form that can be posted to a worker. */
export interface CampaignSnapshot {
  folder: string
  document: CampaignDocument
  unwritten: Map<string, string>
}

/**
 * A campaign to be read. Nothing here writes or moves a file, and the parts of a log never change, so it stays true to
 * the moment at which it was opened while the app plays on.
 */
export class SavedCampaign {
  readonly id: string
  readonly files: KeptFiles
  readonly rules: RuleCopies
  readonly notebook: NotebookFiles
  readonly pictures: Pictures
  protected readonly parts: LogParts
  protected readonly stateParts: StateParts
  protected document: CampaignDocument

  protected constructor(
    readonly folder: string,
    stored: CampaignDocument,
    protected readonly findings: Findings,
    unwritten?: Map<string, string>,
  ) {
    this.id = basename(folder)
    this.files = new KeptFiles(folder, findings, unwritten)
    this.rules = new RuleCopies(this.files)
    this.notebook = new NotebookFiles(this.files)
    this.pictures = new Pictures(folder)
    this.parts = new LogParts(this.files, findings, stored)
    this.stateParts = new StateParts(this.files, findings)
    this.document = this.stateParts.whole(stored)
  }

  static from({ folder, document, unwritten }: CampaignSnapshot): SavedCampaign {
    return new SavedCampaign(folder, document, new Findings(false), unwritten)
  }

  static read(folder: string): SavedCampaign {
    const findings = new Findings(false)
    const saved = new SavedCampaign(
      folder,
      lastGoodDocument(folder, documentFileIn(folder, findings), findings),
      findings,
    )
    saved.rules.ruleset(saved.campaign.state.rules)
    return saved
  }

  get campaign(): Campaign {
    return this.document.campaign
  }

  get game(): Localised {
    return this.document.game
  }

  get savedAt(): string {
    return this.document.savedAt
  }

  get ruleset(): Ruleset {
    return this.rules.ruleset(this.campaign.state.rules)
  }

  /** What has been found damaged or missing so far. Old parts of the log are checked as they are read. */
  get notice(): Localised | null {
    return this.findings.all
  }

  /** Whether some of the entries that have been asked for are lost. */
  get hasGaps(): boolean {
    return this.parts.hasGaps
  }

  /** Why nothing may go to the players: without all of its amendments, the log would tell what was made secret. */
  get withheld(): Localised | null {
    return this.stateParts.isWhole ? null : messages.withheld
  }

  requireWholeState(): void {
    if (this.withheld) refuse(this.withheld)
  }

  /** Refuses if the entry's part is of a newer format, or the system will not give it. */
  entry = this.newReader()

  /** What is remembered of a log, as by a search, is kept by its reader. So a log that reads otherwise needs a new one. */
  protected newReader(): (id: number) => Entry {
    return (id) => {
      const { closed } = this.parts
      return id > closed ? this.document.tail[id - closed - 1]! : this.parts.entry(id)
    }
  }

  snapshot(): CampaignSnapshot {
    return { folder: this.folder, document: this.document, unwritten: new Map(this.files.unwritten) }
  }
}

/** Refuses unless a save's rules, notebook, amendments and its log after this entry are all there. */
export function readSince(folder: string, document: CampaignDocument, entry: number): void {
  const saved = SavedCampaign.from({ folder, document, unwritten: new Map() })
  saved.rules.read(saved.campaign.state.rules)
  for (const digest of saved.campaign.state.notebook.values()) saved.notebook.read(digest)
  for (const digest of document.stateParts ?? []) saved.files.read(statePartName(digest), statePartSchema)
  for (let id = entry + 1; id <= saved.campaign.logLength; id++) if ('lost' in saved.entry(id)) refuse(saved.notice!)
}

export function readCampaign(parent: string, id: string): SavedCampaign {
  const folder = join(parent, id)
  return explained(
    (why) => messages.untouched(why, folder),
    () => SavedCampaign.read(folder),
  )
}

export function readIfPossible(parent: string, id: string): SavedCampaign | null {
  const read = attempt(() => readCampaign(parent, id))
  return read.ok ? read.value : null
}
