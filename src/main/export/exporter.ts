import { rmSync } from 'node:fs'
import { temporaryOf } from '../../disk/durable'
import { requireOutside, saveExport } from '../../disk/export-file'
import { ifPossible } from '../../disk/failure'
import { FILE_KINDS } from '../../export/formats'
import type { ExportChoice, ExportPreview, ExportProgress } from '../../ipc/export'
import { exportMessages as messages } from '../../messages/export'
import { Refusal, refuse } from '../../messages/outcome'
import { verbatim } from '../../messages/text'
import { askWhereToSave } from '../file-dialogs'
import type { Host } from '../host'
import { tell } from '../window'
import { runTask, type Watch } from './run-task'

/** Runs the exports that the GM asks for: one at a time, beside the latest preview. */
export class Exporter {
  private running: AbortController | null = null
  private previewing: AbortController | null = null

  constructor(private readonly host: Host) {
    // The window that a PDF is printed in would keep the app from quitting.
    host.windows.console.on('closed', () => this.cancel())
  }

  private show(progress: ExportProgress | null): void {
    tell(this.host.windows.console, { kind: 'exportProgress', progress })
  }

  cancel(): void {
    this.running?.abort()
  }

  /** Shows its progress, if it takes long enough to have any. Null if it is cancelled. */
  async watched<Result>(work: (watch: Watch) => Promise<Result>): Promise<Result | null> {
    if (this.running) refuse(messages.busy)
    const { signal } = (this.running = new AbortController())
    this.previewing?.abort()
    try {
      return await work({ signal, onProgress: (percent) => this.show({ stage: 'reading', percent }) })
    } catch (error) {
      if (signal.aborted) return null
      throw error
    } finally {
      this.running = null
      this.show(null)
    }
  }

  /** Null if a later one has taken its place. */
  async preview(choice: ExportChoice): Promise<ExportPreview | null> {
    const { desk } = this.host
    this.previewing?.abort()
    const { signal } = (this.previewing = new AbortController())
    try {
      return await runTask(desk, 'preview', choice, { signal, onProgress: () => undefined })
    } catch (error) {
      if (signal.aborted) return null
      if (error instanceof Refusal) return { kind: 'refused', reason: error.reason[desk.language] }
      throw error
    }
  }

  private async savePdf(choice: ExportChoice, path: string, watch: Watch): Promise<void> {
    const html = await runTask(this.host.desk, 'text', choice, watch)
    this.show({ stage: 'printing', percent: null })
    // Its fonts are large, and most runs of the app print nothing.
    const { printPage } = await import('./pdf')
    const pdf = await printPage(html, watch.signal).catch(({ message }: Error) => refuse(messages.cannotPrint(message)))
    saveExport(path, pdf)
  }

  /** Asks where, and gives that path once the file is whole. Null if the GM thinks better of it. */
  async save(choice: ExportChoice): Promise<string | null> {
    const { desk } = this.host
    if (this.running) refuse(messages.busy)
    const [kind, extension] = FILE_KINDS[choice.format]
    const request = { title: messages.save, kind: verbatim(kind), extensions: [extension] }
    const path = await askWhereToSave(this.host, request, desk.requireStore().campaign.name)
    if (path === null) return null
    requireOutside([desk.folders.campaigns], path)
    return this.watched(async (watch) => {
      try {
        await (choice.format === 'pdf'
          ? this.savePdf(choice, path, watch)
          : runTask(desk, 'file', { ...choice, path }, watch))
        return path
      } finally {
        // A worker that is stopped as it writes cannot tidy up.
        ifPossible(() => rmSync(temporaryOf(path), { force: true }))
      }
    })
  }
}
