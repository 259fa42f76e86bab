<script setup lang="ts">
import { Bookmark } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import SessionPanel from './SessionPanel.vue'

const app = useApp()
const { t } = useI18n()
const session = computed(() => app.board.log.session)
</script>

<template>
  <PopupPanel align="end" :width="320">
    <template #trigger>
      <IconButton
        :icon="Bookmark"
        :class="{ running: session }"
        :label="session ? t('export.session.running', { title: session.title }) : t('export.session.all')"
      />
    </template>
    <template #default="{ closeAfter }"><SessionPanel :close-after="closeAfter" /></template>
  </PopupPanel>
</template>

<style scoped>
.running :deep(svg) {
  color: var(--accent-strong);
  fill: currentcolor;
}
</style>
