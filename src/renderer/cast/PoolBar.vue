<script setup lang="ts">
import { computed } from 'vue'
import type { CardView } from '../../knowledge/card'
import ClockFace from '../scene/ClockFace.vue'

/** A pool this small is drawn as separate notches, which can be counted at a glance. */
const MOST_NOTCHES = 8

/** With `save`, a clock can be filled by a click. */
const props = defineProps<{ bar: CardView['bars'][number]; save?: (value: number) => unknown }>()
/** With the part that is lost for good. */
const whole = computed(() => props.bar.max + (props.bar.lost ?? 0))
const share = computed(() => (whole.value > 0 ? Math.max(0, props.bar.value ?? 0) / whole.value : 0))
/** How much is still good. A grave bar is the worse the fuller it is. */
const left = computed(() => (props.bar.grave ? 1 - share.value : share.value))
</script>

<template>
  <div class="row" :title="bar.label">
    <span v-if="bar.named" class="hint clip name" aria-hidden="true">{{ bar.label }}</span>
    <span v-if="bar.clock" class="row grow dial"
      ><ClockFace :pool="bar" :label="bar.label" :save="save" @click.stop
    /></span>
    <span
      v-else
      class="track grow"
      :class="{ hurt: left <= 0.5, low: left <= 0.25, notched: whole > 1 && whole <= MOST_NOTCHES }"
      :style="{ '--share': share, '--lost': (bar.lost ?? 0) / (whole || 1), '--notches': whole }"
      role="meter"
      :aria-label="bar.label"
      :aria-valuenow="bar.value ?? 0"
      :aria-valuemax="bar.max"
    />
    <span class="figure count"
      >{{ bar.value ?? '?' }}<span class="hint">/{{ bar.max }}</span></span
    >
  </div>
</template>

<style scoped>
.name {
  flex: 0 0 64px;
  line-height: 1.2;
}

.dial {
  --clock: 26px;
}

.track {
  --fill: var(--good);
  position: relative;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line-strong);
}

.track::before {
  display: block;
  width: calc(var(--share) * 100%);
  height: 100%;
  background: var(--fill);
  content: '';
}

.track::after {
  position: absolute;
  inset: 0 0 0 auto;
  width: calc(var(--lost) * 100%);
  background: repeating-linear-gradient(135deg, var(--bad) 0 1.5px, var(--panel) 0 4px);
  content: '';
}

.hurt {
  --fill: var(--accent);
}

.low {
  --fill: var(--bad);
}

.notched::before {
  margin-left: -1px;
}

.notched {
  mask: linear-gradient(90deg, #000 calc(100% - 3px), transparent 0) 0 0 / calc(100% / var(--notches)) 100%;
}

.count {
  min-width: 42px;
  line-height: 1.1;
  text-align: right;
}
</style>
