import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { LIMITS } from '../dsl/limits'
import { loadRuleset, type Loaded, type RuleFile } from '../dsl/load'
import { errorAt, startOfFile, type Problem } from '../dsl/problem'
import { declarationMessages } from '../messages/declarations'
import { diskMessages as messages } from '../messages/disk'
import { accepted, refused, type Outcome } from '../messages/outcome'
import { withSuggestion } from '../messages/suggestion'
import { decode } from './decode'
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

function readFiles(folder: string, problems: Problem[]): RuleFile[] {
  const note = (name: string, severity: Problem['severity'], message: Problem['message']): void =>
    void problems.push({ severity, at: startOfFile(name), message })
  const all = listFiles(folder)
  // Notepad adds its own ending unless told not to.
  for (const name of all) if (/\.rules\.txt$/i.test(name)) note(name, 'warning', messages.notepadEnding)
  const names = all.filter((name) => /\.rules$/i.test(name))
  if (names.length === 0) note('', 'error', messages.noRuleFiles)
  if (names.length > LIMITS.files)
    return (note(names[LIMITS.files]!, 'error', declarationMessages.tooManyFiles(LIMITS.files)), [])
  return names.flatMap((name) => {
    try {
      const stats = statSync(join(folder, name))
      if (!stats.isFile()) return []
      if (stats.size > LIMITS.fileBytes) return (note(name, 'error', declarationMessages.fileTooLarge), [])
      const { text, guessed } = decode(readFileSync(join(folder, name)))
      if (text.includes('\0')) return (note(name, 'error', messages.notText), [])
      if (guessed) note(name, 'warning', messages.legacyEncoding)
      return [{ name, text }]
    } catch (error) {
      return (note(name, 'error', messages.cannotRead(causeOf(error))), [])
    }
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
  return { ...found, files, ruleset: loaded.ruleset, problems: [...problems, ...loaded.problems] }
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
  if (existsSync(nameOrPath)) return refused(messages.fileNotFolder(nameOrPath))
  const known = rulesetFolders(folders)
  const found = known.find((folder) => basename(folder) === nameOrPath)
  return found
    ? accepted(found)
    : refused(
        withSuggestion(
          messages.noRuleset(nameOrPath),
          nameOrPath,
          known.map((folder) => basename(folder)),
        ),
      )
}
