<script setup lang="ts">
import { ScrollText, TriangleAlert } from '@lucide/vue'

/** One line about the campaign's rules. Its buttons go in the slot. */
defineProps<{ label: string; heading: string; detail: string; broken?: boolean }>()
</script>

<template>
  <section class="warning offer" :class="{ mild: !broken }" :aria-label="label">
    <component :is="broken ? TriangleAlert : ScrollText" />
    <p class="grow clip" role="status" :title="detail">
      <strong>{{ heading }}</strong>
      {{ detail }}
    </p>
    <slot />
  </section>
</template>

<style scoped>
.offer {
  align-items: center;
  padding-block: 6px;
}

.offer > svg {
  margin: 0;
}

strong {
  color: var(--bad);
  font-weight: 600;
}

.mild strong {
  color: var(--accent-strong);
}

p,
:slotted(.button:not(.primary)) {
  color: var(--ink);
}
</style>
