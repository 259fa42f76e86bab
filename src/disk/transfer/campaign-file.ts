import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { Campaign, Entry } from '../../campaign/campaign'
import { pictureSchema } from '../../campaign/command'
import { LogCheck } from '../../campaign/log-check'
import { requireName } from '../../engine/characters'
import { notebookMessages } from '../../messages/notebook'
import { attempt, refuse } from '../../messages/outcome'
import { transferMessages as messages } from '../../messages/transfer'
import { boardView } from '../../views/gm/board'
import { adoptCampaign } from '../adopt'
import { archiveOf } from '../archive'
import { fitsShape } from '../change-shapes'
import { toJson } from '../json'
import { migrated } from '../migrations/migrate'
import { digestOfRevision, NotebookFiles, revisionSchema } from '../notebook-files'
import { Pictures } from '../pictures'
import { hashOfRules, RuleCopies, type RuleCopy } from '../rule-copies'
import { SavedCampaign } from '../saved-campaign'
import { campaignSchema, entrySchema, stateSchema } from '../schemas/campaign'
import { textSchema } from '../schemas/world'
import { envelope, givenRulesSchema, jsonIn, openEnvelope, requirePart, writeOut } from './envelope'
import { isPacked, packLines, unpackLines } from './packed-lines'

/*
 * A campaign's file is gzipped JSON, one value a line: a head with the state, then each copy of the rules, each
 * revision of the notebook, each picture in base 64, and each entry of the log. Nothing in it names a path.
 */

export const CAMPAIGN_EXTENSION = 'shirma-campaign'

const headSchema = z.object({
  game: textSchema,
  rules: z.array(z.string()),
  revisions: z.array(z.string()).default([]),
  pictures: z.array(pictureSchema).default([]),
  campaign: campaignSchema,
})

/** Told how many entries are done, of how many. */
export type OnProgress = (done: number, total: number) => void

const REPORT_EVERY = 2000

function* linesOf(saved: SavedCampaign, report?: OnProgress): Generator<string> {
  const { game, campaign } = saved
  // An old rule text that is lost costs only the undo that would return to it, and must not keep the game from moving.
  const readable = saved.rules.digests().filter((digest) => attempt(() => saved.rules.read(digest)).ok)
  const rules = [...new Set([campaign.state.rules, ...readable])]
  const revisions = [...new Set([...campaign.state.notebook.values(), ...saved.notebook.digests()])].filter(
    (digest) => attempt(() => saved.notebook.read(digest)).ok,
  )
  const pictures = saved.pictures.files().filter((file) => saved.pictures.read(file))
  yield toJson({ ...envelope('campaign'), game, rules, revisions, pictures, campaign })
  for (const digest of rules) yield toJson(saved.rules.read(digest))
  for (const digest of revisions) yield toJson(saved.notebook.read(digest))
  for (const file of pictures) yield toJson(saved.pictures.read(file)!.toString('base64'))
  for (let id = 1; id <= campaign.logLength; id++) {
    if (id % REPORT_EVERY === 0) report?.(id, campaign.logLength)
    yield toJson(saved.entry(id))
  }
}

/** Refuses with the cause, and leaves whatever was at `path`, if it cannot write all of it. */
export const writeCampaignFile = (path: string, saved: SavedCampaign, report?: OnProgress): void =>
  writeOut(path, 'campaign', packLines(linesOf(saved, report)))

function hasSoundChanges(entry: Entry): boolean {
  if (entry.kind !== 'command') return true
  const ofSecrets = [...(entry.retellings?.values() ?? [])]
    .flatMap(({ before, after }) => [...before, ...after])
    .map((change) => ({ ...change, path: ['secrets', ...change.path] }))
  const ofPlay = [...(entry.retellings?.values() ?? [])].flatMap(({ mended }) =>
    mended ? [...mended.before, ...mended.after] : [],
  )
  return [...entry.changes, ...ofSecrets, ...ofPlay].every((change) => fitsShape(stateSchema, change))
}

async function* entriesIn(
  file: string,
  lines: AsyncIterable<string>,
  campaign: Campaign,
  format: number,
  report?: OnProgress,
): AsyncGenerator<Entry> {
  const check = new LogCheck()
  for await (const line of lines) {
    const part = messages.entry(check.length + 1)
    const entry = requirePart(file, part, entrySchema, migrated('entry', format, jsonIn(file, line)))
    if (!check.takes(entry) || !hasSoundChanges(entry)) refuse(messages.badPart(file, part))
    if (entry.id % REPORT_EVERY === 0) report?.(entry.id, campaign.logLength)
    yield entry
  }
  if (check.length !== campaign.logLength) refuse(messages.damaged(file))
  if (!check.endsIn(campaign)) refuse(messages.badPart(file, messages.state))
}

/** A state can be of the right shape and still make no sense under its rules. */
function canBeShown(folder: string): boolean {
  try {
    const saved = SavedCampaign.read(folder)
    boardView(archiveOf(saved, 'en'), saved.campaign, { count: 1, search: '', only: 'all' })
    return true
  } catch {
    return false
  }
}

/** Makes a new campaign of the file, and gives its id. If any part is refused, nothing is left of it. */
export async function importCampaign(
  parent: string,
  file: string,
  bytes: Uint8Array,
  report?: OnProgress,
): Promise<string> {
  if (!isPacked(bytes)) refuse(bytes.length < 2 ? messages.damaged(file) : messages.notOurs(file))
  const lines = unpackLines(file, bytes)
  const next = async (): Promise<string> => (await lines.next()).value ?? refuse(messages.damaged(file))
  try {
    const head = openEnvelope(file, await next(), 'campaign')
    const stored = head.format + 1
    const { game, rules, revisions, pictures, campaign } = requirePart(file, messages.state, headSchema, {
      ...head,
      campaign: migrated('campaign', stored, head.campaign),
    })
    requireName(campaign.name)
    const copies = new Map<string, RuleCopy>()
    for (const digest of rules) {
      const intact = givenRulesSchema.refine((copy) => hashOfRules(copy) === digest)
      copies.set(digest, requirePart(file, messages.rules, intact, jsonIn(file, await next())))
    }
    if (!copies.has(campaign.state.rules)) refuse(messages.badPart(file, messages.rules))
    const id = await adoptCampaign(parent, {
      game,
      campaign,
      entries: entriesIn(file, lines, campaign, stored, report),
      writeFiles: async (files) => {
        const kept = new RuleCopies(files)
        for (const copy of copies.values()) kept.add(copy)
        kept.ruleset(campaign.state.rules) // refuses rules that cannot be played
        const [notebook, album] = [new NotebookFiles(files), new Pictures(files.folder)]
        for (const digest of revisions) {
          const intact = revisionSchema.refine((revision) => digestOfRevision(revision) === digest)
          notebook.add(requirePart(file, notebookMessages.notebook, intact, jsonIn(file, await next())))
        }
        for (const picture of pictures) {
          const bytes = Buffer.from(
            requirePart(file, notebookMessages.pictures, z.string(), jsonIn(file, await next())),
            'base64',
          )
          if (album.add(picture, bytes) !== picture) refuse(messages.badPart(file, notebookMessages.pictures))
        }
      },
    })
    if (canBeShown(join(parent, id))) return id
    rmSync(join(parent, id), { recursive: true })
    return refuse(messages.badPart(file, messages.state))
  } finally {
    await lines.return()
  }
}
