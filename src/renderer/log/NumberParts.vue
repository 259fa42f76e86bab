<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TermLine } from '../../knowledge/told'

/** In a `sum` the first part is where it starts, and has no plus. */
defineProps<{ parts: TermLine[]; sum?: boolean }>()
const { t } = useI18n()
</script>

<template>
  <span v-for="({ label, value, figure }, index) in parts" :key="index" class="part" :class="{ penalty: value < 0 }">
    {{ label ?? (sum && index === 0 ? t('log.base') : '') }}
    <span v-if="figure" class="figure">{{ figure }}</span>
    <span v-else class="figure">{{ value < 0 ? '−' : sum && index === 0 ? '' : '+' }}{{ Math.abs(value) }}</span>
  </span>
</template>

<style scoped>
.part {
  padding: 1px 6px;
  border: 1px solid var(--line);
  border-radius: 4px;
  color: var(--ink-soft);
  font-size: var(--text-s);
}

.figure {
  color: var(--ink);
}

.penalty .figure {
  color: var(--bad);
}
</style>
