import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { fileNamesIn } from '../../disk/folder'
import { CHARACTER_EXTENSION, readCharacterFile, writeCharacterFile } from '../../disk/transfer/character-file'
import { importOfParty, pack } from '../../import/characters'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import { transferMessages } from '../../messages/transfer'
import type { App } from '../app'
import { fileNameFor, readGivenFile } from '../files'

const ENDING = new RegExp(` [0-9a-f]{6}\\.${CHARACTER_EXTENSION}$`)

/** The entries that a game's campaigns share are characters' files, in a folder of that game's. */
function folderOf({ folders, open: { store, campaign } }: App): string {
  return join(folders.home, 'bestiaries', fileNameFor(store.rules.read(campaign.state.rules).ruleset))
}

export const sharedEntries = (app: App): { file: string; name: string }[] =>
  fileNamesIn(folderOf(app))
    .filter((file) => ENDING.test(file))
    .sort()
    .map((file) => ({ file, name: file.replace(ENDING, '') }))

/** Only one that is listed, so that the window can name no other file. */
export const pathOfShared = (app: App, file: string): string =>
  sharedEntries(app).some((one) => one.file === file) ? join(folderOf(app), file) : refuse(transferMessages.noFile)

/** It takes the place of the shared entry of that name. */
export function shareEntry(app: App, id: string): void {
  const { campaign, rules, ruleset } = app.open.store
  const { name } = campaign.state.bestiary.get(id) ?? refuse(playMessages.noCharacter)
  const digest = createHash('sha256').update(name).digest('hex').slice(0, 6)
  const path = join(folderOf(app), `${fileNameFor(name)} ${digest}.${CHARACTER_EXTENSION}`)
  writeCharacterFile(path, pack(ruleset, campaign.state, [id]), rules.read(campaign.state.rules))
}

export async function takeShared(app: App, file: string): Promise<void> {
  const { name, bytes } = await readGivenFile(pathOfShared(app, file))
  const { open } = app
  open.apply(importOfParty(open.context, open.campaign, readCharacterFile(name, bytes), 'templates'))
}
