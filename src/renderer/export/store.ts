import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ExportChoice } from '../../app/export/choice'
import type { ExportProgress } from '../../app/export/exporter'
import type { ExportOptions } from '../../app/export/options'
import type { ForumSettings } from '../../campaign/forum-settings'
import { commitEverything } from '../app/closing'
import { onNotice } from '../app/notices'
import { useApp } from '../app/store'

export const useExport = defineStore('export', () => {
  const app = useApp()
  const { t } = useI18n()
  const options = shallowRef<ExportOptions | null>(null)
  /** Set while the dialog is open. */
  const choice = ref<ExportChoice | null>(null)
  const progress = shallowRef<ExportProgress | null>(null)
  /** What the dialog opens with next time. The audience is not among them: secrets are never in it by habit. */
  let habits: Partial<Pick<ExportChoice, 'format' | 'brief' | 'digest' | 'closing'>> = {}

  function close(): void {
    if (choice.value)
      habits = {
        format: choice.value.format,
        brief: choice.value.brief,
        digest: choice.value.digest,
        closing: choice.value.closing,
      }
    choice.value = null
  }

  onNotice('exportProgress', (notice) => {
    progress.value = notice.progress
    // The GM can play on while a long one runs.
    if (notice.progress) close()
  })

  async function refresh(): Promise<ExportOptions | null> {
    return (options.value = (await app.ask('exportOptions', {})) ?? null)
  }

  /** An earlier copy starts out as it was made. */
  function chooseRange(range: ExportChoice['range']): void {
    const copy = range.kind === 'copy' && options.value?.copies.find(({ number }) => number === range.number)
    const now = choice.value!
    choice.value = copy ? { ...asShared(copy.forum), range, reader: 'players', closing: true } : { ...now, range }
    const first = app.board.cards.find(({ friendly }) => friendly)
    if (range.kind === 'sheet' && typeof now.reader === 'string' && first) choice.value.reader = { character: first.id }
  }

  const asShared = ({
    format,
    language,
    brief,
    digest,
  }: ForumSettings): Pick<ExportChoice, 'format' | 'language' | 'brief' | 'digest'> => ({
    format,
    brief,
    digest,
    language: language ?? app.view!.language,
  })

  async function open(range?: ExportChoice['range']): Promise<void> {
    await commitEverything()
    const found = await refresh()
    if (!found) return
    const usual = app.board.encounter ? 'encounter' : 'all'
    const latest: ExportChoice['range'] = app.board.log.session
      ? { kind: 'session', number: app.board.log.session.number }
      : { kind: usual }
    choice.value = {
      ...asShared(found.forum),
      digest: false,
      closing: true,
      ...habits,
      reader: 'players',
      range: latest,
    }
    if (range) chooseRange(range)
  }

  async function save(): Promise<void> {
    const path = await app.ask('saveExport', choice.value!)
    if (!path) return
    close()
    app.tell(t('log.savedTo', { path }))
  }

  async function copy(): Promise<void> {
    if (!(await app.ask('copyExport', choice.value!))) return
    close()
    app.tell(t('export.copied'))
  }

  async function openSheet(character: string, toPrint = false): Promise<void> {
    await open({ kind: 'sheet' })
    if (choice.value) Object.assign(choice.value, { reader: { character } }, toPrint && { format: 'pdf' })
  }

  async function withdraw(number: number): Promise<boolean> {
    const done = await app.command({ kind: 'withdrawCopy', number })
    if (done) app.tell(t('export.forum.withdrawn', { number }))
    return done
  }

  async function share(changes: Partial<ForumSettings>): Promise<void> {
    await app.command({ kind: 'setForum', forum: { ...app.board.forum, ...changes } })
    await refresh()
  }

  return {
    options,
    choice,
    progress,
    refresh,
    open,
    close,
    chooseRange,
    save,
    copy,
    openSheet,
    withdraw,
    share,
  }
})
