import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { BackupsView } from '../../app/saving/backups-view'
import { useApp } from '../app/store'

export const useSaving = defineStore('saving', () => {
  const app = useApp()
  /** Set while they are on show. */
  const backups = shallowRef<BackupsView | null>(null)

  async function showBackups(id: string): Promise<boolean> {
    backups.value = (await app.ask('backups', { id })) ?? null
    return backups.value !== null
  }

  return { backups, showBackups }
})
