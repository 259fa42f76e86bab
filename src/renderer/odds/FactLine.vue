<script setup lang="ts">
import type { OddsView } from '../../views/gm/odds/view'
import { useFigures } from './figures'

defineProps<{ odds: OddsView }>()
const figures = useFigures()
</script>

<template>
  <span class="facts">
    <span v-for="({ who, text, chance, tone }, index) in odds.headline" :key="index" class="fact" :class="tone">
      <span v-if="who" class="who clip">{{ who }}:&nbsp;</span>
      <span class="clip">{{ text }}</span>
      <strong v-if="chance !== null">&nbsp;{{ odds.estimate ? '≈' : '' }}{{ figures.roughly(chance) }}</strong>
    </span>
  </span>
</template>

<style scoped>
/* What does not fit in two lines wraps out of sight, so that no figure is cut in half. */
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  min-width: 0;
  max-height: 2lh;
  overflow: clip;
  color: var(--ink-soft);
  font-weight: 400;
  font-size: var(--text-s);
  line-height: 18px;
}

.fact {
  display: flex;
  max-width: 100%;
  white-space: nowrap;
}

.who {
  flex-shrink: 0;
  max-width: 140px;
  color: var(--ink);
  font-weight: 500;
}

strong {
  color: var(--ink);
  font-variant-numeric: tabular-nums;
}

.grave strong {
  color: var(--bad);
}

.good strong {
  color: var(--good);
}
</style>
