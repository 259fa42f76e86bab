import { isBlocks } from '../../import/blocks/reading'
import { ENCODINGS, type Encoding } from '../../disk/decode'
import { importCampaign } from '../../disk/transfer/campaign-file'
import { readCharacterFile, type CharacterFile } from '../../disk/transfer/character-file'
import { kindOfFile } from '../../disk/transfer/kind-of-file'
import { readTableFile, type FileChoices, type TableFile } from '../../disk/transfer/table-file'
import { explained, refuse } from '../../messages/outcome'
import { transferMessages as messages } from '../../messages/transfer'
import type { App } from '../app'
import type { GivenFile } from '../files'

export interface OpenedTable extends TableFile {
  name: string
  encodings: Encoding[]
}

/** A campaign is imported and opened at once. Characters and tables are previewed first; a pasted table is just text. */
export type OpenedFile =
  | { kind: 'campaign'; name: string }
  | { kind: 'characters'; game: string; count: number; templates: boolean; sameRules: boolean }
  | { kind: 'table' | 'blocks'; given: OpenedTable | string }

/** Opens the files that the GM hands over, and holds a file of characters or a table while it is previewed. */
export class Importer {
  private held: CharacterFile | null = null
  private heldTable: GivenFile | null = null

  constructor(private readonly app: App) {}

  get characters(): CharacterFile {
    return this.held ?? refuse(messages.noFile)
  }

  /** With no file, the last is read again, in another encoding or from another sheet. */
  async readTable(chosen: FileChoices, given = this.heldTable): Promise<OpenedTable> {
    const { name, bytes } = given ?? refuse(messages.noFile)
    const { context } = this.app.openIfAny ?? refuse(messages.needsCampaign)
    const file = await readTableFile(context.ruleset, bytes, chosen)
    this.heldTable = given
    return { ...file, name, encodings: Object.values(ENCODINGS) }
  }

  async open({ name, bytes }: GivenFile): Promise<OpenedFile> {
    const { app } = this
    const kind = kindOfFile(name, bytes)
    if (kind === 'table') {
      const given = await this.readTable({ encoding: null, sheet: null }, { name, bytes })
      return { kind: given.sheet === null && isBlocks(app.open.context.ruleset, given.text) ? 'blocks' : kind, given }
    }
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
