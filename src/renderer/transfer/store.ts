import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { GivenFile } from '../../app/files'
import type { OpenedFile } from '../../app/transfer/importer'
import type { Destination } from '../../campaign/command'
import { commitEverything } from '../app/closing'
import { useApp } from '../app/store'
import { i18n } from '../locales/i18n'

/** Campaigns and characters on their way in or out. */
export const useTransfer = defineStore('transfer', () => {
  const app = useApp()
  const { t } = i18n.global
  /** What is being previewed. */
  const preview = shallowRef<Exclude<OpenedFile, { kind: 'campaign' }> | null>(null)
  /** Set only once a campaign has proved long enough to report on. */
  const progress = ref<{ done: number; total: number } | null>(null)

  /** What is half typed on a sheet belongs in the file, and must not be lost to a campaign that opens. */
  async function move<Result>(request: () => Promise<Result>): Promise<Result> {
    await commitEverything()
    return request().finally(() => (progress.value = null))
  }

  async function save(request: () => Promise<string | null | undefined>): Promise<void> {
    const path = await move(request)
    if (path && (await app.send('view', {}))) app.tell(t('transfer.saved', { path }))
  }

  const exportCampaign = (id: string | null): Promise<void> => save(() => app.ask('exportCampaign', { id }))
  const exportCharacters = (ids: string[] | null): Promise<void> => save(() => app.ask('exportCharacters', { ids }))

  /** With null, the GM is asked for the file. */
  async function open(file: GivenFile | null): Promise<void> {
    const opened = await move(() => app.ask('openFile', { file }))
    if (!opened) return
    preview.value = opened.kind === 'campaign' ? null : opened
    if (opened.kind === 'campaign' && (await app.send('view', {}))) app.tell(t('transfer.campaignImported', opened))
  }

  function openTable(text = ''): void {
    preview.value = { kind: 'table', given: text }
  }

  function openBlocks(text = ''): void {
    preview.value = { kind: 'blocks', given: text }
  }

  let finishing = false
  /** Closes the preview if the import is accepted. A double click must not import twice. */
  async function finish(send: () => Promise<boolean>, to: Destination, count: number): Promise<void> {
    if (finishing) return
    finishing = true
    const accepted = await send()
    finishing = false
    if (!accepted) return
    preview.value = null
    app.tell(t(to === 'templates' ? 'transfer.importedTemplates' : 'transfer.imported', count))
  }

  return { preview, progress, exportCampaign, exportCharacters, open, openTable, openBlocks, finish }
})
