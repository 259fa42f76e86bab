<script setup lang="ts">
import { BookOpen, Copy, Ellipsis, FileUp, History, Trash2, TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { HomeView } from '../../app/home/view'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import TextEntry from '../controls/TextEntry.vue'
import { useSaving } from '../saving/store'
import { useTransfer } from '../transfer/store'

defineProps<{ campaign: HomeView['campaigns'][number] }>()
const app = useApp()
const transfer = useTransfer()
const saving = useSaving()
const { t, locale } = useI18n()

/** As much as tells it from the others: the hour today, the day this year, and otherwise the year too. */
function when(time: string): string {
  const [then, now] = [new Date(time), new Date()]
  if (then.toDateString() === now.toDateString()) return then.toLocaleTimeString(locale.value, { timeStyle: 'short' })
  const year = then.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  return then.toLocaleDateString(locale.value, { day: 'numeric', month: 'short', year })
}
</script>

<template>
  <li class="campaign row">
    <button class="open row grow" @click="app.send('openCampaign', { id: campaign.id })">
      <component :is="campaign.trouble ? TriangleAlert : BookOpen" />
      <span class="grow words">
        <strong class="clip" :title="campaign.name">{{ campaign.name }}</strong>
        <span v-if="campaign.savedAt" class="hint row">
          <span class="clip">{{ campaign.game }}</span><span class="when">· {{ when(campaign.savedAt) }}</span>
        </span>
        <span v-else class="hint">{{ campaign.trouble }}</span>
      </span>
    </button>
    <PopupPanel align="end" :width="280">
      <template #trigger><IconButton :icon="Ellipsis" :label="t('cast.menu', { name: campaign.name })" /></template>
      <template #default="{ closeAfter }">
        <TextEntry
          v-if="!campaign.trouble"
          :aria-label="t('home.name')"
          :value="campaign.name"
          :save="(name) => app.send('renameCampaign', { id: campaign.id, name })"
        />
        <div>
          <button class="menu-item" @click="closeAfter(app.send('copyCampaign', { id: campaign.id }))">
            <Copy />{{ t('home.copy') }}
          </button>
          <button
            v-if="!campaign.trouble"
            class="menu-item"
            @click="closeAfter(transfer.exportCampaign(campaign.id).then(() => true))"
          >
            <FileUp />{{ t('transfer.exportCampaign') }}
          </button>
          <button class="menu-item" @click="closeAfter(saving.showBackups(campaign.id))">
            <History />{{ t('saving.backups') }}
          </button>
          <button class="menu-item" @click="app.send('trashCampaign', { id: campaign.id })">
            <Trash2 />{{ t('home.trash') }}
          </button>
        </div>
      </template>
    </PopupPanel>
  </li>
</template>

<style scoped>
.campaign {
  padding-right: var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.campaign:hover {
  border-color: var(--line-strong);
}

.open {
  gap: var(--space-3);
  padding: var(--space-2) 0 var(--space-2) var(--space-3);
  outline-offset: -2px;
  border-radius: var(--radius-m);
}

.open > svg {
  color: var(--accent);
}

.words {
  display: grid;
}

.hint {
  gap: var(--space-1);
}

.when {
  flex: none;
}
</style>
