import { isUtf8 } from 'node:buffer'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { RuleFile } from '../dsl/layers'
import { LIMITS } from '../dsl/limits'
import { errorAt, startOfFile, type Problem } from '../dsl/problem'
import { declarationMessages } from '../messages/declarations'
import { diskMessages as messages } from '../messages/disk'
import { accepted, refused, type Outcome } from '../messages/outcome'
import type { Localised } from '../messages/text'
import { decode, decodeAs, isUnicode, type Decoded } from './decode'
import { causeOf } from './failure'

export const DEEPEST_FOLDER = 4

/** Paths inside the folder, with `/`. Hidden files are editors' and systems' own. */
function listFiles(folder: string, deepest: number, inside = ''): string[] {
  const entries = readdirSync(join(folder, inside), { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith('.') && name !== 'node_modules',
  )
  return entries
    .flatMap((entry) =>
      !entry.isDirectory()
        ? [inside + entry.name]
        : inside.split('/').length > deepest
          ? []
          : listFiles(folder, deepest, `${inside}${entry.name}/`),
    )
    .sort()
}

const warningAbout = (name: string, message: Localised): Problem => ({
  severity: 'warning',
  at: startOfFile(name),
  message,
})

/**
 * Rules are UTF-8, and every start reads them, so only a file that is not goes to the detector. That one is mostly
 * English words, by which no detector can tell one code page from another, so the language names just one.
 */
export const decodeRules = (bytes: Uint8Array): Decoded | null =>
  isUtf8(bytes) && !bytes.includes(0)
    ? decodeAs(bytes, 'UTF-8')
    : decode(bytes, ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'Windows-1251'])

function readText(path: string): Outcome<Decoded> {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return refused(messages.notText)
    if (stats.size > LIMITS.fileBytes) return refused(declarationMessages.fileTooLarge)
    const decoded = decodeRules(readFileSync(path))
    return !decoded || decoded.text.includes('\0') || decoded.text.startsWith('{\\rtf')
      ? refused(messages.notText)
      : accepted(decoded)
  } catch (error) {
    return refused(messages.cannotRead(causeOf(error)))
  }
}

/** Text that stands in for a file's, by its path in the folder. The file need not be on disk yet. */
export type Unsaved = ReadonlyMap<string, string>

function readFiles(folder: string, unsaved: Unsaved, deepest: number, problems: Problem[]): RuleFile[] {
  const all = [...new Set([...listFiles(folder, deepest), ...unsaved.keys()])].sort()
  // Notepad adds its own ending unless told not to.
  for (const name of all) if (/\.rules\.txt$/i.test(name)) problems.push(warningAbout(name, messages.notepadEnding))
  const names = all.filter((name) => /\.rules$/i.test(name))
  if (names.length === 0) problems.push(errorAt(startOfFile(''), messages.noRuleFiles))
  if (names.length > LIMITS.files) {
    problems.push(errorAt(startOfFile(names[LIMITS.files]!), declarationMessages.tooManyFiles(LIMITS.files)))
    return []
  }
  return names.flatMap((name) => {
    if (unsaved.has(name)) return [{ name, text: unsaved.get(name)! }]
    const read = readText(join(folder, name))
    if (!read.ok) problems.push(errorAt(startOfFile(name), read.reason))
    else if (!isUnicode(read.value.encoding)) problems.push(warningAbout(name, messages.legacyEncoding))
    return read.ok ? [{ name, text: read.value.text }] : []
  })
}

/** One folder's own text, with what went wrong in reading it. */
export function readFolder(
  folder: string,
  unsaved: Unsaved = new Map(),
  deepest = DEEPEST_FOLDER,
): { files: RuleFile[]; problems: Problem[] } {
  const problems: Problem[] = []
  try {
    return { files: readFiles(folder, unsaved, deepest, problems), problems }
  } catch (error) {
    return { files: [], problems: [...problems, errorAt(startOfFile(''), messages.cannotRead(causeOf(error)))] }
  }
}
