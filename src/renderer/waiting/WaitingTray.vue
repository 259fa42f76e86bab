<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { waitingGroups } from './groups'

const app = useApp()
const focus = useFocus()
const { t } = useI18n()
</script>

<template>
  <section class="tray wrap" :aria-label="t('waiting.tray')">
    <h2 class="caption row"><Hourglass />{{ t('waiting.tray') }}</h2>
    <button
      v-for="{ id, title, label } in waitingGroups(app.board.waiting)"
      :key="id"
      class="button small"
      :class="{ primary: id === focus.waiting }"
      :title="title"
      @click="focus.waiting = id"
    >
      <span class="clip">{{ label }}</span>
    </button>
  </section>
</template>

<style scoped>
.tray {
  flex: none;
  max-height: 100px;
  padding: var(--space-2) var(--space-5);
  overflow: auto;
  background: var(--accent-wash);
}

h2 {
  color: var(--accent-strong);
}
</style>
