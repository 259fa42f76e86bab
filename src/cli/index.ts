import { declareForecast } from './forecast'
import { Command, CommanderError } from 'commander'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, codeOf } from '../disk/failure'
import { foldersFor } from '../disk/home'
import { cliMessages as messages, help } from '../messages/cli'
import { diskMessages } from '../messages/disk'
import { Refusal } from '../messages/outcome'
import { languageOfLocale, LANGUAGES, type Language } from '../messages/text'
import { declareBook } from './book'
import { declareCheck } from './check'
import type { CliContext, Subcommand } from './context'
import { declareExport } from './export'
import { declareFormat } from './format'
import { declareLsp } from './lsp/command'
import { declareOdds } from './odds'
import { declareRead } from './read'
import { declareRoll } from './roll'
import { declareRun } from './run'
import { declareSweep } from './sweep'

const COMMANDS: Subcommand[] = [
  declareRoll,
  declareOdds,
  declareCheck,
  declareFormat,
  declareRun,
  declareRead,
  declareExport,
  declareBook,
  declareSweep,
  declareForecast,
  declareLsp,
]

/** `--lang` is needed before the commands are built, for their help and their errors. */
function takeLanguage(args: string[]): { wanted: string | undefined; rest: string[] } {
  const index = args.findIndex((arg) => arg === '--lang' || arg.startsWith('--lang='))
  if (index < 0) return { wanted: undefined, rest: args }
  const joined = args[index] !== '--lang'
  const { wanted, rest } = takeLanguage(args.toSpliced(index, joined ? 1 : 2))
  return { wanted: wanted ?? (joined ? args[index]!.slice('--lang='.length) : (args[index + 1] ?? '')), rest }
}

function buildProgram(context: CliContext, root: string, finish: (status: number) => void): Command {
  const { language } = context
  const say = (key: keyof typeof help): string => help[key][language]
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string }
  const program = new Command('shirma')
    .description(say('shirma'))
    .version(version, '-V, --version', say('version'))
    .option('--lang <en|ru>', say('lang'))
    .option('--add-on <name>', say('addOn'))
    .on('option:add-on', (name: string) => context.addOns.push(name))
    .helpOption('-h, --help', say('help'))
    .helpCommand('help [command]', say('help'))
    .configureHelp({ styleTitle: (title) => messages.helpTitle(title)[language] })
    .configureOutput({
      writeOut: (words) => context.out(words.trimEnd()),
      writeErr: (words) => context.err(words.trimEnd()),
      outputError: (error) => context.err(messages.usage(error.trim())[language]),
    })
    .exitOverride()
  for (const declare of COMMANDS) declare(program, context, finish)
  return program
}

/** Dice that start with a minus are not a flag. */
const guardMinus = (args: string[]): string[] =>
  args.map((arg, index) =>
    ['roll', 'odds'].includes(args[0]!) &&
    /^-(?:[\d(]|[dдк][\d%f(])/i.test(arg) &&
    !['--dice', '--seed'].includes(args[index - 1]!)
      ? `−${arg.slice(1)}`
      : arg,
  )

/** A reader such as `head` may leave before the end, which is no failure. Windows calls that EOF. */
function onWriteError(error: Error): void {
  if (['EPIPE', 'EOF'].includes(codeOf(error) ?? '')) return
  process.stderr.write(`${diskMessages.cannotWrite(causeOf(error))[systemLanguage()]}\n`)
  process.exit(1)
}

function linesTo(stream: NodeJS.WriteStream): (line: string) => void {
  stream.off('error', onWriteError).on('error', onWriteError)
  return (line) => void stream.write(`${line}\n`)
}

function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return languageOfLocale(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale)
}

interface Surroundings extends Partial<Pick<CliContext, 'out' | 'err'>> {
  /** The folder that holds Shirma's package.json. */
  root: string
}

/** Gives the exit status: 0 when done, 1 for refused input or a failed check. */
export async function main(
  args: string[],
  { root, out = linesTo(process.stdout), err = linesTo(process.stderr) }: Surroundings,
): Promise<number> {
  const { wanted, rest } = takeLanguage(args)
  const language = LANGUAGES.find((known) => known === wanted) ?? systemLanguage()
  const context: CliContext = {
    folders: foldersFor(root),
    language,
    addOns: [],
    out,
    err,
  }
  let status = 0
  try {
    if (wanted !== undefined && wanted !== language) throw new Refusal(messages.language(wanted))
    await buildProgram(context, root, (result) => (status = result)).parseAsync(guardMinus(rest), { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 1
    if (!(error instanceof Refusal)) throw error
    context.err(error.reason[language])
    return 1
  }
}
