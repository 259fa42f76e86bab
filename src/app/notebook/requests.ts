import { z } from 'zod'
import { audienceIn } from '../../campaign/campaign'
import { pictureSchema } from '../../campaign/command'
import { notebookMessages as messages } from '../../messages/notebook'
import { refuse } from '../../messages/outcome'
import { tablesFrom } from '../../notebook/dice-tables'
import { pageEditSchema, revisionFor } from '../../notebook/edits'
import { handoutOf } from '../../notebook/handout'
import { linksTo } from '../../notebook/links'
import { pageAt } from '../../notebook/notebook'
import { pageView } from '../../views/gm/page'
import { searchView } from '../../views/gm/search'
import type { App } from '../app'
import { givenFile } from '../files'
import { changing, nothing, request } from '../request'
import { addPicture, exportFolder, importFiles, importFolder, applyRevision } from './notebook'

const path = z.string()
const ofPicture = z.strictObject({ file: pictureSchema })

function isInPlayersSight(app: App, file: string): boolean {
  const { table } = app.playersScreen()
  return [table?.handout ?? [], ...(table?.log ?? [])]
    .flat()
    .some((line) => line.kind === 'note' && line.picture === file)
}

export const notebookRequests = {
  notebook: request(nothing, ({ open: { notebook }, language }) => ({
    pages: [...notebook.pages.keys()],
    pictures: [...notebook.pictures],
    trouble: notebook.trouble?.[language] ?? null,
  })),
  page: request(z.strictObject({ path }), ({ open }, { path }) =>
    pageView(open.context, open.campaign, open.notebook, () => open.listedRules, path),
  ),
  /** The pages that link to something that is no page, by any of its names. */
  linkedFrom: request(z.strictObject({ names: z.array(z.string()) }), ({ open }, target) =>
    linksTo(open.notebook, target),
  ),
  search: request(z.strictObject({ words: z.string().max(200) }), ({ open }, { words }) =>
    searchView(open.context, open.campaign, open.notebook, open.listedRules, words),
  ),
  editPage: changing(pageEditSchema, ({ open }, edit) => applyRevision(open, revisionFor(open.notebook, edit))),

  /** `place` counts the page's blocks; with none, it is the whole page. */
  showPage: changing(z.strictObject({ path, place: z.int().nullable() }), ({ open }, { path, place }) =>
    open.apply({ ...handoutOf(open.notebook, path, place), audience: audienceIn(open.campaign) }),
  ),
  rollTable: changing(z.strictObject({ path, place: z.int() }), ({ open }, { path, place }) => {
    pageAt(open.notebook, path)
    const tables = tablesFrom(open.notebook, path, place)
    open.apply(tables.length > 0 ? { kind: 'rollTable', tables, audience: 'gm' } : refuse(messages.pageChanged))
  }),

  /** These two give a data address, or null. */
  picture: request(ofPicture, ({ open }, { file }) => open.store.pictures.addressOf(file)),
  shownPicture: request(
    ofPicture,
    (app, { file }) => (isInPlayersSight(app, file) ? app.open.store.pictures.addressOf(file) : null),
    ['console', 'players'],
  ),
  addPicture: request(givenFile, addPicture),
  setPortrait: changing(givenFile.extend({ who: z.string() }), ({ open }, { who, name, bytes }) =>
    open.apply({ kind: 'portrait', who, picture: open.store.pictures.add(name, bytes) }),
  ),

  importPage: changing(givenFile, (app, { name, bytes }) =>
    importFiles(app, [{ name, size: bytes.length, read: () => bytes }]),
  ),
  importVault: changing(nothing, importFolder),
  exportVault: request(nothing, exportFolder),
}
