import { z } from 'zod'
import { withdrawCopy } from '../../campaign/copies'
import { endSession, renameSession, startSession } from '../../campaign/sessions'
import { exportMessages as messages } from '../../messages/export'
import { accepted, refuse } from '../../messages/outcome'
import { LANGUAGES } from '../../messages/text'
import { changing, doing, nothing, request } from '../request'
import { exportChoice, POST_FORMATS } from './choice'
import { copyNew, markCopied } from './forum'
import { exportOptions } from './options'

const numbered = z.strictObject({ number: z.int() })
const name = z.string()

const forumSettings = z.strictObject({
  format: z.enum(POST_FORMATS),
  language: z.enum(LANGUAGES).nullable(),
  brief: z.boolean(),
  foeNumbers: z.boolean(),
})

/** Whatever can take long gives null if it is cancelled. */
export const exportRequests = {
  exportOptions: request(nothing, ({ open }) => exportOptions(open.context, open.campaign)),
  previewExport: request(exportChoice, ({ exporter }, choice) => exporter.preview(choice)),
  /** Gives the file's path. */
  saveExport: request(exportChoice, ({ exporter }, choice) => exporter.save(choice)),
  /** The same, for the GM's whole log as Markdown. */
  saveLog: request(nothing, ({ exporter, language }) =>
    exporter.save({ format: 'markdown', range: { kind: 'all' }, reader: 'gm', language, brief: false, closing: false }),
  ),
  copyExport: request(exportChoice, ({ exporter, host }, choice) =>
    exporter.watched(async (watch) => {
      if (choice.format === 'pdf') refuse(messages.pdfIsAFile)
      // A byte order mark means something only at the start of a file.
      await host.copy((await exporter.run('text', choice, watch)).replace(/^\uFEFF/, ''))
      return true
    }),
  ),
  copyMessage: doing(z.strictObject({ text: z.string() }), ({ host }, { text }) => host.copy(text)),
  cancelExport: doing(nothing, ({ exporter }) => exporter.cancel()),

  copyNew: request(nothing, (app) => app.exporter.watched((watch) => copyNew(app, watch))),
  /** Counts everything so far as posted. */
  skipNew: changing(nothing, ({ open }) => markCopied(open, open.campaign)),
  /** Counts the latest copy, which has this number, as never posted. */
  withdrawCopy: changing(numbered, ({ open }, { number }) =>
    open.change((context, campaign) => accepted(withdrawCopy(context, campaign, number))),
  ),
  changeSharing: changing(forumSettings, ({ open }, sharing) =>
    open.change((_, campaign) => accepted({ campaign: { ...campaign, sharing }, entry: null })),
  ),

  startSession: changing(z.strictObject({ name }), ({ open }, { name }) =>
    open.change((context, campaign) => startSession(context, campaign, name)),
  ),
  renameSession: changing(numbered.extend({ name }), ({ open }, { number, name }) =>
    open.change((context, campaign) => renameSession(context, campaign, number, name)),
  ),
  endSession: changing(nothing, ({ open }) => open.change(endSession)),
}
