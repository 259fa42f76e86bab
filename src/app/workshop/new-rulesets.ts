import { existsSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { renamePatiently, writeDurably } from '../../disk/durable'
import { causeOf, ifPossible } from '../../disk/failure'
import type { Folders } from '../../disk/home'
import { identityOfCopy, newIdentity, withHeadingText } from '../../disk/identity'
import { readFolder } from '../../disk/rule-files'
import { isShipped } from '../../disk/rule-writing'
import { readRuleset, rulesetFolders } from '../../disk/rulesets'
import { editionOf } from '../../dsl/editor/edition'
import { retitled } from '../../dsl/editor/retitle'
import type { RuleFile } from '../../dsl/layers'
import { headingOf, uniformText } from '../../dsl/load'
import { errorsAmong, formatProblem } from '../../dsl/problem'
import { starterAddOn } from '../../dsl/starter'
import { refuse } from '../../messages/outcome'
import { inEachLanguage, type Language } from '../../messages/text'
import { workshopMessages as messages } from '../../messages/workshop'
import { starterFiles, type Starter } from './starters'

export type NewRuleset = 'game' | 'addOn' | 'copy'

interface Wish {
  kind: NewRuleset
  /** The folder of the ruleset that an add-on or a copy is made from. */
  from: string | null
  starter?: Starter | undefined
  language: Language
}

interface Plan {
  name: string
  /** `suffix` tells it from others of its name: nothing, then ` 2`, ` 3`… */
  files: (suffix: string) => RuleFile[]
}

/** A shipped game is copied as it reads in the user's language. */
function copyOf(folders: Folders, source: string, language: Language): Plan {
  const { files, problems } = readFolder(source)
  const unread = errorsAmong(problems)[0]
  if (unread) refuse(messages.cannotMake(inEachLanguage((language) => formatProblem(unread, language))))
  const layered = isShipped(folders, source) ? readRuleset(source, { folders }).files : []
  const turned = layered.slice(-files.length).map(({ name }) => editionOf(layered, language).file(name).text)
  const copied = files.map(({ name, text }, place) => ({ name, text: turned[place] ?? uniformText(text) }))
  const uniform = withHeadingText(copied, 'identity', identityOfCopy(headingOf(files).identity ?? basename(source)))
  return {
    name: `${basename(source)}-copy`,
    files: (suffix) =>
      retitled(
        uniform,
        inEachLanguage((language) => messages.copy[language] + suffix),
      ),
  }
}

function planOf(folders: Folders, { kind, from: source, starter, language }: Wish): Plan {
  if (kind === 'game')
    return {
      name: 'my-game',
      files: (suffix) =>
        withHeadingText(
          starterFiles(language, messages.myGame[language] + suffix, starter),
          'identity',
          newIdentity(messages.myGame[language] + suffix),
        ),
    }
  if (source === null || !existsSync(source)) refuse(messages.gone)
  if (kind === 'copy') return copyOf(folders, source, language)
  const game = basename(source)
  return {
    name: `${game}-add-on`,
    files: (suffix) =>
      starterAddOn(language, messages.myAddOn[language] + suffix, headingOf(readFolder(source).files).identity ?? game),
  }
}

/** Makes a folder among the user's rulesets, whole or not at all, and gives its path. `reserved` folders are avoided. */
export function createRuleset(folders: Folders, wish: Wish, reserved: string[]): string {
  const { name, files } = planOf(folders, wish)
  const taken = new Set([...rulesetFolders(folders), ...reserved].map((folder) => basename(folder)))
  const folderFor = (count: number): string => join(folders.installedRulesets, count === 1 ? name : `${name}-${count}`)
  let count = 1
  while (taken.has(basename(folderFor(count))) || existsSync(folderFor(count))) count++
  const unfinished = join(folders.installedRulesets, `.${name}.${process.pid}.tmp`)
  try {
    for (const file of files(count === 1 ? '' : ` ${count}`)) writeDurably(join(unfinished, file.name), file.text)
    renamePatiently(unfinished, folderFor(count))
  } catch (error) {
    ifPossible(() => rmSync(unfinished, { recursive: true, force: true }))
    refuse(messages.cannotMake(causeOf(error)))
  }
  return folderFor(count)
}
