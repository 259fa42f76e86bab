<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'

const app = useApp()
const { t } = useI18n()

const names = computed(() => {
  const { audience, cards } = app.board
  return cards.flatMap(({ id, name }) => (Array.isArray(audience) && audience.includes(id) ? name : [])).join(', ')
})
</script>

<template>
  <div class="row audience-bar" role="status">
    <EyeOff />
    <span class="grow clip">
      <strong>{{ names ? t('secrets.onlyThem', { names }) : t('secrets.onlyYou') }}</strong>
      {{ t('secrets.turnsStay') }}
    </span>
    <button class="button small" @mousedown.prevent @click="app.chooseAudience('all')">
      <Eye />{{ t('secrets.backToPublic') }} <kbd aria-hidden="true">G</kbd>
    </button>
  </div>
</template>

<style scoped>
.audience-bar {
  padding: var(--space-1) var(--space-3);
  background: var(--cool);
  color: var(--page);
  font-size: var(--text-s);
}

.audience-bar .button {
  color: var(--ink);
}

.audience-bar > svg {
  color: inherit;
}
</style>
