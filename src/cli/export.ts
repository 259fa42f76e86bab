import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { withinLimits } from '../app/export/limits'
import type { Campaign } from '../campaign/campaign'
import { archiveOf } from '../disk/archive'
import { listCampaigns } from '../disk/campaign-list'
import { requireOutside } from '../disk/export-file'
import { DOCUMENT, PREVIOUS } from '../disk/save-files'
import { readCampaign, type SavedCampaign } from '../disk/saved-campaign'
import { NameSearch } from '../dsl/typed-names'
import type { Reader } from '../knowledge/listener'
import { exportCliMessages as messages } from '../messages/export'
import { refuse } from '../messages/outcome'
import { withSuggestion } from '../messages/suggestion'
import type { Localised } from '../messages/text'
import { reportFor, type ReportOrder } from '../views/readers'
import type { CliContext, Subcommand } from './context'
import { deliver, FORMAT_NAMES, formatNamed, formatOfFile } from './deliver'
import { progressLine } from './progress'

interface ExportOptions {
  format?: string
  audience?: string
  range?: string
  brief?: boolean
  digest?: boolean
  state: boolean
  out?: string
}

/** The id of the one that has this id or this name. Another letter case, or some of its words, will do if no other fits. */
function idOf(typed: string, all: { id: string; name: string }[], missing: Localised, others: string[] = []): string {
  const found = new NameSearch(
    all,
    ({ name }) => [name],
    ({ id }) => id,
  ).find(typed, 'words')
  if (found.length === 0) refuse(withSuggestion(missing, typed, [...others, ...all.map(({ name }) => name)]))
  return found.length === 1
    ? found[0]!.id
    : refuse(messages.several(typed, found.map(({ id, name }) => `${id} (${name})`).join(', ')))
}

function findCampaign({ folders: { campaigns } }: CliContext, typed: string): SavedCampaign {
  const path = resolve(basename(typed) === DOCUMENT ? dirname(typed) : typed)
  if ([DOCUMENT, PREVIOUS].some((name) => existsSync(join(path, name))))
    return readCampaign(dirname(path), basename(path))
  const listed = listCampaigns(campaigns).map((one) => ({ id: one.id, name: 'name' in one ? one.name : one.id }))
  return readCampaign(campaigns, idOf(typed, listed, messages.noCampaign(typed, campaigns)))
}

function readRange(typed: string): ReportOrder['range'] {
  const kind = (['all', 'round', 'encounter', 'new', 'sheet'] as const).find((known) => known === typed)
  if (kind) return { kind }
  if (typed === 'session') return { kind: 'session', number: null }
  const [, numbered, number] = /^(session|copy):(\d+)$/.exec(typed) ?? []
  if (numbered) return { kind: numbered as 'session' | 'copy', number: Number(number) }
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(typed) ?? refuse(messages.noRange(typed))
  return { kind: 'entries', from: Number(from), to: Number(to) }
}

function readAudience({ state }: Campaign, typed: string): Reader {
  if (typed === 'players' || typed === 'gm') return typed
  const cast = [...state.world.characters.values()].filter(({ gone }) => !gone)
  return { character: idOf(typed, cast, messages.noAudience(typed), ['players', 'gm']) }
}

async function exportCommand(context: CliContext, name: string, options: ExportOptions): Promise<void> {
  const format = formatNamed(options.format ?? formatOfFile(options.out) ?? refuse(messages.needsFormat(FORMAT_NAMES)))
  const range = readRange(options.range ?? 'all')
  const saved = findCampaign(context, name)
  if (options.out !== undefined) requireOutside([saved.folder], options.out)
  const reader = readAudience(saved.campaign, options.audience ?? 'players')
  if (reader !== 'gm') saved.requireWholeState()
  const order = {
    format,
    range,
    reader,
    brief: options.brief ?? false,
    digest: options.digest ?? false,
    closing: options.state,
  }
  const progress = progressLine(context)
  const archive = archiveOf(saved, context.language, (done, total) =>
    progress.show(messages.progress(Math.floor((100 * done) / total))),
  )
  const report = reportFor(archive, saved.campaign, withinLimits(saved.campaign, order))
  progress.clear()
  if (saved.notice) context.err(saved.notice[context.language])
  await deliver(context, format, report, options.out)
}

export const declareExport: Subcommand = (program, context) => {
  const { language } = context
  program
    .command('export')
    .description(messages.about[language])
    .argument('<campaign>', messages.campaign[language])
    .option('--format <format>', FORMAT_NAMES)
    .option('--audience <who>', messages.audience[language])
    .option('--range <range>', messages.range[language])
    .option('--brief', messages.brief[language])
    .option('--digest', messages.digest[language])
    .option('--no-state', messages.noState[language])
    .option('--out <file>', messages.out[language])
    .action((name: string, options: ExportOptions) => exportCommand(context, name, options))
}
