<script setup lang="ts">
import type { RuleView } from '../../app/rulebook/view'
import { useRules } from './store'

defineProps<{ list: RuleView[] }>()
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
</style>
