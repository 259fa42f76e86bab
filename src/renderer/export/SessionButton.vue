<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import PopupPanel from '../controls/PopupPanel.vue'
import SessionPanel from './SessionPanel.vue'

const app = useApp()
const { t } = useI18n()
</script>

<template>
  <PopupPanel :width="320">
    <template #trigger>
      <button class="button quiet session" :class="{ running: app.board.log.session }" :title="t('export.session.all')">
        <BookOpen /><span class="clip">{{ app.board.log.session?.title ?? t('export.session.short') }}</span>
      </button>
    </template>
    <template #default="{ closeAfter }"><SessionPanel :close-after="closeAfter" /></template>
  </PopupPanel>
</template>

<style scoped>
.session {
  flex-shrink: 3;
  min-width: var(--control);
}

.session.running {
  color: var(--accent-strong);
}
</style>
