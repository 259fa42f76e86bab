<script setup lang="ts">
import type { DiffLine } from '../../views/gm/part-changes'

const TAGS = { same: 'span', skipped: 'span', added: 'ins', removed: 'del' } as const

defineProps<{ lines: DiffLine[] }>()
</script>

<template>
  <div class="lines">
    <component :is="TAGS[how]" v-for="({ how, text }, index) in lines" :key="index" :class="how">{{ text }}</component>
  </div>
</template>

<style scoped>
.lines {
  display: grid;
  padding-block: var(--space-1);
  border-radius: var(--radius-s);
  background: var(--sunken);
  color: var(--ink-soft);
  font: var(--text-s) / 1.55 var(--font-code);
}

.lines > * {
  position: relative;
  min-height: 1lh;
  padding: 0 var(--space-2) 0 var(--space-5);
  text-decoration: none;
  white-space: pre-wrap;
}

.lines > ::before {
  position: absolute;
  left: var(--space-2);
}

.added {
  background: var(--good-wash);
  color: var(--ink);
}

.added::before {
  color: var(--good);
  content: '+';
}

.removed {
  background: var(--bad-wash);
}

.removed::before {
  color: var(--bad);
  content: '−';
}

.skipped::before {
  content: '⋯';
}
</style>
