import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { RuleFile } from '../dsl/layers'
import { headingOf, uniformText } from '../dsl/load'
import { diskMessages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { renamePatiently, writeDurably } from './durable'
import { causeOf, ifPossible } from './failure'
import type { Folders } from './home'
import { readFolder } from './rule-files'
import { isShipped } from './rule-writing'
import { sameEverywhere, type SharedRuleset } from './ruleset-file'
import { rulesetFolders } from './rulesets'

/** The ruleset here that a shared one is a version of. A shipped one is never replaced. */
export interface Counterpart {
  folder: string
  shipped: boolean
  /** It holds the very same text. */
  same: boolean
}

export interface Installed {
  folder: string
  /** Where the folder that it replaced now is. */
  replaced: string | null
}

const holds = (parent: string, name: string): boolean =>
  existsSync(parent) && readdirSync(parent).some((one) => sameEverywhere(one) === sameEverywhere(name))

const linesOf = (files: readonly RuleFile[]): Set<string> =>
  new Set(files.flatMap(({ text }) => uniformText(text).split('\n')))

/** A folder's name says little, as everybody's first game has the same. It counts only where there is no title. */
function isVersionOf(one: SharedRuleset, other: SharedRuleset): boolean {
  const [a, b] = [headingOf(one.files), headingOf(other.files)]
  if (a.identity !== null && b.identity !== null) return a.identity === b.identity
  const isOfOneGame = a.extends === b.extends || (a.identity !== b.identity && a.extends !== null && b.extends !== null)
  const isNamesake = a.title === null ? sameEverywhere(one.name) === sameEverywhere(other.name) : true
  return isOfOneGame && isNamesake && a.title?.normalize('NFC') === b.title?.normalize('NFC')
}

/** It has the same identity or, where one of them has none, the same title. Of several, it is the user's own whose text differs least. */
export function counterpartOf(folders: Folders, shared: SharedRuleset): Counterpart | null {
  const { files } = shared
  const lines = linesOf(files)
  const versions = rulesetFolders(folders).flatMap((folder) => {
    const there = readFolder(folder).files
    if (!isVersionOf(shared, { name: basename(folder), files: there })) return []
    const texts = new Map(there.map((file) => [file.name.normalize('NFC'), file.text]))
    const same = texts.size === files.length && files.every((file) => texts.get(file.name) === file.text)
    const theirs = linesOf(there)
    const distance = lines.size + theirs.size - 2 * [...theirs].filter((line) => lines.has(line)).length
    return { folder, shipped: isShipped(folders, folder), same, distance }
  })
  versions.sort((a, b) => a.distance - b.distance)
  return versions.find(({ same }) => same) ?? versions.find(({ shipped }) => !shipped) ?? versions[0] ?? null
}

function freeName(parents: string[], name: string): string {
  let free = name
  for (let copy = 2; parents.some((parent) => holds(parent, free)); copy++) free = `${name}-${copy}`
  return free
}

/** The old folder is moved away whole, with whatever else was in it, and is put back if the new one cannot follow. */
function swapIn(folders: Folders, staged: string, folder: string): string {
  const parent = join(folders.home, 'replaced-rulesets')
  const aside = join(parent, freeName([parent], `${basename(folder)} ${new Date().toISOString().slice(0, 10)}`))
  mkdirSync(parent, { recursive: true })
  renamePatiently(folder, aside)
  try {
    renamePatiently(staged, folder)
  } catch (error) {
    renamePatiently(aside, folder)
    throw error
  }
  return aside
}

/**
 * Writes into a new, hidden folder and then renames that, so nothing is ever half there, and no link that was
 * already on the disk is followed. It takes the place of the user's own folder `replacing`, if there is one;
 * otherwise a name that is taken gets a number.
 */
export function installRuleset(folders: Folders, shared: SharedRuleset, replacing: string | null): Installed {
  const { installedRulesets, shippedRulesets } = folders
  let staged: string | null = null
  try {
    mkdirSync(installedRulesets, { recursive: true })
    staged = mkdtempSync(join(installedRulesets, '.installing-'))
    for (const { name, text } of shared.files) writeDurably(join(staged, name), text)
    if (replacing !== null && dirname(replacing) === installedRulesets && existsSync(replacing))
      return { folder: replacing, replaced: swapIn(folders, staged, replacing) }
    const folder = join(installedRulesets, freeName([installedRulesets, shippedRulesets], shared.name))
    renamePatiently(staged, folder)
    return { folder, replaced: null }
  } catch (error) {
    return refuse(diskMessages.cannotWrite(causeOf(error)))
  } finally {
    ifPossible(() => staged !== null && rmSync(staged, { recursive: true, force: true, maxRetries: 3 }))
  }
}
