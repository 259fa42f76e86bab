import { declarationMessages as messages } from '../messages/declarations'
import { syntaxMessages } from '../messages/syntax'
import { checkDeclarations } from './check/check'
import { compile } from './compile/compile'
import { LIMITS } from './limits'
import { errorAt, startOfFile, type Problem } from './problem'
import type { Ruleset } from './ruleset'
import { parseFile } from './syntax/parse'

export interface RuleFile {
  /** Its path inside the ruleset's folder. */
  name: string
  text: string
}

/** `ruleset` is null if any problem is an error. */
export interface Loaded {
  ruleset: Ruleset | null
  problems: Problem[]
}

export const byPlace = ({ at: a }: Problem, { at: b }: Problem): number =>
  a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column

const uniform = (text: string): string => text.normalize('NFC').replace(/\r\n?|[\u2028\u2029\u0085]/g, '\n')

function load(files: readonly RuleFile[]): Loaded {
  const sources = new Map(files.map(({ name, text }) => [name, uniform(text)]))
  const parsed = [...sources].map(([name, text]) => parseFile(name, text))
  const unreadWords = new Set(parsed.flatMap((file) => [...file.unreadWords]))
  const checker = checkDeclarations(
    parsed.flatMap((file) => file.declarations),
    sources,
    unreadWords,
  )
  const problems = [...parsed.flatMap((file) => file.problems), ...checker.problems].sort(byPlace)
  if (problems.some(({ severity }) => severity === 'error')) return { ruleset: null, problems }
  checker.checked.forEach(compile)
  return { ruleset: checker.ruleset, problems }
}

/** Reads, checks and compiles a ruleset's files. It never throws, whatever they hold. */
export function loadRuleset(files: readonly RuleFile[]): Loaded {
  const failure = (file: string, message: Problem['message']): Loaded => ({
    ruleset: null,
    problems: [errorAt(startOfFile(file), message)],
  })
  const large = files.find(({ text }) => text.length > LIMITS.fileBytes)
  if (files.length > LIMITS.files) return failure(files[LIMITS.files]!.name, messages.tooManyFiles(LIMITS.files))
  if (large) return failure(large.name, messages.fileTooLarge)
  try {
    return load(files)
  } catch (error) {
    // Each kind of nesting is limited on its own; all of them at their limits together can still fill the stack.
    if (error instanceof RangeError) return failure(files[0]!.name, syntaxMessages.tooDeep(LIMITS.nesting))
    throw error
  }
}
