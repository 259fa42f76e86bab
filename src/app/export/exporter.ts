import { rmSync } from 'node:fs'
import { archiveOf } from '../../disk/archive'
import { temporaryOf } from '../../disk/durable'
import { requireOutside, saveExport } from '../../disk/export-file'
import { ifPossible } from '../../disk/failure'
import { FORMATS } from '../../export/formats'
import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import { verbatim, type Language, type Localised } from '../../messages/text'
import type { App } from '../app'
import { askWhereToSave } from '../files'
import type { Watch } from '../host'
import type { ExportChoice } from './choice'
import { withinLimits } from './limits'
import { TASKS, type ExportPreview, type OrderOf, type ResultOf, type TaskName } from './tasks'

export interface ExportProgress {
  stage: 'reading' | 'printing'
  /** Null when there is no telling. */
  percent: number | null
}

/** How long the board can wait without anybody noticing. While there is a preview, a dialog covers it. */
const PATIENCE_MS = { board: 40, dialog: 300 }

class TakingLong extends Error {}

/** Runs the exports that the GM asks for: one at a time, beside the latest preview. */
export class Exporter {
  private running: AbortController | null = null
  private previewing: AbortController | null = null

  constructor(private readonly app: App) {}

  private show(progress: ExportProgress | null): void {
    this.app.host.tell({ kind: 'exportProgress', progress })
  }

  /** Damage that an export has come upon shows at once, beside any warning that is up. */
  private warn(notice: Localised | null): void {
    this.app.announce(notice)
    if (notice) this.app.host.tell({ kind: 'changed' })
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
    this.previewing?.abort()
    const { signal } = (this.previewing = new AbortController())
    try {
      return await this.run('preview', choice, { signal, onProgress: () => undefined })
    } catch (error) {
      if (signal.aborted) return null
      throw error
    }
  }

  /**
   * Does a task on the open campaign as it is at this moment, and throws if the signal stops it. Most are over before a
   * worker could have read the campaign, so it is tried here first.
   */
  async run<Name extends TaskName>(
    name: Name,
    order: OrderOf<Name> & { language: Language },
    watch: Watch,
  ): Promise<ResultOf<Name>> {
    const { store } = this.app.open
    const { language } = order
    if (order.reader !== 'gm') store.requireWholeState()
    const deadline = performance.now() + PATIENCE_MS[name === 'preview' ? 'dialog' : 'board']
    try {
      const archive = archiveOf(store, language, () => {
        if (performance.now() > deadline) throw new TakingLong()
      })
      const result = TASKS[name](archive, store.campaign, order)
      this.warn(store.takeNotice())
      return result
    } catch (error) {
      if (!(error instanceof TakingLong)) throw error
    }
    watch.onProgress(0)
    const task = { language, name, order, snapshot: store.snapshot() }
    const { result, notice } = await this.app.host.runJob('export', task, watch)
    this.warn(notice)
    return result as ResultOf<Name>
  }

  private async savePdf(choice: ExportChoice, path: string, watch: Watch): Promise<void> {
    const html = await this.run('text', choice, watch)
    const onProgress = (percent: number | null): void => this.show({ stage: 'printing', percent })
    onProgress(null)
    const pdf = await this.app.host
      .print(html, { signal: watch.signal, onProgress })
      .catch(({ message }: Error) => refuse(messages.cannotPrint(message)))
    saveExport(path, pdf)
  }

  /** Asks where, and gives that path once the file is whole. Null if the GM thinks better of it. */
  async save(choice: ExportChoice): Promise<string | null> {
    const { app } = this
    if (this.running) refuse(messages.busy)
    withinLimits(app.open.campaign, choice)
    if (choice.reader !== 'gm') app.open.store.requireWholeState()
    const { kind, extension } = FORMATS[choice.format]
    const wanted = { title: messages.save, kind: verbatim(kind), extensions: [extension] }
    const path = await askWhereToSave(app, wanted, app.open.campaign.name)
    if (path === null) return null
    requireOutside([app.folders.campaigns], path)
    return this.watched(async (watch) => {
      try {
        await (choice.format === 'pdf'
          ? this.savePdf(choice, path, watch)
          : this.run('file', { ...choice, path }, watch))
        return path
      } finally {
        // A worker that is stopped as it writes cannot tidy up.
        ifPossible(() => rmSync(temporaryOf(path), { force: true }))
      }
    })
  }
}
