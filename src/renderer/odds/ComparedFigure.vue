<script setup lang="ts">
import { computed } from 'vue'
import { useFigures } from './figures'

/** A chance, unless `spell` says otherwise. With `before`, a figure that reads differently now shows both. */
const props = defineProps<{ value: number; before?: number; spell?: (value: number) => string }>()
const figures = useFigures()
const spelt = (value: number): string => (props.spell ?? figures.percent)(value)
const was = computed(() => (props.before === undefined ? null : spelt(props.before)))
const changed = computed(() => was.value !== null && was.value !== spelt(props.value))
</script>

<template>
  <span class="compared">
    <span v-if="changed" class="was">{{ was }} → </span><strong :class="{ changed }">{{ spelt(value) }}</strong>
  </span>
</template>

<style scoped>
.compared {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.was {
  color: var(--ink-faint);
}

strong {
  color: var(--ink);
  font-weight: 600;
}

.changed {
  color: var(--accent-strong);
}
</style>
