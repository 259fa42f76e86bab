import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readVault, filesIn } from '../../disk/vault'
import { readLine } from '../../import/command-line'
import { belongingMessages } from '../../messages/belongings'
import { refuse, valueOf } from '../../messages/outcome'
import { fold } from '../../messages/suggestion'
import type { Language } from '../../messages/text'
import { revisionWith } from '../../notebook/edits'
import { PICTURE_NAME } from '../../notebook/markdown'
import { nameOf } from '../../notebook/notebook'
import type { App } from '../app'
import { applyRevision } from '../notebook/notebook'
import { readPicked, startCampaign } from './start'

const SETUP = 'setup.txt'

const folderOf = (game: string, language: Language): string => join(game, 'scenario', language)

/** Its title, and then lines for the command line. Empty if the game ships no scenario in this language. */
function setupOf(game: string, language: Language): string[] {
  const path = join(folderOf(game, language), SETUP)
  return existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean) : []
}

export const titleOfScenario = (game: string, language: Language): string | null => setupOf(game, language)[0] ?? null

/** A new campaign with the scenario's notebook and cast. A picture that is named after somebody is their portrait. */
export async function startScenario(app: App, game: string): Promise<void> {
  readPicked(app.folders, game, [])
  const [title = refuse(belongingMessages.noScenario), ...lines] = setupOf(game, app.language)
  startCampaign(app, game, title)
  const { open } = app
  const files = filesIn(folderOf(game, app.language)).filter(({ name }) => name !== SETUP)
  const vault = await readVault(files, open.store.pictures)
  for (const line of lines) open.apply(valueOf(readLine(open.context, open.campaign, line, null).command))
  for (const [path, picture] of vault.pictures)
    for (const { id, name } of open.campaign.state.world.characters.values())
      if (fold(nameOf(path).replace(PICTURE_NAME, '')) === fold(name))
        open.apply({ kind: 'portrait', who: id, picture })
  applyRevision(open, revisionWith(open.notebook, vault))
}
