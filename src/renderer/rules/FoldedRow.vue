<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { ref } from 'vue'

/** A line that opens. What is inside is drawn only then. */
const props = defineProps<{ title: string; note?: string; tag?: string; tone?: string; opened?: boolean }>()
const open = ref(props.opened)
</script>

<template>
  <details :open="open" @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary class="menu-item">
      <ChevronRight />
      <span class="title clip" :title="title">{{ title }}</span>
      <span class="hint note">{{ note }}</span>
      <span v-if="tag" class="caption" :class="tone">{{ tag }}</span>
    </summary>
    <div v-if="open" class="inside stack"><slot /></div>
  </details>
</template>

<style scoped>
[open] > summary > svg {
  rotate: 90deg;
}

svg {
  color: var(--ink-faint);
}

.title {
  font-weight: 500;
}

.note {
  flex: 1 0 auto;
}

.caption {
  flex: none;
  color: var(--accent);
}

.added {
  color: var(--good);
}

.removed {
  color: var(--bad);
}

.inside {
  margin: var(--space-1) 0 var(--space-2) var(--space-5);
}
</style>
