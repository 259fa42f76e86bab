<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Bar } from '../../views/gm/odds/bars'
import { useFigures } from './figures'
import { useTickStep } from './ticks'

type Drawn = Bar & { low?: number; high?: number }

const props = defineProps<{
  bars: Drawn[]
  label: string
  /** Drawn in outline behind the bars, to compare with. */
  earlier?: Bar[]
  spell?: (value: number) => string
  tone?: (bar: Bar) => 'good' | 'bad' | 'dim' | null
}>()
const emit = defineEmits<{ point: [bar: Bar | null] }>()
const figures = useFigures()

const columns = computed(() => {
  const starts = [...new Set([...props.bars, ...(props.earlier ?? [])].map(({ from }) => from))].sort((a, b) => a - b)
  const at = <Found extends Bar>(bars: Found[] | undefined, start: number): Found | undefined =>
    bars?.find(({ from }) => from === start)
  return starts.map((start) => ({ start, now: at(props.bars, start), then: at(props.earlier, start) }))
})

const tallest = computed(() =>
  Math.max(
    ...props.bars.map(({ chance, high }) => high ?? chance),
    ...(props.earlier ?? []).map(({ chance }) => chance),
  ),
)
const height = (chance = 0): string => `${(chance / tallest.value) * 100}%`
const spelt = (value: number): string => (props.spell ?? figures.decimal)(value)

const tickEvery = useTickStep(useTemplateRef('chart'), () => columns.value.map(({ start }) => spelt(start)))
const titleOf = (bar: Bar): string => `${figures.span(bar, props.spell)}: ${figures.percent(bar.chance)}`
</script>

<template>
  <div
    ref="chart"
    class="chart"
    :class="{ crowded: columns.length > 40 }"
    role="img"
    :aria-label="`${label}. ${bars.map(titleOf).join('; ')}`"
    @mouseleave="emit('point', null)"
  >
    <div
      v-for="({ start, now, then }, index) in columns"
      :key="start"
      class="slot"
      :title="now && titleOf(now)"
      @mouseenter="emit('point', now ?? null)"
    >
      <div class="plot">
        <i v-if="now?.chance" class="bar" :class="tone?.(now)" :style="{ height: height(now.chance) }" />
        <i v-if="then?.chance" class="then" :style="{ height: height(then.chance) }" />
        <i
          v-if="now?.high && now.chance"
          class="whisker"
          :style="{ bottom: height(now.low), height: height(now.high - now.low!) }"
        />
      </div>
      <span class="tick">{{ index % tickEvery === 0 ? spelt(start) : '' }}</span>
    </div>
  </div>
</template>

<style scoped>
.chart {
  display: flex;
  height: var(--height, 64px);
  --gap: 1px;
}

.crowded {
  --gap: 0.5px;
}

.slot {
  display: grid;
  flex: 1 1 0;
  grid-template: 1fr 16px / 100%;
  min-width: 0;
  max-width: 44px;
}

.plot {
  position: relative;
  border-bottom: 1px solid var(--line-strong);
}

i {
  position: absolute;
  inset: auto var(--gap) 0;
  min-height: 1px;
  border-radius: 2px 2px 0 0;
}

.bar {
  background: var(--accent);
}

.good {
  background: var(--good);
}

.bad {
  background: var(--bad);
}

.dim {
  background: var(--line-strong);
}

.then {
  border: 1px dashed var(--ink);
  border-bottom: 0;
}

.whisker {
  inset-inline: calc(50% - 3px);
  border-block: 1px solid var(--ink);
  border-radius: 0;
  background: linear-gradient(var(--ink), var(--ink)) center / 1px 100% no-repeat;
}

.tick {
  justify-self: center;
  color: var(--ink-faint);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
