<script setup lang="ts">
import { computed } from 'vue'
import type { ToldPool } from '../../knowledge/told'

/** With more, a segment is too thin to see, and the clock is only a filled part and an empty one. */
const MOST_SEGMENTS = 24
const RADIUS = 15

/** With `save`, a click fills it up to a segment, or empties the last full one. */
const props = defineProps<{
  pool: Pick<ToldPool, 'value' | 'max' | 'grave'>
  label: string
  save?: ((value: number) => unknown) | undefined
}>()
const filled = computed(() => Math.min(props.pool.max, Math.max(0, props.pool.value ?? 0)))

function wedge(from: number, to: number): string {
  const point = (step: number): string => {
    const angle = (2 * Math.PI * step) / props.pool.max
    return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`
  }
  // One arc cannot go all the way round.
  const arcs = [(from + to) / 2, to].map((step) => `A${RADIUS} ${RADIUS} 0 0 1 ${point(step)}`)
  return `M0 0L${point(from)}${arcs.join('')}Z`
}

const segments = computed(() => {
  const { max } = props.pool
  const ends =
    max <= MOST_SEGMENTS
      ? Array.from({ length: max }, (_, index) => index + 1)
      : [...new Set([filled.value, max])].filter(Boolean)
  return ends.map((end, index) => ({ end, path: wedge(ends[index - 1] ?? 0, end) }))
})

function set(value: number): void {
  if (value >= 0 && value <= props.pool.max) props.save?.(value)
}

const press = (end: number): void =>
  set(end === filled.value ? end - 1 : props.pool.max > MOST_SEGMENTS ? filled.value + 1 : end)
</script>

<template>
  <svg
    class="clock"
    :class="{ grave: pool.grave, live: save }"
    viewBox="-16 -16 32 32"
    :role="save ? 'slider' : 'meter'"
    :tabindex="save ? 0 : undefined"
    :aria-label="label"
    aria-valuemin="0"
    :aria-valuenow="filled"
    :aria-valuemax="pool.max"
    @mousedown.prevent
    @keydown.up.right.prevent.stop="set(filled + 1)"
    @keydown.down.left.prevent.stop="set(filled - 1)"
  >
    <path v-for="{ end, path } in segments" :key="end" :d="path" :class="{ full: end <= filled }" @click="press(end)" />
    <circle :r="RADIUS" />
  </svg>
</template>

<style scoped>
.clock {
  --fill: var(--accent);
  flex: none;
  width: var(--clock, 36px);
  height: var(--clock, 36px);
  border-radius: 50%;
  stroke: var(--ink-faint);
  stroke-linejoin: round;
}

.grave {
  --fill: var(--bad);
}

path {
  fill: var(--sunken);
}

.full {
  fill: var(--fill);
  stroke: var(--sunken);
}

circle {
  fill: none;
  pointer-events: none;
}

.live path:hover {
  fill: color-mix(in srgb, var(--fill) 55%, var(--sunken));
  cursor: pointer;
}
</style>
