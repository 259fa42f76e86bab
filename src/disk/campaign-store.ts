import { randomBytes } from 'node:crypto'
import { LowSync } from 'lowdb'
import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { newCampaign, type Applied } from '../campaign/campaign'
import { diskMessages as messages } from '../messages/disk'
import { attempt, explained, Refusal, refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { addCampaign, addCopy } from './adopt'
import { backUp } from './backups'
import { compiledOnce } from './compiled-rules'
import { isTemporary } from './durable'
import { causeOf, ifPossible } from './failure'
import { Findings } from './findings'
import { fileNamesIn } from './folder'
import { fullPart, LOG } from './log-parts'
import { NOTEBOOK } from './notebook-files'
import { OtherSaves } from './other-saves'
import { lastGoodDocument } from './recovery'
import { campaignFrom } from './restore'
import { copyOf, RuleCopies, RULES, rulesetOf, unplayable } from './rule-copies'
import { DOCUMENT, PREVIOUS, twinName } from './save-files'
import { documentFileIn, readCampaign, readSince, SavedCampaign } from './saved-campaign'
import type { CampaignDocument } from './schemas/files'
import { advanced, settledWith, sharedParts } from './sittings'
import { STATE_PARTS } from './state-parts'

const BACKUP_EVERY_MS = 10 * 60_000
/** A campaign from before there were spares gets them a few at a time, so that no command waits for them all. */
const SPARES_AT_ONCE = 8

/** The campaign that is being played: a lowdb document with the state and the log's tail, beside files that never change. */
export class CampaignStore extends SavedCampaign {
  /** Why the last save failed, until one succeeds. */
  unsaved: Localised | null = null
  private readonly db: LowSync<CampaignDocument>
  /** The last entry that is known to be on the disk. */
  private confirmed: number
  private backedUpAt = -Infinity

  /** It is this opening's alone, so no other laptop writes a file with it in its name. */
  private readonly sitting = randomBytes(5).toString('hex')
  private readonly others: OtherSaves

  /** `chosen` is another save in the folder, to play on from in place of its document. */
  private constructor(folder: string, chosen?: CampaignDocument) {
    const findings = new Findings(true)
    const file = documentFileIn(folder, findings)
    super(folder, chosen ?? lastGoodDocument(folder, file, findings), findings)
    this.others = new OtherSaves(folder, this.document)
    this.db = new LowSync(file, this.document)
    this.confirmed = this.campaign.logLength
    const { rules: digest } = this.campaign.state
    this.rules.ruleset(digest, (copy) => compiledOnce(digest, () => rulesetOf(copy)))
    // Nothing can refuse the campaign from here on, so its files may be changed.

    for (const stray of this.parts.strays) this.files.disown(stray)
    ifPossible(() => this.sweep())
    if (chosen || file.troubles.current) this.save()
    else this.mend()
  }

  static create(parent: string, name: string, onDisk: Parameters<typeof copyOf>[0]): CampaignStore {
    const { title } = onDisk.ruleset ?? unplayable(onDisk.problems)
    const id = addCampaign(parent, (files) => {
      const digest = new RuleCopies(files).add(copyOf(onDisk))
      return { game: title, campaign: newCampaign(name, digest), parts: [], tail: [] }
    })
    return CampaignStore.open(parent, id)
  }

  static open(parent: string, id: string): CampaignStore {
    const folder = join(parent, id)
    const explain = (why: Localised): Localised => {
      // Nothing was set aside after all, so a reader that never would is the first to refuse, in its own words.
      readCampaign(parent, id)
      return messages.untouched(why, folder)
    }
    return explained(explain, () => new CampaignStore(folder))
  }

  /** Removes what a kill left half written. No document ever named it. */
  private sweep(): void {
    for (const name of fileNamesIn(this.folder).filter(isTemporary)) rmSync(join(this.folder, name))
  }

  /** Sets aside and puts back what reading has found damaged, and notices files that have come from elsewhere. */
  mend(): void {
    if (this.unsaved) return
    ifPossible(() => {
      this.files.flush()
      this.others.look(this.document)
      attempt(() => this.takeLateFiles())
    })
  }

  /** A cloud drive may bring a save before the files that it names. */
  private takeLateFiles(): void {
    if (!this.parts.takeLate() && !this.stateParts.hasLate) return
    this.readAfresh()
    if (!this.stateParts.isWhole) this.document = this.stateParts.whole(this.stateParts.slim(this.document))
  }

  private readAfresh(): void {
    this.findings.withdrawAwaited()
    this.parts.forgetLosses()
    this.entry = this.newReader()
  }

  /** For a part of the state that will never come. Reads the whole log, and refuses if it has a gap. */
  restoreState(): void {
    if (this.stateParts.isWhole) return
    this.document = this.stateParts.restored(this.document, this.entry)
    this.readAfresh()
    this.save()
  }

  /** Another save of this campaign, with play that this one lacks, that the GM has yet to choose about. */
  get rival(): CampaignDocument | null {
    return this.others.rivalsOf(this.document)[0] ?? null
  }

  /** Plays on in this history. The other stays in the folder, and is not offered again unless it is played on. */
  prevailOver(rival: CampaignDocument): void {
    this.keepWhole(rival)
    this.document = { ...this.document, settled: settledWith(this.document, rival) }
    this.save()
  }

  /** Gives the store that plays on from the other save. This one's stays in the folder, and must not be used again. */
  giveWayTo(rival: CampaignDocument): CampaignStore {
    this.requireArrived(rival)
    this.keepWhole(this.toStore())
    return new CampaignStore(this.folder, { ...rival, settled: settledWith(rival, this.document) })
  }

  /** Makes a campaign of its own of the other save. */
  copyOut(rival: CampaignDocument, name: string): void {
    this.requireArrived(rival)
    campaignFrom(this.folder, rival, name)
  }

  private keepWhole(save: CampaignDocument): void {
    try {
      this.files.flush()
      this.others.keep(save)
    } catch (error) {
      refuse(messages.cannotWrite(causeOf(error)))
    }
  }

  /** Whether all that one of two saves does not share with the other is here. A cloud drive brings files in any order. */
  hasArrived(save: CampaignDocument, other: CampaignDocument): boolean {
    return attempt(() => readSince(this.folder, save, sharedParts(other, save))).ok
  }

  private requireArrived(rival: CampaignDocument): void {
    if (!this.hasArrived(rival, this.document)) refuse(messages.notArrived)
  }

  /** The notices that have stopped being true since this was last asked, as their files have come. */
  takeWithdrawn(): Localised[] {
    return this.findings.takeWithdrawn()
  }

  /** What has been found damaged or missing since this was last asked. It is left for `mend` or the next save. */
  takeNotice(): Localised | null {
    return this.findings.takeNew()
  }

  /** The copy has the whole log, and undoes as the original does. */
  copy(name: string): void {
    const stored = this.toStore()
    addCopy(this.files, this.parts.names, { ...stored, campaign: { ...stored.campaign, name } })
  }

  /** With nothing in it that grows with the log. */
  private toStore(): CampaignDocument {
    const { closed } = this.parts
    return this.stateParts.slim({ ...this.document, parts: closed > 0 ? [closed] : [] })
  }

  /** Play goes on even if the disk fails: `unsaved` then says why, and the next save catches up. */
  record({ campaign, entry }: Applied): void {
    const { title } = this.rules.ruleset(campaign.state.rules)
    if (Math.abs(Date.now() - this.backedUpAt) > BACKUP_EVERY_MS) this.backUp()
    const { tail } = this.document
    this.document = { ...this.document, game: title, campaign, tail: entry ? [...tail, entry] : tail }
    this.save()
  }

  /** Of the campaign as it was last saved. */
  backUp(): void {
    if (this.unsaved) return
    ifPossible(() => {
      this.requireFolder()
      const stored = this.toStore()
      this.files.flush()
      backUp(this.folder, stored)
      this.backedUpAt = Date.now()
      for (const inside of [RULES, STATE_PARTS, NOTEBOOK, LOG]) this.files.addSpares(inside, SPARES_AT_ONCE)
    })
  }

  /** A folder that has gone is on a drive that was pulled out, or was moved. A new one in its place would have no log. */
  private requireFolder(): void {
    statSync(this.folder)
  }

  /** Only entries that a document has already held, so that a kill never leaves a part that its document contradicts. */
  private closeFullParts(): void {
    for (;;) {
      const { tail } = this.document
      const count = fullPart(tail)
      if (count === 0 || tail[count - 1]!.id > this.confirmed) return
      const { id: last } = tail[count - 1]!
      const sittings = advanced(this.document, this.sitting, 0, last)
      this.document = { ...this.document, sittings, parts: [last], tail: tail.slice(count) }
      this.parts.close(tail.slice(0, count), this.document)
    }
  }

  save(): void {
    try {
      this.requireFolder()
      this.document = { ...this.document, sittings: advanced(this.document, this.sitting, 1, this.parts.closed) }
      this.closeFullParts()
      this.rules.secure(this.campaign.state.rules)
      const savedAt = new Date().toISOString()
      this.db.data = { ...this.toStore(), savedAt }
      // Every other file is on the disk before a document names it.
      this.files.flush()
      this.others.clearTheWay(this.document, this.findings)
      this.db.write()
      this.document = { ...this.document, savedAt }
      this.others.recall([DOCUMENT, PREVIOUS, twinName(this.document)])
      this.others.sweep(this.document)
      this.confirmed = this.campaign.logLength
      if (this.unsaved) this.parts.forgetLosses()
      this.unsaved = null
    } catch (error) {
      this.unsaved = error instanceof Refusal ? error.reason : messages.cannotWrite(causeOf(error))
    }
  }
}
