<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Bar } from '../../views/gm/odds/bars'
import type { DiceView } from '../../views/gm/odds/dice-view'
import BarChart from './BarChart.vue'
import { useFigures } from './figures'

const props = defineProps<{ odds: DiceView }>()
const { t } = useI18n()
const figures = useFigures()

const pointed = shallowRef<Bar | null>(null)
watch(
  () => props.odds,
  () => (pointed.value = null),
)

const test = computed(() => (pointed.value ? null : props.odds.test))
const marked = computed(() => pointed.value ?? props.odds.bars.find(({ atMost }) => atMost > 0.5 + 1e-9)!)

function isLit({ from, to }: Bar): boolean {
  if (!test.value) return from >= marked.value.from
  const { relation, value } = test.value
  if (relation === 'is') return from <= value && value <= to
  if (relation === 'is not') return from !== value || to !== value
  return relation === '>'
    ? to > value
    : relation === '>='
      ? to >= value
      : relation === '<'
        ? from < value
        : from <= value
}
</script>

<template>
  <section class="dice" :aria-label="t('odds.title')">
    <p class="row">
      <strong class="grow clip">{{ odds.dice }}</strong>
      <span class="hint"
        >{{ t('odds.range', { min: figures.decimal(odds.min), max: figures.decimal(odds.max) }) }} ·</span
      >
      <span class="hint"
        >{{ t('odds.mean') }} <strong>{{ figures.decimal(odds.mean, 2) }}</strong></span
      >
    </p>
    <BarChart
      :label="odds.dice"
      :bars="odds.bars"
      :tone="(bar) => (isLit(bar) ? null : 'dim')"
      @point="pointed = $event"
    />
    <p v-if="test" class="chances">
      <span
        >{{ odds.dice }} {{ test.text }}: <strong>{{ figures.percent(test.chance) }}</strong></span
      >
    </p>
    <p v-else class="chances">
      <span
        >{{ t('odds.atMost', { total: figures.decimal(marked.to) }) }}
        <strong>{{ figures.percent(marked.atMost) }}</strong></span
      >
      <span
        >{{ t('odds.atLeast', { total: figures.decimal(marked.from) }) }}
        <strong>{{ figures.percent(marked.atLeast) }}</strong></span
      >
    </p>
    <p class="hint">{{ odds.estimate ?? t(odds.test ? 'odds.toRoll' : 'odds.pointHint') }}</p>
  </section>
</template>

<style scoped>
.dice {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  --height: 96px;
}

.chances {
  display: flex;
  justify-content: space-between;
  gap: var(--space-3);
  color: var(--ink-soft);
  overflow-wrap: anywhere;
}

strong {
  color: var(--ink);
  font-variant-numeric: tabular-nums;
}
</style>
