<script setup lang="ts">
import { BookOpen, Copy, Ellipsis, Trash2, TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { HomeView } from '../../ipc/contract'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import TextEntry from '../controls/TextEntry.vue'

defineProps<{ campaign: HomeView['campaigns'][number] }>()
const app = useApp()
const { t, locale } = useI18n()

const when = (time: string): string =>
  new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' })
</script>

<template>
  <li class="campaign row">
    <button class="open row grow" @click="app.send('openCampaign', { id: campaign.id })">
      <component :is="campaign.trouble ? TriangleAlert : BookOpen" />
      <strong class="clip">{{ campaign.name }}</strong>
      <span class="hint clip grow">{{ campaign.trouble ?? campaign.game }}</span>
      <span v-if="campaign.savedAt" class="hint when">{{ when(campaign.savedAt) }}</span>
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
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-m);
}

.open > svg {
  color: var(--accent);
}

.when {
  flex: none;
}
</style>
