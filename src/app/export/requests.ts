import { z } from 'zod'
import { copyCommand } from '../../campaign/commands/forum'
import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import { copyInDoubt } from '../../views/readers'
import { changing, doing, nothing, request } from '../request'
import { exportChoice } from './choice'
import { copyPost, nextPost } from './forum'
import { exportOptions } from './options'

/** Whatever can take long gives null if it is cancelled. */
export const exportRequests = {
  exportOptions: request(nothing, ({ open }) => exportOptions(open.context, open.campaign)),
  previewExport: request(exportChoice, ({ exporter }, choice) => exporter.preview(choice)),
  /** Gives the file's path. */
  saveExport: request(exportChoice, ({ exporter }, choice) => exporter.save(choice)),
  /** The same, for the GM's whole log as Markdown. */
  saveLog: request(nothing, ({ exporter, language }) =>
    exporter.save({
      format: 'markdown',
      range: { kind: 'all' },
      reader: 'gm',
      language,
      brief: false,
      digest: false,
      closing: false,
    }),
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

  nextPost: request(nothing, (app) => app.exporter.watched((watch) => nextPost(app, watch))),
  copyPost: doing(z.strictObject({ text: z.string(), until: z.int() }), (app, { text, until }) =>
    copyPost(app, text, until),
  ),
  /** Counts everything so far as posted. */
  skipNew: changing(nothing, ({ open }) => open.apply(copyCommand(open.campaign))),
  /** The latest copy's number, if the GM is to be asked whether it was posted before another is made. */
  copyInDoubt: request(nothing, ({ open }) => copyInDoubt(open.context, open.campaign)),
}
