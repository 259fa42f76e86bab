<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import ComparedFigure from './ComparedFigure.vue'
import { useFigures } from './figures'
import { useTickStep } from './ticks'

/** A longer name of a point is cut short under the chart. */
const LONGEST_TICK = 10

/** One figure at each of some `points`, and perhaps as it was. */
const props = defineProps<{
  label: string
  isChance: boolean
  points: string[]
  values: number[]
  earlier: number[] | null
}>()
const figures = useFigures()
const pointed = ref<number | null>(null)
const ticks = computed(() =>
  props.points.map((point) => (point.length > LONGEST_TICK ? `${point.slice(0, LONGEST_TICK - 1)}…` : point)),
)
const tickStep = useTickStep(useTemplateRef('plot'), () => ticks.value, Infinity)

const spell = (value: number): string => (props.isChance ? figures.percent(value) : figures.signed(value))
const ends = computed(() => {
  const all = [0, ...props.values, ...(props.earlier ?? [])]
  const [low, high] = [Math.min(...all), Math.max(...all)]
  return { low, high: high > low ? high : low + 1 }
})
const depthOf = (value: number): number => (100 * (ends.value.high - value)) / (ends.value.high - ends.value.low)
const lineOf = (values: number[]): string => values.map((value, place) => `${place + 0.5},${depthOf(value)}`).join(' ')
const inWords = computed(() =>
  props.points.map(
    (point, place) =>
      `${point}: ${props.earlier ? `${spell(props.earlier[place]!)} → ` : ''}${spell(props.values[place]!)}`,
  ),
)
</script>

<template>
  <figure>
    <figcaption class="row">
      <span class="grow clip" :title="label">{{ label }}</span>
      <span v-if="pointed !== null && pointed < points.length" class="hint">
        {{ points[pointed] }}: <ComparedFigure :value="values[pointed]!" :before="earlier?.[pointed]" :spell="spell" />
      </span>
    </figcaption>
    <div class="scale hint" aria-hidden="true">
      <span>{{ spell(ends.high) }}</span><span>{{ spell(ends.low) }}</span>
    </div>
    <div
      ref="plot"
      class="plot"
      role="img"
      :aria-label="`${label}. ${inWords.join('; ')}`"
      @mouseleave="pointed = null"
    >
      <svg :viewBox="`0 0 ${points.length} 100`" preserveAspectRatio="none">
        <polyline :points="lineOf(values)" />
        <polyline v-if="earlier" class="earlier" :points="lineOf(earlier)" />
      </svg>
      <div v-for="(tick, place) in ticks" :key="place" class="point" @mouseenter="pointed = place">
        <i :style="{ top: `${depthOf(values[place]!)}%` }" />
        <span v-if="place % tickStep === 0" class="hint">{{ tick }}</span>
      </div>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template: auto 84px / 48px 1fr;
  gap: var(--space-2) var(--space-1);
  padding-bottom: var(--space-5);
}

figcaption {
  grid-column: 1 / -1;
}

.scale {
  display: grid;
  align-content: space-between;
  margin-block: -0.7em;
  text-align: right;
  white-space: nowrap;
}

.plot {
  position: relative;
  display: flex;
  border-block: 1px solid var(--line);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.earlier {
  stroke: var(--ink);
  stroke-dasharray: 4 3;
  stroke-width: 1;
}

.point {
  position: relative;
  flex: 1;
}

.point:hover {
  background: var(--accent-wash);
}

.point > * {
  position: absolute;
  top: 100%;
  left: 50%;
  translate: -50% 3px;
  white-space: nowrap;
}

.point > i {
  width: 5px;
  height: 5px;
  border-radius: 50%;
  background: var(--accent);
  translate: -50% -50%;
}
</style>
