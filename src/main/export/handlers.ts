import { clipboard } from 'electron'
import type { Campaign, Context } from '../../campaign/campaign'
import { copiesOf, recordCopy, withdrawCopy } from '../../campaign/copies'
import { endSession, renameSession, sessionsOf, startSession, titleOfSession } from '../../campaign/sessions'
import type { ExportOptions, ExportRequests, ForumPost } from '../../ipc/export'
import { exportMessages as messages } from '../../messages/export'
import { accepted, attempt, refuse } from '../../messages/outcome'
import type { Desk } from '../desk'
import type { HandlersOf, Host } from '../host'
import { Exporter } from './exporter'
import { runTask, type Watch } from './run-task'

/** Each may mean reading a part of the log. The command line reaches the older ones. */
const LISTED_COPIES = 30

function optionsOf(context: Context, campaign: Campaign): ExportOptions {
  const copies: ExportOptions['copies'] = []
  for (const { number, time, sharing } of copiesOf(context, campaign))
    if (copies.push({ number, time, sharing }) === LISTED_COPIES) break
  const sessions = sessionsOf(campaign.state.notebook).map((session) => ({
    number: session.number,
    name: session.name,
    title: titleOfSession(session)[context.language],
  }))
  return { sharing: campaign.sharing, sessions: sessions.reverse(), copies }
}

const markCopied = (desk: Desk, copied: Campaign): void =>
  desk.play((context, campaign) => accepted(recordCopy(context, campaign, copied)))

async function copyNew(desk: Desk, watch: Watch): Promise<ForumPost> {
  const store = desk.requireStore()
  const { format, brief } = store.campaign.sharing
  const language = store.campaign.sharing.language ?? desk.language
  const copied = { ...store.campaign, sharing: { ...store.campaign.sharing, language } }
  const order = { format, brief, language, range: { kind: 'new' }, reader: 'players', closing: true } as const
  const post = await runTask(desk, 'post', order, watch)
  if (desk.openStore !== store) refuse(messages.closedMeanwhile)
  if (post[0] !== undefined) {
    await clipboard.writeText(post[0])
    markCopied(desk, copied)
  }
  return { format, messages: post.length }
}

export function exportHandlers(host: Host): HandlersOf<ExportRequests> {
  const { desk, thenView } = host
  const exporter = new Exporter(host)
  return {
    exportOptions: () => desk.look(optionsOf),
    previewExport: (choice) => exporter.preview(choice),
    saveExport: (choice) => exporter.save(choice),
    saveLog: () =>
      exporter.save({
        format: 'markdown',
        range: { kind: 'all' },
        reader: 'gm',
        language: desk.language,
        brief: false,
        closing: false,
      }),
    copyExport: (choice) =>
      exporter.watched(async (watch) => {
        if (choice.format === 'pdf') refuse(messages.pdfIsAFile)
        // A byte order mark means something only at the start of a file.
        await clipboard.writeText((await runTask(desk, 'text', choice, watch)).replace(/^\uFEFF/, ''))
        return true as const
      }),
    copyMessage: async ({ text }) => {
      await clipboard.writeText(text)
      return true as const
    },
    cancelExport: () => {
      exporter.cancel()
      return null
    },
    copyNew: () => exporter.watched((watch) => copyNew(desk, watch)),
    skipNew: thenView(() => markCopied(desk, desk.requireStore().campaign)),
    withdrawCopy: thenView(({ number }) =>
      desk.play((context, campaign) => attempt(() => withdrawCopy(context, campaign, number))),
    ),
    changeSharing: thenView((sharing) =>
      desk.play((_, campaign) => accepted({ campaign: { ...campaign, sharing }, entry: null })),
    ),
    startSession: thenView(({ name }) => desk.play((context, campaign) => startSession(context, campaign, name))),
    renameSession: thenView(({ number, name }) =>
      desk.play((context, campaign) => renameSession(context, campaign, number, name)),
    ),
    endSession: thenView(() => desk.play(endSession)),
  }
}
