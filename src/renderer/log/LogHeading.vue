<script setup lang="ts">
import { Download, Eye, EyeOff, Search, X } from '@lucide/vue'
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { onShortcuts } from '../app/keys'
import { useMenu } from '../app/menu'
import { useApp } from '../app/store'
import AudienceChoice from '../controls/AudienceChoice.vue'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import SessionButton from '../export/SessionButton.vue'
import { useAudienceLabel } from './audience-label'

const FILTERS = ['all', 'rolls', 'notes', 'secrets'] as const

const app = useApp()
const choose = useMenu()
const { t } = useI18n()
const labelOf = useAudienceLabel()
const search = ref(app.board.log.search)
const only = ref(app.board.log.only)
const searching = ref(search.value !== '' || only.value !== 'all')
const field = useTemplateRef('field')

watch([search, only], () => app.send('filterLog', { search: search.value, only: only.value }))

async function startSearch(): Promise<void> {
  searching.value = true
  await nextTick()
  field.value?.select()
}

function endSearch(): void {
  searching.value = false
  search.value = ''
  only.value = 'all'
}

onShortcuts({ f: startSearch })
</script>

<template>
  <div class="column-head">
    <h2 class="caption title">{{ t('log.title') }}</h2>
    <PopupPanel align="end" :width="280">
      <template #trigger>
        <button
          class="button quiet audience"
          :class="{ secret: app.board.audience !== 'all' }"
          :title="`${t('audience.next')} (G)`"
        >
          <component :is="app.board.audience === 'all' ? Eye : EyeOff" /><span class="clip">{{
            labelOf(app.board.audience)
          }}</span>
        </button>
      </template>
      <h3 class="caption">{{ t('audience.next') }}</h3>
      <AudienceChoice :model-value="app.board.audience" @update:model-value="app.chooseAudience" />
    </PopupPanel>
    <SessionButton />
    <IconButton :icon="Search" :label="`${t('log.search')} (F)`" @click="startSearch" />
    <IconButton :icon="Download" :label="t('log.save')" @click="choose('saveLog')" />
  </div>
  <div v-if="searching" class="column-head" role="search" @keydown.esc="endSearch">
    <input ref="field" v-model="search" class="input" :aria-label="t('log.search')" :placeholder="t('log.search')" />
    <select v-model="only" class="input only" :aria-label="t('log.filter')">
      <option v-for="filter in FILTERS" :key="filter" :value="filter">{{ t(`log.only.${filter}`) }}</option>
    </select>
    <IconButton :icon="X" :label="t('app.dismiss')" @click="endSearch" />
  </div>
</template>

<style scoped>
.column-head {
  gap: var(--space-1);
}

.title {
  flex: 1 0 auto;
}

.audience {
  flex-shrink: 1;
}

.audience.secret {
  border: 1px dashed var(--cool);
  color: var(--cool);
}

.only {
  flex: 0 0 112px;
}
</style>
