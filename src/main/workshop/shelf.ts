import { basename, dirname } from 'node:path'
import type { Folders } from '../../disk/home'
import { rulesetFolders } from '../../disk/rulesets'
import type { UnsavedRules } from '../../disk/unsaved-rules'
import type { ShelfItem } from '../../ipc/workshop'
import type { Language } from '../../messages/text'
import { Workpiece } from './workpiece'

/** A folder that has been deleted stays on the shelf for as long as it has unsaved text. */
export const shelvedFolders = (folders: Folders, unsaved: UnsavedRules): string[] => [
  ...new Set([
    ...rulesetFolders(folders),
    ...unsaved.folders.filter((folder) => dirname(folder) === folders.installedRulesets),
  ]),
]

export function shelf(folders: Folders, unsaved: UnsavedRules, language: Language): ShelfItem[] {
  return shelvedFolders(folders, unsaved).map((folder) => {
    const piece = new Workpiece(folders, folder, unsaved.of(folder))
    const { layers, problems } = piece.loaded
    return {
      folder,
      name: basename(folder),
      title: piece.titleOf(piece.addOn, language),
      about: layers.find(({ addOn }) => addOn === piece.addOn)?.about?.[language] ?? null,
      shipped: dirname(folder) === folders.shippedRulesets,
      base: piece.addOn === null ? null : piece.titleOf(null, language),
      unsaved: unsaved.of(folder).length > 0,
      errors: problems.filter(({ severity }) => severity === 'error').length,
    }
  })
}
