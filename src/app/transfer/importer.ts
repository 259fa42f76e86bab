import { importCampaign } from '../../disk/transfer/campaign-file'
import { readCharacterFile, type CharacterFile } from '../../disk/transfer/character-file'
import { kindOfFile, tableText } from '../../disk/transfer/kind-of-file'
import { explained, refuse } from '../../messages/outcome'
import { transferMessages as messages } from '../../messages/transfer'
import type { App } from '../app'
import type { GivenFile } from '../files'

/** A campaign is imported and opened at once. Characters and tables are previewed first. */
export type OpenedFile =
  | { kind: 'campaign'; name: string }
  | { kind: 'characters'; game: string; count: number; templates: boolean; sameRules: boolean }
  | { kind: 'table'; text: string }

/** Opens the files that the GM hands over, and holds a file of characters while it is previewed. */
export class Importer {
  private held: CharacterFile | null = null

  constructor(private readonly app: App) {}

  get characters(): CharacterFile {
    return this.held ?? refuse(messages.noFile)
  }

  async open({ name, bytes }: GivenFile): Promise<OpenedFile> {
    const { app } = this
    const kind = kindOfFile(name, bytes)
    if (kind === 'table') return app.openIfAny ? { kind, text: tableText(bytes) } : refuse(messages.needsCampaign)
    if (kind === 'characters') {
      const { digest, travellers, ruleset } = (this.held = readCharacterFile(name, bytes))
      const sameRules = app.openIfAny?.campaign.state.rules === digest
      const { templates, characters } = travellers
      return { kind, game: ruleset.title[app.language], count: characters.length, templates, sameRules }
    }
    const id = await importCampaign(app.folders.campaigns, name, bytes, (done, total) =>
      app.host.tell({ kind: 'transferProgress', done, total }),
    )
    explained(messages.importedButClosed, () => app.openCampaign(id))
    app.host.refresh()
    return { kind, name: app.open.campaign.name }
  }
}
