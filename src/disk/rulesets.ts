import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { LIMITS } from '../dsl/limits'
import { byPlace, loadRuleset, type Loaded, type RuleFile } from '../dsl/load'
import { errorAt, startOfFile, type Problem } from '../dsl/problem'
import { rehearse } from '../engine/rehearsal'
import { declarationMessages } from '../messages/declarations'
import { diskMessages as messages } from '../messages/disk'
import { accepted, refused, type Outcome } from '../messages/outcome'
import { withSuggestion } from '../messages/suggestion'
import type { Text } from '../messages/text'
import { decode, type Decoded } from './decode'
import { causeOf } from './failure'
import type { Folders } from './home'

export interface RulesetOnDisk extends Loaded {
  id: string
  folder: string
  files: RuleFile[]
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory()
const DEEPEST_FOLDER = 4

/** Paths inside the folder, with `/`. Hidden files are editors' and systems' own. */
function listFiles(folder: string, inside = ''): string[] {
  const entries = readdirSync(join(folder, inside), { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith('.') && name !== 'node_modules',
  )
  return entries
    .flatMap((entry) =>
      !entry.isDirectory()
        ? [inside + entry.name]
        : inside.split('/').length > DEEPEST_FOLDER
          ? []
          : listFiles(folder, `${inside}${entry.name}/`),
    )
    .sort()
}

const warningAbout = (name: string, message: Text): Problem => ({ severity: 'warning', at: startOfFile(name), message })

function readText(path: string): Outcome<Decoded> {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return refused(messages.notText)
    if (stats.size > LIMITS.fileBytes) return refused(declarationMessages.fileTooLarge)
    const decoded = decode(readFileSync(path))
    return decoded.text.includes('\0') ? refused(messages.notText) : accepted(decoded)
  } catch (error) {
    return refused(messages.cannotRead(causeOf(error)))
  }
}

function readFiles(folder: string, problems: Problem[]): RuleFile[] {
  const all = listFiles(folder)
  // Notepad adds its own ending unless told not to.
  for (const name of all) if (/\.rules\.txt$/i.test(name)) problems.push(warningAbout(name, messages.notepadEnding))
  const names = all.filter((name) => /\.rules$/i.test(name))
  if (names.length === 0) problems.push(errorAt(startOfFile(''), messages.noRuleFiles))
  if (names.length > LIMITS.files) {
    problems.push(errorAt(startOfFile(names[LIMITS.files]!), declarationMessages.tooManyFiles(LIMITS.files)))
    return []
  }
  return names.flatMap((name) => {
    const read = readText(join(folder, name))
    if (!read.ok) problems.push(errorAt(startOfFile(name), read.reason))
    else if (read.value.guessed) problems.push(warningAbout(name, messages.legacyEncoding))
    return read.ok ? [{ name, text: read.value.text }] : []
  })
}

export function readRuleset(folder: string): RulesetOnDisk {
  const found = { id: basename(resolve(folder)), folder }
  const problems: Problem[] = []
  let files: RuleFile[] = []
  try {
    files = readFiles(folder, problems)
  } catch (error) {
    problems.push(errorAt(startOfFile(''), messages.cannotRead(causeOf(error))))
  }
  if (problems.some(({ severity }) => severity === 'error')) return { ...found, files, ruleset: null, problems }
  const loaded = loadRuleset(files)
  const faults = loaded.ruleset ? rehearse(loaded.ruleset) : []
  const all = [...problems, ...loaded.problems, ...faults].sort(byPlace)
  return { ...found, files, ruleset: faults.length > 0 ? null : loaded.ruleset, problems: all }
}

/** The shipped rulesets, then the user's own. */
export function rulesetFolders({ shippedRulesets, installedRulesets }: Folders): string[] {
  return [shippedRulesets, installedRulesets].filter(isFolder).flatMap((parent) =>
    readdirSync(parent)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(parent, name))
      .filter(isFolder),
  )
}

/** A folder, or the name of a shipped or installed ruleset. */
export function findRuleset(folders: Folders, nameOrPath: string): Outcome<string> {
  if (isFolder(nameOrPath)) return accepted(nameOrPath)
  const known = rulesetFolders(folders)
  const found = known.find((folder) => basename(folder) === nameOrPath)
  if (found) return accepted(found)
  if (existsSync(nameOrPath)) return refused(messages.fileNotFolder(nameOrPath))
  const names = known.map((folder) => basename(folder))
  return refused(withSuggestion(messages.noRuleset(nameOrPath), nameOrPath, names))
}
