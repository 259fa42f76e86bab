<script setup lang="ts">
import { piecesOf } from './source'

defineProps<{ source: string }>()
</script>

<template>
  <p class="source">
    <span v-for="({ kind, text }, index) in piecesOf(source)" :key="index" :class="kind">{{ text }}</span>
  </p>
</template>

<style scoped>
.source {
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--sunken);
  font: var(--text-s) / 1.55 var(--font-code);
  white-space: pre-wrap;
}

.comment {
  color: var(--ink-faint);
}

.text {
  color: var(--good);
}

.number {
  color: var(--accent);
}
</style>
