import { LowSync } from 'lowdb'
import { createHash, randomUUID } from 'node:crypto'
import { cpSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { z } from 'zod'
import { newCampaign, type Campaign, type Entry, type Step } from '../campaign/campaign'
import { loadRuleset, type RuleFile } from '../dsl/load'
import { formatProblem, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import { diskMessages as messages } from '../messages/disk'
import { attempt, refuse, refused, type Outcome } from '../messages/outcome'
import { inEachLanguage, type Text } from '../messages/text'
import { DocumentFile } from './document-file'
import { writeDurably } from './durable'
import { causeOf } from './failure'
import { FORMAT, readJson, toJson } from './json'
import type { RulesetOnDisk } from './rulesets'
import { documentSchema, partSchema, rulesSchema, type CampaignDocument } from './schemas'

export const DOCUMENT = 'campaign.json'

/** The document is rewritten on every save, so the log leaves it in parts of about this many characters. */
const PART_SIZE = 64_000
const CACHED_PARTS = 8

const digestOf = (files: RuleFile[]): string => createHash('sha256').update(toJson(files)).digest('hex').slice(0, 16)

function mustRead<Data>(path: string, schema: z.ZodType<Data>): Data {
  const read = readJson(path, schema)
  return read.status === 'read' ? read.data : refuse(read.reason)
}

function unplayable(problems: Problem[]): never {
  const first = problems.find(({ severity }) => severity === 'error')!
  return refuse(inEachLanguage((language) => messages.brokenRuleset(formatProblem(first, language))[language]))
}

/** One campaign's folder: a lowdb document with the state and the log's tail, the log's closed parts, and its rule text. */
export class CampaignStore {
  /** Why the last save failed, until one succeeds. */
  unsaved: Text | null = null
  private tailSize: number
  private readonly cachedParts = new Map<number, Entry[]>()

  private constructor(
    readonly id: string,
    private readonly folder: string,
    private readonly db: LowSync<CampaignDocument>,
    readonly ruleset: Ruleset,
    /** What the GM should know about how it was opened. */
    readonly notice: Text | null,
  ) {
    this.tailSize = toJson(db.data.tail).length
  }

  static create(
    parent: string,
    name: string,
    { id: rulesetId, files, ruleset, problems }: RulesetOnDisk,
  ): Outcome<CampaignStore> {
    return attempt(() => {
      if (!ruleset) unplayable(problems)
      const id = randomUUID()
      const folder = join(parent, id)
      const campaign = newCampaign(name, digestOf(files))
      const document: CampaignDocument = {
        format: FORMAT,
        game: ruleset.title,
        savedAt: new Date().toISOString(),
        campaign,
        parts: [],
        tail: [],
      }
      const db = new LowSync(new DocumentFile(join(folder, DOCUMENT), documentSchema), document)
      try {
        writeDurably(
          join(folder, 'rules', `${campaign.state.rules}.json`),
          toJson({ format: FORMAT, ruleset: rulesetId, files }),
        )
        db.write()
      } catch (error) {
        refuse(messages.cannotWrite(causeOf(error)))
      }
      return new CampaignStore(id, folder, db, ruleset, null)
    })
  }

  static open(parent: string, id: string): Outcome<CampaignStore> {
    const folder = join(parent, id)
    const opened = attempt(() => {
      const file = new DocumentFile(join(folder, DOCUMENT), documentSchema)
      const document = file.read() ?? refuse(messages.missing(DOCUMENT))
      const { ruleset, problems } = loadRuleset(
        mustRead(join(folder, 'rules', `${document.campaign.state.rules}.json`), rulesSchema).files,
      )
      const store = new CampaignStore(
        id,
        folder,
        new LowSync(file, document),
        ruleset ?? unplayable(problems),
        file.recovery,
      )
      if (file.recovery) store.save()
      return store
    })
    return opened.ok ? opened : refused(messages.untouched(opened.reason, folder))
  }

  /** The copy has the whole log, and undoes as the original does. It is listed only once it is complete. */
  copy(name: string): void {
    const folder = join(dirname(this.folder), randomUUID())
    try {
      cpSync(this.folder, folder, { recursive: true, filter: (path) => !basename(path).startsWith(DOCUMENT) })
      writeDurably(
        join(folder, DOCUMENT),
        toJson({ ...this.db.data, savedAt: new Date().toISOString(), campaign: { ...this.campaign, name } }),
      )
    } catch (error) {
      rmSync(folder, { recursive: true, force: true })
      refuse(messages.cannotWrite(causeOf(error)))
    }
  }

  get campaign(): Campaign {
    return this.db.data.campaign
  }

  private partPath(last: number): string {
    return join(this.folder, 'log', `${`${last}`.padStart(8, '0')}.json`)
  }

  /** Refuses if the entry's part cannot be read. */
  entry = (id: number): Entry => {
    const { parts, tail } = this.db.data
    const closed = parts.at(-1) ?? 0
    if (id > closed) return tail[id - closed - 1]!
    const last = parts[parts.findLastIndex((end) => end < id) + 1]!
    const entries = this.cachedParts.get(last) ?? mustRead(this.partPath(last), partSchema).entries
    if (!this.cachedParts.has(last) && this.cachedParts.size === CACHED_PARTS) this.cachedParts.clear()
    this.cachedParts.set(last, entries)
    return entries[entries.length - 1 - (last - id)] ?? refuse(messages.damaged(this.partPath(last)))
  }

  /** Play goes on even if the disk fails: `unsaved` then says why, and the next save catches up. */
  record({ campaign, entry }: Step): void {
    this.db.data.campaign = campaign
    if (entry) {
      this.db.data.tail.push(entry)
      this.tailSize += toJson(entry).length
    }
    this.save()
  }

  save(): void {
    const { data } = this.db
    try {
      if (this.tailSize > PART_SIZE) {
        // The part is on the disk before any document names it.
        writeDurably(this.partPath(data.campaign.logLength), toJson({ format: FORMAT, entries: data.tail }))
        data.parts.push(data.campaign.logLength)
        data.tail = []
        this.tailSize = 0
      }
      data.savedAt = new Date().toISOString()
      this.db.write()
      this.unsaved = null
    } catch (error) {
      this.unsaved = messages.cannotWrite(causeOf(error))
    }
  }
}
