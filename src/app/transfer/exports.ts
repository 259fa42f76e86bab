import { readCampaign } from '../../disk/saved-campaign'
import { CAMPAIGN_EXTENSION } from '../../disk/transfer/campaign-file'
import { CHARACTER_EXTENSION, writeCharacterFile } from '../../disk/transfer/character-file'
import { pack } from '../../import/characters'
import { transferMessages as messages } from '../../messages/transfer'
import type { App } from '../app'
import { askWhereToSave } from '../files'

/** With no id, the open one. */
export async function exportCampaign(app: App, id: string | null): Promise<string | null> {
  if (id !== null) app.folderOf(id)
  const saved = id === null || id === app.openIfAny?.store.id ? app.open.store : readCampaign(app.folders.campaigns, id)
  // Whoever imported the file would never know that something in it had been made secret.
  saved.requireWholeState()
  const wanted = { title: messages.exportCampaign, kind: messages.campaignFile, extensions: [CAMPAIGN_EXTENSION] }
  const path = await askWhereToSave(app, wanted, saved.campaign.name)
  if (path === null) return null
  const notice = await app.host.runJob(
    'campaignFile',
    { path, snapshot: saved.snapshot() },
    { onProgress: (progress) => app.host.tell({ kind: 'transferProgress', ...progress }) },
  )
  app.announce(notice ?? saved.notice)
  return path
}

/** Characters, or the GM's own templates. */
export async function exportCharacters(app: App, ids: string[]): Promise<string | null> {
  const { campaign, rules, ruleset } = app.open.store
  const travellers = pack(ruleset, campaign.state, ids)
  const [first, more] = travellers.characters
  const wanted = { title: messages.exportCharacter, kind: messages.characterFile, extensions: [CHARACTER_EXTENSION] }
  const path = await askWhereToSave(app, wanted, more ? messages.bestiary[app.language] : first!.sheet.name)
  if (path !== null) writeCharacterFile(path, travellers, rules.read(campaign.state.rules))
  return path
}
