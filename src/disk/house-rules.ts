import { existsSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathInLayer, type RuleFile } from '../dsl/layers'
import { filesOf, HOUSE_RULES } from '../dsl/rewrite/rule-text'
import { diskMessages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { isListedCampaign } from './campaign-list'
import { writeDurably } from './durable'
import { causeOf } from './failure'
import type { Folders } from './home'
import type { RuleCopy } from './rule-copies'
import { gatherRules, readLayer } from './rule-sources'
import { checkFile } from './ruleset-file'
import type { LayerText } from './rulesets'
import { readIfPossible } from './saved-campaign'

/** It is inside the campaign's folder, so that it is copied, moved and thrown away with it. */
export const houseRulesFolder = (campaignFolder: string): string => join(campaignFolder, HOUSE_RULES)

/** As they are being written. A campaign that came from a file or a backup has no folder yet, and its copy stands in. */
export function readHouseRules(campaignFolder: string, copy: RuleCopy): LayerText {
  const folder = houseRulesFolder(campaignFolder)
  if (!existsSync(folder)) return { files: filesOf(copy.files, HOUSE_RULES), problems: [] }
  const { files, problems } = readLayer(folder, HOUSE_RULES)
  return { files, problems: problems.filter(({ message }) => message !== diskMessages.noRuleFiles) }
}

/** Makes the folder hold these files. What a file held before stays beside it, as `NAME.previous`. */
export function writeHouseRules(campaignFolder: string, files: readonly RuleFile[]): void {
  const folder = houseRulesFolder(campaignFolder)
  const isNew = !existsSync(folder)
  const there = isNew ? [] : readLayer(folder, HOUSE_RULES).files
  const changed = files.filter(({ name, text }) => !there.some((file) => file.name === name && file.text === text))
  const pathOf = (file: RuleFile): string => join(folder, pathInLayer(file))
  // The names may have come from a stranger, inside an imported campaign.
  for (const file of changed) checkFile({ name: pathInLayer(file), text: file.text })
  try {
    for (const file of changed) writeDurably(pathOf(file), file.text, `${pathOf(file)}.previous`)
    for (const file of there)
      if (!files.some(({ name }) => name === file.name)) renameSync(pathOf(file), `${pathOf(file)}.previous`)
  } catch (error) {
    if (isNew && existsSync(folder)) rmSync(folder, { recursive: true, force: true })
    refuse(diskMessages.cannotWrite(causeOf(error)))
  }
}

/** The game and the add-ons that a campaign's house rules build on. Null for any other folder. */
export function rulesBeneathHouseRules(folders: Folders, folder: string): RuleFile[] | null {
  const id = basename(dirname(folder))
  if (folder !== houseRulesFolder(join(folders.campaigns, id)) || !isListedCampaign(folders.campaigns, id)) return null
  const saved = readIfPossible(folders.campaigns, id)
  return saved && gatherRules(folders, saved.rules.read(saved.campaign.state.rules)).copy.files
}
