import { randomUUID } from 'node:crypto'
import { cpSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate as pause } from 'node:timers/promises'
import type { Campaign, Entry } from '../campaign/campaign'
import { diskMessages as messages } from '../messages/disk'
import { Refusal, refuse } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { renamePatiently, syncFolder } from './durable'
import { causeOf, codeOf, ifPossible } from './failure'
import { Findings } from './findings'
import { fileNamesIn } from './folder'
import { FORMAT } from './json'
import { BACKUPS, KeptFiles } from './kept-files'
import { fullPart, LOG, writePart } from './log-parts'
import { NOTEBOOK } from './notebook-files'
import { Pictures, PICTURES } from './pictures'
import { RULES } from './rule-copies'
import { saveNames } from './save-files'
import { documentFileIn } from './saved-campaign'
import type { CampaignDocument } from './schemas/files'
import { STATE_PARTS } from './state-parts'

const INCOMING = '.incoming-'
const OWN_INCOMING = `${INCOMING}${process.pid}-`

type Contents = Omit<CampaignDocument, 'format' | 'savedAt'>

/** A campaign that is being written. Its folder is hidden until it is complete. */
class Incoming {
  readonly files: KeptFiles
  private readonly id = randomUUID()
  private readonly findings = new Findings(true)

  constructor(private readonly parent: string) {
    this.files = new KeptFiles(join(parent, OWN_INCOMING + this.id), this.findings)
    // What an earlier run was killed in the middle of. Its source is still where it was.
    ifPossible(() => {
      for (const name of fileNamesIn(parent))
        if (name.startsWith(INCOMING) && !name.startsWith(OWN_INCOMING)) rmSync(join(parent, name), { recursive: true })
    })
  }

  /** Gives the campaign's id. */
  finish(contents: Contents): string {
    const { folder } = this.files
    this.files.flush()
    const savedAt = new Date().toISOString()
    documentFileIn(folder, this.findings).write({ ...contents, format: FORMAT, savedAt })
    renamePatiently(folder, join(this.parent, this.id))
    syncFolder(this.parent)
    return this.id
  }

  /** Leaves nothing behind, and gives the reason for the failure. */
  abandon(error: unknown): Localised {
    ifPossible(() => rmSync(this.files.folder, { recursive: true, force: true }))
    if (error instanceof Refusal) return error.reason
    if (codeOf(error) === null) throw error
    return messages.cannotWrite(causeOf(error))
  }
}

/** Gives the new campaign's id. */
export function addCampaign(parent: string, fill: (files: KeptFiles) => Contents): string {
  const incoming = new Incoming(parent)
  try {
    return incoming.finish(fill(incoming.files))
  } catch (error) {
    return refuse(incoming.abandon(error))
  }
}

/** A new campaign with this document, these parts of the log, and all else that the old one keeps except its backups. */
export const addCopy = (from: KeptFiles, parts: string[], document: CampaignDocument): string =>
  addCampaign(dirname(from.folder), (files) => {
    from.copyTo(files, [...from.names(RULES), ...from.names(STATE_PARTS), ...from.names(NOTEBOOK), ...parts])
    new Pictures(from.folder).copyTo(new Pictures(files.folder))
    const own = [RULES, LOG, STATE_PARTS, NOTEBOOK, PICTURES, BACKUPS, ...saveNames(from.folder)]
    for (const name of fileNamesIn(from.folder))
      if (!own.includes(name) && !name.startsWith('campaign.'))
        cpSync(join(from.folder, name), join(files.folder, name), { recursive: true })
    return document
  })

export interface WholeCampaign {
  game: Localised
  campaign: Campaign
  /** All of its log, from the first entry. It may refuse half way. */
  entries: Iterable<Entry> | AsyncIterable<Entry>
  /** Its rules, notebook and pictures. */
  writeFiles: (files: KeptFiles) => void | Promise<void>
}

/** Stores a campaign that came from elsewhere, and gives its id. Other work goes on between the parts of its log. */
export async function adoptCampaign(
  parent: string,
  { game, campaign, entries, writeFiles }: WholeCampaign,
): Promise<string> {
  const incoming = new Incoming(parent)
  try {
    await writeFiles(incoming.files)
    let closed = 0
    let tail: Entry[] = []
    for await (const entry of entries) {
      if (entry.id !== closed + tail.push(entry)) refuse(messages.brokenLog)
      if (fullPart(tail) === 0) continue
      writePart(incoming.files, tail)
      incoming.files.flush()
      closed = entry.id
      tail = []
      await pause()
    }
    if (closed + tail.length !== campaign.logLength) refuse(messages.brokenLog)
    return incoming.finish({ game, campaign, parts: closed > 0 ? [closed] : [], tail })
  } catch (error) {
    return refuse(incoming.abandon(error))
  }
}
