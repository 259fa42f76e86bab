<script setup lang="ts">
import { computed } from 'vue'
import type { ToldCharacter } from '../../knowledge/told'
import ConditionChip from './ConditionChip.vue'

const CONDITIONS_SHOWN = 6

const props = defineProps<{ card: Pick<ToldCharacter, 'numbers' | 'conditions'> }>()
const gravestFirst = computed(() =>
  props.card.conditions.toSorted((a, b) => Number(b.tone === 'grave') - Number(a.tone === 'grave')),
)
const rest = computed(() => gravestFirst.value.slice(CONDITIONS_SHOWN))
</script>

<template>
  <div v-if="card.numbers.length + card.conditions.length > 0" class="wrap details">
    <span v-for="number in card.numbers" :key="number.id" class="hint number"
      >{{ number.label }} <span class="figure">{{ number.value ?? '?' }}</span></span
    >
    <ConditionChip
      v-for="(condition, index) in gravestFirst.slice(0, CONDITIONS_SHOWN)"
      :key="index"
      :condition="condition"
    />
    <span v-if="rest.length > 0" class="hint" :title="rest.map(({ label }) => label).join(', ')"
      >+{{ rest.length }}</span
    >
  </div>
</template>

<style scoped>
.details {
  gap: 3px var(--space-1);
}

.number {
  margin-right: var(--space-1);
}

.figure {
  color: var(--ink-soft);
}
</style>
