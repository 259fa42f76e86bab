import { join } from 'node:path'
import { readFolder } from '../disk/rule-files'
import { writeRuleFile } from '../disk/rule-writing'
import { pathOnDisk } from '../disk/rulesets'
import { formatRules } from '../dsl/editor/format'
import { uniformText } from '../dsl/load'
import { errorsAmong } from '../dsl/problem'
import { formatProblem } from '../dsl/problem'
import { help } from '../messages/cli'
import { attempt } from '../messages/outcome'
import { formatMessages as messages } from '../messages/workshop'
import { openRuleset, type CliContext, type Subcommand } from './context'

/** An add-on's own files only: its game is another ruleset. */
function formatCommand(context: CliContext, name: string, check: boolean): number {
  const { out, err, language, folders } = context
  const read = openRuleset(context, name)
  const errors = errorsAmong(read.problems).map((problem) => ({
    ...problem,
    at: { ...problem.at, file: pathOnDisk(read, problem.at.file) },
  }))
  const { files } = readFolder(read.folder)
  const complaints = new Set<string>()
  let tidied = 0
  for (const { name: file, text } of files) {
    const path = join(read.folder, file)
    if (errors.some(({ at }) => at.file === path)) continue
    const formatted = formatRules(path, text)
    if ('problem' in formatted) errors.push(formatted.problem)
    else if (formatted.text === uniformText(text)) continue
    else if (check) complaints.add(messages.untidy(path)[language])
    else {
      const written = attempt(() => writeRuleFile(folders, path, formatted.text))
      if (written.ok) out(messages.tidied(path)[language])
      else complaints.add(written.reason[language])
      tidied++
    }
  }
  for (const problem of errors) complaints.add(formatProblem(problem, language))
  if (errors.length > 0) complaints.add(messages.leftAlone[language])
  complaints.forEach((complaint) => err(complaint))
  if (complaints.size + tidied === 0) out(messages.allTidy(files.length)[language])
  return complaints.size === 0 ? 0 : 1
}

export const declareFormat: Subcommand = (program, context, finish) => {
  const { language } = context
  program
    .command('format')
    .description(messages.command[language])
    .argument('<ruleset>', help.ruleset[language])
    .option('--check', messages.check[language])
    .action((name: string, { check }: { check?: boolean }) => finish(formatCommand(context, name, check === true)))
}
