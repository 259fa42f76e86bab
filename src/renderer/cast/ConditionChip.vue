<script setup lang="ts">
import type { MarkView } from '../../views/gm/card'

defineProps<{ condition: MarkView }>()
</script>

<template>
  <span
    class="chip"
    :class="condition.tone"
    :title="[condition.label, condition.note, condition.about, ...condition.details].filter(Boolean).join('\n')"
  >
    <span class="clip">{{ condition.label }}</span>
    <slot />
  </span>
</template>

<style scoped>
.chip {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  max-width: 100%;
  padding: 1px 7px;
  border-radius: 99px;
  background: var(--accent-wash);
  color: var(--accent-strong);
  font-size: var(--chip-size, var(--text-xs));
  font-weight: 500;
}

.good {
  background: var(--good-wash);
  color: var(--good);
}

.grave {
  background: var(--bad-wash);
  color: var(--bad);
  font-weight: 650;
}
</style>
