<script setup lang="ts">
import { History, TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { BackupsView } from '../../app/saving/backups-view'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import { dateOf } from '../log/dates'
import { useSaving } from './store'

const app = useApp()
const saving = useSaving()
const { t, locale } = useI18n()

const when = (time: string): string => dateOf(time, locale.value)

function distance({ entries: present }: BackupsView, entries: number | null): string {
  if (present === null || entries === null || present < entries) return ''
  return present === entries ? t('saving.same') : t('saving.behind', present - entries)
}

async function restore({ campaign, name }: BackupsView, backup: string): Promise<void> {
  saving.backups = null
  if (await app.send('restoreBackup', { id: campaign, name: backup })) app.tell(t('saving.restored', { name }))
}
</script>

<template>
  <ModalDialog
    v-if="saving.backups"
    :title="t('saving.title', { name: saving.backups.name })"
    :width="680"
    @close="saving.backups = null"
  >
    <p>{{ t(saving.backups.backups.length > 0 ? 'saving.about' : 'saving.none') }}</p>
    <ul v-if="saving.backups.backups.length > 0">
      <li v-for="backup in saving.backups.backups" :key="backup.name" class="backup row">
        <component :is="backup.trouble === null ? History : TriangleAlert" />
        <div class="grow">
          <strong>{{ when(backup.savedAt) }}</strong>
          <p class="hint">{{ backup.trouble === null ? backup.scene : backup.trouble }}</p>
        </div>
        <template v-if="backup.trouble === null">
          <span class="hint">{{ distance(saving.backups, backup.entries) }}</span>
          <button
            class="button"
            :aria-label="t('saving.restoreOf', { time: when(backup.savedAt) })"
            @click="restore(saving.backups, backup.name)"
          >
            {{ t('saving.restore') }}
          </button>
        </template>
      </li>
    </ul>
    <p class="hint folder">{{ t('saving.when', { folder: saving.backups.folder }) }}</p>
  </ModalDialog>
</template>

<style scoped>
.backup {
  gap: var(--space-3);
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line);
}

.backup:last-child {
  border-bottom: 1px solid var(--line);
}

.backup > svg {
  color: var(--accent);
}

.folder {
  overflow-wrap: anywhere;
}
</style>
