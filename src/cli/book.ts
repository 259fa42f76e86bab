import { BOOK_FORMATS, bookIn } from '../app/book/formats'
import { requireOutside, saveExport } from '../disk/export-file'
import { bookMessages as messages } from '../messages/book'
import { help } from '../messages/cli'
import { refuse } from '../messages/outcome'
import { blankSheet } from '../views/book/blank-sheet'
import { bookOf } from '../views/book/book'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { endingOf, printed } from './deliver'

interface BookOptions {
  out?: string
  audience?: string
  sheet?: boolean
  foes: boolean
}

async function bookCommand(
  context: CliContext,
  name: string,
  { out, audience = 'players', sheet, foes }: BookOptions,
): Promise<void> {
  const { language } = context
  const format =
    out === undefined ? 'md' : (BOOK_FORMATS.find((one) => one === endingOf(out)) ?? refuse(messages.badEnding(out)))
  if (audience !== 'gm' && audience !== 'players') refuse(messages.badAudience(audience))
  const rules = openRuleset(context, name)
  playable(rules)
  const order = { language, options: new Map(), secrets: audience === 'gm', foes, links: false }
  const text = bookIn(format, sheet ? blankSheet(rules, language) : bookOf(rules, order), language)
  if (out === undefined) return context.out(text.trimEnd())
  requireOutside([context.folders.campaigns], out)
  saveExport(out, format === 'pdf' ? await printed(context, text) : text)
}

export const declareBook: Subcommand = (program, context) => {
  const { language } = context
  program
    .command('book')
    .description(messages.command[language])
    .argument('<ruleset>', help.ruleset[language])
    .option('--out <file>', messages.out[language])
    .option('--audience <who>', messages.audience[language])
    .option('--no-foes', messages.noFoes[language])
    .option('--sheet', messages.sheet[language])
    .action((name: string, options: BookOptions) => bookCommand(context, name, options))
}
