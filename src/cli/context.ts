import type { Command } from 'commander'
import type { Folders } from '../disk/home'
import { findRuleset, pathOnDisk, readRuleset, type RulesetOnDisk } from '../disk/rulesets'
import { errorsAmong, formatProblem, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import { cliMessages as messages } from '../messages/cli'
import { refuse } from '../messages/outcome'
import { inEachLanguage, type Language } from '../messages/text'

/** What every command works with. A command that cannot go on throws a refusal. */
export interface CliContext {
  folders: Folders
  language: Language
  /** From `--add-on`, which goes with any command that opens a ruleset. */
  addOns: string[]
  out: (line: string) => void
  err: (line: string) => void
}

/** Adds a command to the program. Its action calls `finish` with the exit status, if that may be other than 0. */
export type Subcommand = (program: Command, context: CliContext, finish: (status: number) => void) => void

export function openRuleset({ folders, addOns }: CliContext, name: string): RulesetOnDisk {
  const find = (wanted: string): string => findRuleset(folders, wanted)
  return readRuleset(find(name), { folders, addOns: addOns.map(find) })
}

/** With the file's whole path, so that an editor can jump to it. */
export const problemLine = (read: RulesetOnDisk, problem: Problem, language: Language): string =>
  formatProblem({ ...problem, at: { ...problem.at, file: pathOnDisk(read, problem.at.file) } }, language)

export function playable(read: RulesetOnDisk): Ruleset {
  const { ruleset, problems } = read
  const errors = errorsAmong(problems)
  return (
    ruleset ??
    refuse(
      inEachLanguage((language) =>
        [...errors.map((error) => problemLine(read, error, language)), messages.notRun[language]].join('\n'),
      ),
    )
  )
}
