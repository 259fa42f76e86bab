<script setup lang="ts">
import type { Share } from '../../views/gm/odds/forecast-view'
import { useFigures } from '../odds/figures'

defineProps<{ shares: Share[] }>()
const figures = useFigures()
const across = (chance: number): string => `${chance * 100}%`
const errorOf = ({ chance, low, high }: Share): string =>
  figures.decimal(Math.max(0.1, Math.max(chance - low, high - chance) * 100))
</script>

<template>
  <dl class="shares">
    <template v-for="(share, index) in shares" :key="index">
      <dt>{{ share.label }}</dt>
      <dd class="row" :title="`${figures.percent(share.low)} – ${figures.percent(share.high)}`">
        <span class="track grow">
          <i class="fill" :class="share.tone" :style="{ width: across(share.chance) }" />
          <i class="whisker" :style="{ left: across(share.low), width: across(share.high - share.low) }" />
        </span>
        <strong>{{ figures.percent(share.chance) }}</strong>
        <span class="error hint">±{{ errorOf(share) }}</span>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
.shares {
  display: grid;
  grid-template-columns: fit-content(38%) minmax(0, 1fr);
  align-items: center;
  gap: 6px var(--space-3);
}

dt {
  overflow-wrap: anywhere;
}

.track {
  position: relative;
  height: var(--thickness, 12px);
  border-radius: 3px;
  background: var(--line);
}

i {
  position: absolute;
  inset-block: 0;
}

.fill {
  border-radius: 3px;
  background: var(--ink-faint);
}

.friend {
  background: var(--cool);
}

.foe {
  background: var(--bad);
}

.whisker {
  inset-block: -2px;
  min-width: 2px;
  border-inline: 1px solid var(--ink);
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1px no-repeat;
}

strong {
  min-width: 54px;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.error {
  width: 34px;
}
</style>
