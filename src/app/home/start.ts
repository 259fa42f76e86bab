import { CampaignStore } from '../../disk/campaign-store'
import type { Folders } from '../../disk/home'
import { suitsGame } from '../../disk/rule-sources'
import { listRulesets, readRuleset, type RulesetOnDisk } from '../../disk/rulesets'
import { requireName } from '../../engine/characters'
import { appMessages } from '../../messages/app'
import { campaignMessages } from '../../messages/campaign'
import { refuse } from '../../messages/outcome'
import { rulebookMessages } from '../../messages/rulebook'
import type { App } from '../app'

/** Only folders that are listed, so that the window can never have another read. */
export function readPicked(folders: Folders, top: string, addOns: string[]): RulesetOnDisk & { shipped: string[] } {
  const listed = listRulesets(folders)
  const { gameId } = listed.find(({ folder }) => folder === top) ?? refuse(appMessages.gameGone)
  for (const addOn of addOns)
    if (!listed.some((one) => one.folder === addOn && suitsGame(one, gameId))) refuse(rulebookMessages.addOnGone(addOn))
  const rules = readRuleset(top, { folders, addOns })
  const used = [...rules.layerFolders.values()]
  return { ...rules, shipped: listed.filter((one) => one.shipped && used.includes(one.folder)).map(({ id }) => id) }
}

/** Of a game, or of an add-on with its game. With no name, it is the demo. */
export function startCampaign(app: App, folder: string, name: string | null, addOns: string[] = []): void {
  const rules = readPicked(app.folders, folder, addOns)
  const title = name ?? (rules.ruleset?.demo ?? refuse(campaignMessages.noDemo)).label[app.language]
  app.switchTo(() => CampaignStore.create(app.folders.campaigns, requireName(title), rules))
  if (name === null) app.open.apply({ kind: 'demo' })
}
