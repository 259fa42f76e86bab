import { basename } from 'node:path'
import { requireOutside } from '../../disk/export-file'
import { filesIn, readVault, writeVault, type Incoming } from '../../disk/vault'
import { diskMessages } from '../../messages/disk'
import { notebookMessages as messages } from '../../messages/notebook'
import { refuse } from '../../messages/outcome'
import { fold } from '../../messages/suggestion'
import { joinTexts } from '../../messages/text'
import { revisionWith, type Revising } from '../../notebook/edits'
import { findPath, NOT_IN_NAMES, type Notebook } from '../../notebook/notebook'
import type { App } from '../app'
import { askWhereToSave, type GivenFile } from '../files'
import type { OpenCampaign } from '../open-campaign'

const MOST_NAMED = 5

export function applyRevision(open: OpenCampaign, revising: Revising | null): void {
  if (revising) open.apply(open.store.notebook.commandFor(open.campaign.state, revising))
}

/** Says what it leaves out, and why. */
export async function importFiles(app: App, files: Incoming[]): Promise<void> {
  const { open } = app
  const { leftOut, ...given } = await readVault(files, open.store.pictures)
  const causes =
    leftOut.length > 0
      ? messages.leftOut(joinTexts(leftOut.slice(0, MOST_NAMED)), Math.max(0, leftOut.length - MOST_NAMED))
      : null
  if (app.openIfAny !== open) return
  applyRevision(open, revisionWith(open.notebook, given) ?? refuse(joinTexts([messages.nothingToImport, causes])))
  app.announce(causes)
}

export async function importFolder(app: App): Promise<void> {
  const folder = await app.host.askWhatToOpen({ title: messages.importTitle[app.language], filters: [], folder: true })
  if (folder !== null) await importFiles(app, filesIn(folder))
}

/** Gives the folder, or null if the GM thought better of it. */
export async function exportFolder(app: App): Promise<string | null> {
  const { open } = app
  const { trouble } = open.notebook
  if (trouble) refuse(trouble)
  const folder = await askWhereToSave(
    app,
    { title: messages.exportTitle, kind: messages.notebook, extensions: [] },
    open.campaign.name,
  )
  if (folder === null) return null
  requireOutside([app.folders.campaigns], folder)
  const missing = writeVault(folder, open.notebook, open.store.pictures)
  if (missing.length > 0) app.announce(diskMessages.missing(missing.slice(0, MOST_NAMED).join(', ')))
  return folder
}

/** A name that a link can use alone. Every picture from the clipboard comes with the same one. */
function freeName({ pictures }: Notebook, given: string, file: string): string {
  const stem =
    basename(given)
      .replace(/\.[^.]*$/, '')
      .replace(NOT_IN_NAMES, ' ')
      .replace(/^[\s.]+/, '')
      .slice(0, 100)
      .trim() || '1'
  const taken = new Set([...pictures.keys()].map((path) => fold(basename(path))))
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? ` ${copy}` : ''}.${file.split('.')[1]}`
    if (!taken.has(fold(name)) || pictures.get(findPath(pictures, name)!) === file) return name
  }
}

/** Gives the name by which a page can show it. */
export function addPicture({ open, language }: App, { name: given, bytes }: GivenFile): string {
  const file = open.store.pictures.add(given, bytes)
  const name = freeName(open.notebook, given, file)
  const path = findPath(open.notebook.pictures, name) ?? `${messages.pictures[language]}/${name}`
  applyRevision(open, revisionWith(open.notebook, { pages: new Map(), pictures: new Map([[path, file]]) }))
  return name
}
