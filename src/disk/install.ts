import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { diskMessages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { writeDurably } from './durable'
import { causeOf } from './failure'
import type { Folders } from './home'
import { sameEverywhere, type SharedRuleset } from './ruleset-file'
import { readFolder } from './rulesets'

/** What already has a ruleset's name. A shipped one is never replaced. */
export interface Namesake {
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

function entryNamed(parent: string, name: string): string | null {
  const entries = existsSync(parent) ? readdirSync(parent) : []
  const found = entries.includes(name) ? name : entries.find((one) => sameEverywhere(one) === sameEverywhere(name))
  return found === undefined ? null : join(parent, found)
}

export function namesakeOf(folders: Folders, { name, files }: SharedRuleset): Namesake | null {
  const own = entryNamed(folders.installedRulesets, name)
  const folder = own ?? entryNamed(folders.shippedRulesets, name)
  if (folder === null) return null
  const there = new Map(readFolder(folder).files.map((file) => [file.name.normalize('NFC'), file.text]))
  const same = there.size === files.length && files.every((file) => there.get(file.name) === file.text)
  return { folder, shipped: own === null, same }
}

function freeName(parents: string[], name: string): string {
  let free = name
  for (let copy = 2; parents.some((parent) => entryNamed(parent, free)); copy++) free = `${name}-${copy}`
  return free
}

/** The old folder is moved away whole, with whatever else was in it, and is put back if the new one cannot follow. */
function swapIn(folders: Folders, staged: string, folder: string): string {
  const parent = join(folders.home, 'replaced-rulesets')
  const aside = join(parent, freeName([parent], `${basename(folder)} ${new Date().toISOString().slice(0, 10)}`))
  mkdirSync(parent, { recursive: true })
  renameSync(folder, aside)
  try {
    renameSync(staged, folder)
  } catch (error) {
    renameSync(aside, folder)
    throw error
  }
  return aside
}

/**
 * Writes into a new, hidden folder and then renames that, so nothing is ever half there, and no link that was
 * already on the disk is followed. Without `replace`, a name that is taken gets a number.
 */
export function installRuleset(folders: Folders, shared: SharedRuleset, replace: boolean): Installed {
  const { installedRulesets, shippedRulesets } = folders
  let staged: string | null = null
  try {
    mkdirSync(installedRulesets, { recursive: true })
    staged = mkdtempSync(join(installedRulesets, '.installing-'))
    for (const { name, text } of shared.files) writeDurably(join(staged, name), text)
    const existing = replace ? entryNamed(installedRulesets, shared.name) : null
    if (existing !== null) return { folder: existing, replaced: swapIn(folders, staged, existing) }
    const folder = join(installedRulesets, freeName([installedRulesets, shippedRulesets], shared.name))
    renameSync(staged, folder)
    return { folder, replaced: null }
  } catch (error) {
    return refuse(diskMessages.cannotWrite(causeOf(error)))
  } finally {
    if (staged !== null) rmSync(staged, { recursive: true, force: true })
  }
}
