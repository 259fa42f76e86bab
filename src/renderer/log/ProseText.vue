<script setup lang="ts">
import type { ProseLine } from '../../knowledge/told'

/** A link only shows its address, as the app opens nothing on the network. */
defineProps<{ lines: ProseLine[] }>()
</script>

<template>
  <span class="prose">
    <span v-for="({ runs, quoted }, line) in lines" :key="line" class="prose-line" :class="{ quoted }">
      <span
        v-for="({ text, bold, italic, link }, index) in runs"
        :key="index"
        :class="{ bold, italic, linked: link }"
        :title="link"
        v-text="text"
      />
    </span>
  </span>
</template>

<style scoped>
.prose,
.prose-line {
  display: block;
  min-width: 0;
  min-height: 1lh;
  white-space: pre-wrap;
}

.quoted {
  margin-left: var(--space-2);
  padding-left: var(--space-3);
  border-left: 2px solid var(--line-strong);
  color: var(--ink-soft);
}

.bold {
  font-weight: 700;
}

.italic {
  font-style: italic;
}

.linked {
  color: var(--cool);
  text-decoration: underline;
}
</style>
