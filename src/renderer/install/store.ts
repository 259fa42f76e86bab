import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { GivenFile } from '../../app/files'
import type { Installation } from '../../app/install/installer'
import { useApp } from '../app/store'
import { i18n } from '../locales/i18n'
import { useWorkshop } from '../workshop/store'

/** Rulesets going out as files, and coming in. */
export const useInstall = defineStore('install', () => {
  const app = useApp()
  const workshop = useWorkshop()
  const installation = shallowRef<Installation | null>(null)
  /** The folder that is to be shared, while the GM decides about its unsaved text. */
  const unsaved = shallowRef<string | null>(null)

  async function show(asked: Promise<Installation | null | undefined>): Promise<void> {
    installation.value = (await asked) ?? null
    if (installation.value?.status === 'installed') await app.send('view', {})
  }

  /** With no file, the GM is asked for one. */
  const install = (file: GivenFile | null): Promise<void> => show(app.ask('installRuleset', { file }))
  const finish = (replace: boolean): Promise<void> => show(app.ask('finishInstall', { replace }))

  async function exportSaved(folder: string): Promise<void> {
    unsaved.value = null
    const path = await app.ask('exportRuleset', { folder })
    if (path) app.tell(i18n.global.t('install.saved', { path }))
  }

  async function share(folder: string): Promise<void> {
    if (await app.ask('workshopHasUnsaved', { ruleset: folder })) unsaved.value = folder
    else await exportSaved(folder)
  }

  async function saveAndExport(folder: string): Promise<void> {
    unsaved.value = null
    if (!(await workshop.saveKept(folder))) return
    await app.send('view', {})
    await exportSaved(folder)
  }

  return { installation, unsaved, install, finish, share, exportSaved, saveAndExport }
})
