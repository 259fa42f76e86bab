import { basename, join } from 'node:path'
import { writeDurably } from '../../disk/durable'
import { causeOf } from '../../disk/failure'
import type { Folders } from '../../disk/home'
import { newIdentity, withHeadingText } from '../../disk/identity'
import { readFolder } from '../../disk/rule-files'
import { isShipped, writeRuleFile } from '../../disk/rule-writing'
import { packRuleset, type SharedRuleset } from '../../disk/ruleset-file'
import { readRuleset, rulesetFolders } from '../../disk/rulesets'
import { pathInLayer } from '../../dsl/layers'
import { headingOf } from '../../dsl/load'
import { errorsAmong } from '../../dsl/problem'
import { appMessages } from '../../messages/app'
import { diskMessages } from '../../messages/disk'
import { installMessages as messages } from '../../messages/install'
import { explained, refuse } from '../../messages/outcome'
import type { App } from '../app'
import { askWhereToSave, TAKEN_FILES } from '../files'

/** One of the user's own that has no identity is given one now, so that its add-ons and updates find it on another machine. */
function identify(folders: Folders, folder: string): string | null {
  const { files } = readFolder(folder)
  const { identity, title } = headingOf(files)
  if (identity !== null || title === null || isShipped(folders, folder)) return identity
  const fresh = newIdentity(title)
  withHeadingText(files, 'identity', fresh).forEach((file, place) => {
    if (file !== files[place]) writeRuleFile(folders, join(folder, file.name), file.text)
  })
  return fresh
}

/** A listed ruleset, or the open campaign's house rules, which become an ordinary add-on. */
function sharedFrom({ openIfAny: open, folders }: App, folder: string): SharedRuleset {
  const rules = open?.rules.houseFolder === folder ? open.rules : null
  if (!rules && !rulesetFolders(folders).includes(folder)) refuse(appMessages.gameGone)
  const base = rules
    ? rules.gather().sources.get(null)?.folder
    : [...readRuleset(folder, { folders }).layerFolders.values()].at(-2)
  const game = base === undefined ? null : identify(folders, base)
  if (!rules) identify(folders, folder)
  const { files, problems } = rules?.houseRules() ?? readFolder(folder)
  const [unread] = errorsAmong(problems)
  if (unread) refuse(unread.at.file === '' ? unread.message : messages.about(unread.at.file, unread.message))
  return {
    name: rules ? `${rules.copy.ruleset}-house-rules` : basename(folder),
    files: (game === null ? files : withHeadingText(files, 'extends', game)).map((file) => ({
      name: pathInLayer(file),
      text: file.text,
    })),
  }
}

/** Gives the file's path, or null if the GM thought better of it. */
export async function exportRuleset(app: App, folder: string): Promise<string | null> {
  const shared = explained(messages.notExported, () => sharedFrom(app, folder))
  const packed = explained(messages.notExported, () => packRuleset(shared))
  const wanted = { title: messages.export, kind: messages.kind, extensions: TAKEN_FILES.rulesets.slice(0, 1) }
  const path = await askWhereToSave(app, wanted, shared.name)
  try {
    if (path !== null) writeDurably(path, packed)
  } catch (error) {
    refuse(diskMessages.cannotWrite(causeOf(error)))
  }
  return path
}
