import { blocksView } from '../../views/gm/blocks'
import { importOfBlocks, isBlocks, readBlocks } from '../../import/blocks/reading'
import { z } from 'zod'
import { decode, ENCODINGS } from '../../disk/decode'
import { blankTable, campaignFor } from '../../disk/transfer/character-file'
import { importOfParty } from '../../import/characters'
import { importOfTable } from '../../import/tables/reading'
import { gridOf } from '../../import/tables/rows'
import { transferMessages as messages } from '../../messages/transfer'
import { arrivalViews, tableView } from '../../views/gm/imports'
import { askForFile, fileOrNone, givenFile, TAKEN_FILES } from '../files'
import { changing, nothing, request } from '../request'
import { exportCampaign, exportCharacters } from './exports'

const to = z.enum(['templates', 'cast', 'encounter'])
const place = z.int().min(0)

const table = z.strictObject({
  text: z.string(),
  choices: z.strictObject({
    separator: z
      .string()
      .regex(/^[^"\r\n]$/u)
      .nullable(),
    across: z.boolean().nullable(),
    headings: place.nullable(),
    columns: z.array(z.tuple([place, z.string()])),
    rows: z.array(z.tuple([place, z.boolean()])),
    edits: z.array(z.tuple([place, place, z.string()])),
    template: z.string().nullable(),
    side: z.string().nullable(),
    to,
  }),
})

const blocks = z.strictObject({ text: z.string(), side: z.string().nullable(), to })

/** Where a request opens one of the system's dialogs, null means that the GM thought better of it. */
export const transferRequests = {
  /** These two give the file's path. */
  exportCampaign: request(z.strictObject({ id: z.string().nullable() }), (app, { id }) => exportCampaign(app, id)),
  /** With no `ids`, all the GM's own templates. */
  exportCharacters: request(z.strictObject({ ids: z.array(z.string()).min(1).nullable() }), (app, { ids }) =>
    exportCharacters(app, ids ?? [...app.open.campaign.state.bestiary.keys()]),
  ),
  openFile: request(fileOrNone, async (app, { file }) => {
    const wanted = { title: messages.import, kind: messages.anyImport, extensions: TAKEN_FILES.imports }
    const given = file ?? (await askForFile(app, wanted))
    return given && app.importer.open(given)
  }),

  /** These three are about the characters' file that was opened last. */
  previewCharacters: request(z.strictObject({ to }), ({ openIfAny, importer: { characters }, language }, { to }) => {
    const { context, campaign } = openIfAny ?? blankTable(characters, language)
    return arrivalViews(context, campaign, characters, to)
  }),
  importCharacters: changing(z.strictObject({ to }), ({ open, importer }, { to }) =>
    open.apply(importOfParty(open.context, open.campaign, importer.characters, to)),
  ),
  startWithCharacters: changing(nothing, (app) =>
    app.openCampaign(campaignFor(app.folders.campaigns, app.importer.characters, app.language)),
  ),

  rereadTable: request(
    z.strictObject({ encoding: z.enum(ENCODINGS).nullable(), sheet: z.string().nullable() }),
    ({ importer }, chosen) => importer.readTable(chosen),
  ),
  isBlocks: request(z.strictObject({ given: z.union([z.string(), givenFile]) }), ({ open }, { given }) =>
    isBlocks(open.context.ruleset, typeof given === 'string' ? given : (decode(given.bytes)?.text ?? '')),
  ),
  previewBlocks: request(blocks, ({ open: { context, campaign } }, { text, ...choices }) =>
    blocksView(context, readBlocks(context, campaign, text, choices)),
  ),
  importBlocks: changing(blocks, ({ open }, { text, ...choices }) =>
    open.apply(importOfBlocks(open.context, open.campaign, text, choices)),
  ),
  previewTable: request(table, ({ open: { context, campaign } }, { text, choices }) =>
    tableView(context, campaign, gridOf(context.ruleset, text, choices), choices),
  ),
  importTable: changing(table, ({ open }, { text, choices }) =>
    open.apply(importOfTable(open.context, open.campaign, gridOf(open.context.ruleset, text, choices), choices)),
  ),
}
