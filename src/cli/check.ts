import { runExample } from '../analysis/examples'
import { layerOfFile } from '../disk/rulesets'
import { errorsAmong } from '../dsl/problem'
import { cliMessages as messages, help } from '../messages/cli'
import { joinTexts } from '../messages/text'
import { openRuleset, playable, problemLine, type CliContext, type Subcommand } from './context'

function checkCommand(context: CliContext, name: string, { json }: { json?: boolean }): number {
  const { out, err, language } = context
  const read = openRuleset(context, name)
  const { ruleset, problems, files, layers } = read
  const errors = errorsAmong(problems).length
  for (const problem of problems) err(problemLine(read, problem, language))
  const title = joinTexts(
    layers.map((layer) => layer.title),
    ' + ',
  )
  if (json) {
    const listed = problems.map(({ at: { file, line, column }, severity, message }) => ({
      ...layerOfFile(read, file),
      line,
      column,
      severity,
      message: message[language],
    }))
    out(JSON.stringify({ ok: errors === 0, problems: listed }))
  } else if (ruleset) out(messages.checked(title, files.length, problems.length)[language])
  else err(messages.errorCount(errors)[language])
  return ruleset ? 0 : 1
}

function testCommand(context: CliContext, name: string, { json }: { json?: boolean }): number {
  const { out, err, language } = context
  const found = openRuleset(context, name)
  const ruleset = playable(found)
  const failures = ruleset.examples.flatMap((example) => runExample(ruleset, example) ?? [])
  const [passed, failed] = [ruleset.examples.length - failures.length, failures.length]
  for (const failure of failures) err(problemLine(found, failure, language))
  out(json ? JSON.stringify({ passed, failed }) : messages.tested(passed, failed)[language])
  return failed === 0 ? 0 : 1
}

export const declareCheck: Subcommand = (program, context, finish) => {
  const { language } = context
  for (const [name, work] of [
    ['check', checkCommand],
    ['test', testCommand],
  ] as const)
    program
      .command(name)
      .description(help[name][language])
      .argument('<ruleset>', help.ruleset[language])
      .option('--json', help.json[language])
      .action((ruleset: string, options: { json?: boolean }) => finish(work(context, ruleset, options)))
}
