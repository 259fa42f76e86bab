<script setup lang="ts">
import type { FoundRule } from './search'
import { useRules } from './store'

defineProps<{ list: FoundRule[] }>()
const rules = useRules()
</script>

<template>
  <ul>
    <li v-for="(rule, index) in list" :key="index">
      <button class="menu-item" @click="rules.shown = rule.key">
        <span class="clip title">{{ rule.title }}</span>
        <span class="hint clip grow">{{ rule.about ?? rule.kind }}</span>
        <span v-if="rule.from" class="caption clip">{{ rule.from }}</span>
      </button>
      <p v-if="rule.line" class="hint line">{{ rule.line }}</p>
    </li>
  </ul>
</template>

<style scoped>
.title {
  flex: 0 1 auto;
  font-weight: 500;
}

.hint {
  min-width: 64px;
}

.caption {
  max-width: 30%;
  color: var(--accent);
}

.line {
  padding: 0 var(--space-2) var(--space-2) var(--space-5);
  color: var(--ink-soft);
}
</style>
