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
  /** The copy that the GM is being asked about. */
  const doubtful = ref<number | null>(null)
  /** What the dialog opens with next time. The audience is not among them: secrets are never in it by habit. */
  let habits: Partial<Pick<ExportChoice, 'format' | 'brief' | 'closing'>> = {}

  function close(): void {
    if (choice.value) habits = { format: choice.value.format, brief: choice.value.brief, closing: choice.value.closing }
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
  }

  const asShared = ({
    format,
    language,
    brief,
  }: ForumSettings): Pick<ExportChoice, 'format' | 'language' | 'brief'> => ({
    format,
    brief,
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
    choice.value = { ...asShared(found.forum), closing: true, ...habits, reader: 'players', range: latest }
    if (range) chooseRange(range)
  }

  const announce = (text: string): unknown => (app.toast = { text, refusal: false })

  async function save(): Promise<void> {
    const path = await app.ask('saveExport', choice.value!)
    if (!path) return
    close()
    announce(t('log.savedTo', { path }))
  }

  async function copy(): Promise<void> {
    if (!(await app.ask('copyExport', choice.value!))) return
    close()
    announce(t('export.copied'))
  }

  /** A copy with something in it that has since been undone or made secret may never have left the clipboard. */
  async function copyNew(): Promise<void> {
    await commitEverything()
    doubtful.value = (await app.ask('copyInDoubt', {})) ?? null
    if (doubtful.value === null) await copyPost()
  }

  async function settleDoubt(posted: boolean): Promise<void> {
    const number = doubtful.value!
    doubtful.value = null
    if (posted) await copyPost()
    else if (await app.command({ kind: 'withdrawCopy', number })) await copyNew()
  }

  async function copyPost(): Promise<void> {
    const post = await app.ask('copyNew', {})
    if (!post) return
    if (post.messages === 0) return void announce(t('export.forum.nothingNew'))
    if (post.messages === 1)
      return void announce(t('export.forum.copied', { format: t(`export.formats.${post.format}`) }))
    const latest = (await refresh())?.copies[0]
    if (latest) await open({ kind: 'copy', number: latest.number })
    announce(t('export.forum.firstCopied', { count: post.messages }))
  }

  async function withdraw(number: number): Promise<boolean> {
    const done = await app.command({ kind: 'withdrawCopy', number })
    if (done) announce(t('export.forum.withdrawn', { number }))
    return done
  }

  async function share(changes: Partial<ForumSettings>): Promise<void> {
    await app.command({ kind: 'setForum', forum: { ...options.value!.forum, ...changes } })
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
    copyNew,
    doubtful,
    settleDoubt,
    withdraw,
    share,
  }
})
