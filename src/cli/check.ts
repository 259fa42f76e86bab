import { runExample } from '../engine/examples'
import { cliMessages as messages } from '../messages/cli'
import { openRuleset, playable, problemLine, type Context } from './context'

export function checkCommand(context: Context, name: string, { json }: { json?: boolean }): number {
  const { out, err, language } = context
  const { ruleset, problems, folder, files } = openRuleset(context, name)
  const errors = problems.filter(({ severity }) => severity === 'error').length
  for (const problem of problems) err(problemLine(folder, problem, language))
  if (json) {
    const listed = problems.map(({ at: { file, line, column }, severity, message }) => ({
      file,
      line,
      column,
      severity,
      message: message[language],
    }))
    out(JSON.stringify({ ok: errors === 0, problems: listed }))
  } else if (ruleset) out(messages.checked(ruleset.title, files.length, problems.length)[language])
  else err(messages.errorCount(errors)[language])
  return ruleset ? 0 : 1
}

export function testCommand(context: Context, name: string, { json }: { json?: boolean }): number {
  const { out, err, language } = context
  const found = openRuleset(context, name)
  const ruleset = playable(found)
  const failures = ruleset.examples.flatMap((example) => runExample(ruleset, example) ?? [])
  const [passed, failed] = [ruleset.examples.length - failures.length, failures.length]
  for (const failure of failures) err(problemLine(found.folder, failure, language))
  out(json ? JSON.stringify({ passed, failed }) : messages.tested(passed, failed)[language])
  return failed === 0 ? 0 : 1
}
