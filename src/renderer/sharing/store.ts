import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { GivenFile } from '../../ipc/payloads'
import type { Installation } from '../../ipc/sharing'
import { useApp } from '../app/store'
import { i18n } from '../locales/i18n'

/** Rulesets going out as files, and coming in. */
export const useSharing = defineStore('sharing', () => {
  const app = useApp()
  const installation = shallowRef<Installation | null>(null)

  async function show(asked: Promise<Installation | null | undefined>): Promise<void> {
    installation.value = (await asked) ?? null
    if (installation.value?.status === 'installed') await app.send('view', {})
  }

  /** With no file, the GM is asked for one. */
  const install = (file: GivenFile | null): Promise<void> => show(app.ask('installRuleset', { file }))
  const finish = (replace: boolean): Promise<void> => show(app.ask('finishInstall', { replace }))

  async function save(folder: string): Promise<boolean> {
    const path = await app.ask('exportRuleset', { folder })
    if (path) app.toast = { text: i18n.global.t('sharing.saved', { path }), refusal: false }
    return path !== undefined
  }

  return { installation, install, finish, save }
})
