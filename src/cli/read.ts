import { readGivenFile } from '../app/files'
import { newCampaign, type Context } from '../campaign/campaign'
import { ENCODINGS, type Encoding } from '../disk/decode'
import { readTableFile, type TableFile } from '../disk/transfer/table-file'
import { readPost } from '../dsl/dice/posted-line'
import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import { namesOf, plainName } from '../dsl/typed-names'
import { describeStored } from '../engine/display'
import { nameOfItem } from '../engine/items'
import { Play } from '../engine/play'
import { labelOfStat } from '../engine/stats'
import { newWorld, type Character } from '../engine/world'
import { isBlocks } from '../import/blocks/reading'
import { targetOfHeading } from '../import/tables/columns'
import { noChoices, readTable, type Choices, type Note, type TableReading } from '../import/tables/reading'
import { gridOf, type TableShape } from '../import/tables/rows'
import { help } from '../messages/cli'
import { attempt, refuse } from '../messages/outcome'
import { readMessages as messages } from '../messages/tables'
import { joinTexts, verbatim, type Language } from '../messages/text'
import { openRuleset, playable, type CliContext, type Subcommand } from './context'
import { each } from './options'
import { blocksTaken } from './read-blocks'
import { printPost } from './read-post'
import { sheetJson } from './scene-json'

interface Options {
  json?: boolean
  as?: string
  encoding?: string
  separator?: string
  sheet?: string
  layout?: string
  side?: string
  column?: string[]
}

function encodingOf(typed: string | undefined): Encoding | null {
  if (typed === undefined) return null
  const found = Object.entries(ENCODINGS).find((names) => names.map(plainName).includes(plainName(typed)))
  return found?.[1] ?? refuse(messages.oneOf('--encoding', Object.values(ENCODINGS).join(', ')))
}

function shapeOf({ separator: typed, layout }: Options, file: TableFile): TableShape {
  const separator = file.sheet !== null || typed === 'tab' ? '\t' : (typed ?? null)
  if (separator !== null && !/^[^"\r\n]$/u.test(separator)) refuse(messages.badSeparator)
  if (![undefined, 'rows', 'columns'].includes(layout)) refuse(messages.oneOf('--layout', 'rows, columns'))
  return { separator, across: layout === undefined ? null : layout === 'columns' }
}

function sideIn(ruleset: Ruleset, typed: string | undefined): string | null {
  if (typed === undefined) return null
  const found = [...ruleset.sides.values()].find((side) =>
    namesOf(ruleset, side).map(plainName).includes(plainName(typed)),
  )
  return found?.id ?? refuse(messages.oneOf('--side', [...ruleset.sides.keys()].join(', ')))
}

function matchOf(ruleset: Ruleset, { columns }: TableReading, given: string): Choices['columns'][number] {
  const [, heading = '', meaning = ''] = /^(.+)=(.*)$/.exec(given) ?? []
  const column = columns.find((one) => heading !== '' && plainName(one.heading) === plainName(heading))
  const target = meaning === '' ? '' : targetOfHeading(ruleset, meaning)?.id
  if (!column || target === undefined) refuse(messages.badColumn(given, columns.map((one) => one.heading).join(', ')))
  return [column.index, target]
}

/** As the console's preview would have it, in an empty campaign. */
function readingOf(context: Pick<Context, 'ruleset' | 'language'>, file: TableFile, options: Options): TableReading {
  const grid = gridOf(context.ruleset, file.text, shapeOf(options, file))
  const side = sideIn(context.ruleset, options.side)
  const read = (choices: Partial<Choices>): TableReading =>
    readTable(context, newCampaign('', ''), grid, { ...noChoices(), side, ...choices })
  const first = read({})
  const columns = (options.column ?? []).map((given) => matchOf(context.ruleset, first, given))
  const asCast = columns.length > 0 ? read({ columns }) : first
  return asCast.isBestiary ? read({ columns, to: 'templates' }) : asCast
}

function fileNotes({ guessed, encoding, samples, sheet, sheets }: TableFile, options: Options): Note[] {
  const others = options.sheet === undefined ? sheets.filter((name) => name !== sheet) : []
  const readings = Object.entries(samples).map(([name, word]) => `${name}: ${word}`)
  return [
    ...(guessed ? [joinTexts([messages.guessed(encoding!), verbatim(readings.join(', '))])] : []),
    ...(others.length > 0 ? [messages.otherSheets(sheet!, others.join(', '))] : []),
  ].map((words) => ({ line: 1, words }))
}

function sheetLine(
  ruleset: Ruleset,
  { name, side, values, fields, marks, items }: Character,
  language: Language,
): string {
  const numbers = [...values]
    .filter(([id]) => !ruleset.stats.get(id)?.hidden)
    .map(([id, value]) => `${labelOfStat(ruleset, id)[language]} ${ruleset.stats.get(id)?.steps ? 'd' : ''}${value}`)
  const lists = [...fields].flatMap(([id, value]) => {
    const { label, type } = ruleset.fields.get(id)!
    const isNamed = type.kind === 'list' || type.kind === 'card'
    return isNamed && value ? `${label[language]} (${describeStored(ruleset, type, value)[language]})` : []
  })
  const things = [
    ...[...marks.values()].map(({ id }) => ruleset.marks.get(id)),
    ...[...items.values()].map((item) => ({ label: nameOfItem(ruleset, item) })),
  ].flatMap((thing) => thing?.label[language] ?? [])
  return `${name} (${ruleset.sides.get(side)!.label[language]}): ${[...numbers, ...lists, ...things].join(', ')}`
}

/** A table may name dice in its cells, so a text is a post only if it does not make a good table. */
function isPost(context: Pick<Context, 'ruleset' | 'language'>, file: TableFile, options: Options): boolean {
  if (options.as) return options.as === 'post'
  if (file.sheet ?? options.separator ?? options.layout ?? options.side ?? options.column) return false
  const lines = readPost(file.text.slice(0, LIMITS.note))
  if (lines.length === 0) return false
  const table = attempt(() => readingOf(context, file, options))
  if (!table.ok || table.value.columns.filter(({ target }) => target).length < 2) return true
  const { rows, problems } = table.value
  return (rows.length === 0 || problems.length > 0) && lines.some(({ roll }) => roll.ok)
}

async function readCommand(context: CliContext, name: string, path: string, options: Options): Promise<number> {
  const { out, err, language } = context
  const ruleset = playable(openRuleset(context, name))
  const chosen = { encoding: encodingOf(options.encoding), sheet: options.sheet ?? null }
  const file = await readTableFile(ruleset, (await readGivenFile(path)).bytes, chosen)
  const said = (notes: Note[]): { line: number; why: string }[] =>
    notes.map(({ line, words }) => ({ line, why: words[language] }))
  if (![undefined, 'post', 'table', 'blocks'].includes(options.as))
    refuse(messages.oneOf('--as', 'post, table, blocks'))
  const asTable = file.sheet ?? options.separator ?? options.layout ?? options.column
  const asBlocks = options.as ? options.as === 'blocks' : !asTable && isBlocks(ruleset, file.text)
  if (!asBlocks && isPost({ ruleset, language }, file, options))
    return printPost(context, ruleset, file.text, said(fileNotes(file, options)), options.json ?? false)

  const taken = asBlocks ? blocksTaken(ruleset, language, file.text, sideIn(ruleset, options.side)) : null
  const table = taken ? null : readingOf({ ruleset, language }, file, options)
  const { columns = [], rows = [], problems = [], leftOut = [], doubts = [], remarks = [] } = table ?? {}
  const sheets = taken?.sheets ?? rows.flatMap(({ newcomers }) => newcomers.map(({ sheet }) => sheet))
  const unread = said(taken?.unread ?? [...problems, ...leftOut])
  const warnings = said([...fileNotes(file, options), ...doubts, ...remarks])
  for (const { why } of [...unread, ...warnings]) err(why)
  if (columns.length > 0 && columns.every(({ target }) => !target)) err(messages.matchColumns[language])
  if (options.json) {
    const characters = sheets.map((sheet) =>
      sheetJson(new Play(ruleset, { ...newWorld(), characters: new Map([[sheet.id, sheet]]) }), sheet.id, 'gm'),
    )
    out(JSON.stringify({ characters, rolls: [], unread, warnings }))
  } else for (const sheet of sheets) out(sheetLine(ruleset, sheet, language))
  // The console, too, refuses a table until its problems are mended.
  return sheets.length > 0 && problems.length === 0 && taken?.isWhole !== false ? 0 : 1
}

export const declareRead: Subcommand = (program, context, finish) => {
  const { language } = context
  program
    .command('read')
    .description(messages.command[language])
    .argument('<ruleset>', help.ruleset[language])
    .argument('<file>', messages.file[language])
    .option('--as <post|table|blocks>', messages.as[language])
    .option('--encoding <name>', messages.encoding[language])
    .option('--separator <sign>', messages.separator[language])
    .option('--sheet <name>', messages.sheet[language])
    .option('--layout <rows|columns>', messages.layout[language])
    .option('--side <side>', messages.side[language])
    .option('--column <heading=meaning>', messages.column[language], each)
    .option('--json', help.json[language])
    .action(async (name: string, path: string, options: Options) =>
      finish(await readCommand(context, name, path, options)),
    )
}
