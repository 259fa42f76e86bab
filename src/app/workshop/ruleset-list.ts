import { basename, dirname } from 'node:path'
import type { Folders } from '../../disk/home'
import { rulesetFolders } from '../../disk/rulesets'
import type { UnsavedRules } from '../../disk/unsaved-rules'
import { errorsAmong } from '../../dsl/problem'
import type { Language } from '../../messages/text'
import { CheckedRules } from './checked-rules'

export interface WorkshopRuleset {
  folder: string
  name: string
  title: string
  about: string | null
  shipped: boolean
  /** The title of what it extends, if it is an add-on. */
  base: string | null
  unsaved: boolean
  errors: number
}

/** A folder that has been deleted stays listed for as long as it has unsaved text. */
export const listedFolders = (folders: Folders, unsaved: UnsavedRules): string[] => [
  ...new Set([
    ...rulesetFolders(folders),
    ...unsaved.folders.filter((folder) => dirname(folder) === folders.installedRulesets),
  ]),
]

export function rulesetList(folders: Folders, unsaved: UnsavedRules, language: Language): WorkshopRuleset[] {
  return listedFolders(folders, unsaved).map((folder) => {
    const checked = new CheckedRules(folders, folder, unsaved.of(folder))
    const { layers, problems } = checked.loaded
    return {
      folder,
      name: basename(folder),
      title: checked.titleOf(checked.addOn, language),
      about: layers.find(({ addOn }) => addOn === checked.addOn)?.about?.[language] ?? null,
      shipped: dirname(folder) === folders.shippedRulesets,
      base: checked.addOn === null ? null : checked.titleOf(null, language),
      unsaved: unsaved.of(folder).length > 0,
      errors: errorsAmong(problems).length,
    }
  })
}
