<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Bar } from '../../views/gm/odds/bars'
import type { FateView, ValueOdds } from '../../views/gm/odds/fates'
import BarChart from './BarChart.vue'
import ComparedFigure from './ComparedFigure.vue'
import { useFigures } from './figures'
import { byId, earlier, paired, type Paired } from './pairing'

const props = defineProps<{ fate: Paired<FateView>; comparing: boolean }>()
const { t } = useI18n()
const figures = useFigures()

const values = computed(() => paired(props.fate.now?.values, props.fate.then?.values, byId))
const events = computed(() => paired(props.fate.now?.events, props.fate.then?.events, byId))

/** What mostly falls, as with damage, reads best as an amount that grows to the right. */
const isLoss = ({ now, then }: Paired<ValueOdds>): boolean => (then ?? now)!.falls > (then ?? now)!.rises

function toneOf(value: Paired<ValueOdds>, { from }: Bar): 'good' | 'bad' {
  const rises = isLoss(value) ? from < 0 : from > 0
  return rises === value.row.grave ? 'bad' : 'good'
}

function barsOf(value: Paired<ValueOdds>, side: 'now' | 'then'): Bar[] {
  const bars = value[side]?.bars ?? []
  return isLoss(value) ? bars.toReversed().map((bar) => ({ ...bar, from: -bar.to, to: -bar.from })) : bars
}
const spelling =
  (value: Paired<ValueOdds>) =>
  (amount: number): string =>
    figures.signed(isLoss(value) ? -amount : amount)
</script>

<template>
  <section class="fate" :aria-label="fate.row.name">
    <h3 class="caption clip">{{ fate.row.name }}</h3>
    <div v-for="value in values" :key="value.row.id" class="value">
      <div>
        <p class="clip">
          {{ value.row.label }} <span class="hint">{{ value.row.now }}</span>
        </p>
        <p
          v-for="way in (['falls', 'rises'] as const).filter((way) => value.now?.[way] || value.then?.[way])"
          :key="way"
          class="hint"
        >
          {{ t(`odds.${way}`) }}
          <ComparedFigure :value="value.now?.[way] ?? 0" :before="earlier(comparing, value.then?.[way])" />
        </p>
        <p class="hint">
          {{ t('odds.mean') }}
          <ComparedFigure
            :value="value.now?.mean ?? 0"
            :before="earlier(comparing, value.then?.mean)"
            :spell="figures.signed"
          />
        </p>
      </div>
      <BarChart
        v-if="barsOf(value, 'now').length > 1 || barsOf(value, 'then').length > 1"
        :tone="(bar) => toneOf(value, bar)"
        :label="value.row.label"
        :bars="barsOf(value, 'now')"
        :earlier="barsOf(value, 'then')"
        :spell="spelling(value)"
      />
    </div>
    <p v-if="events.length > 0" class="wrap">
      <span v-for="{ row, now, then } in events" :key="row.id" class="event" :class="row.tone">
        {{ row.label }} <ComparedFigure :value="now?.chance ?? 0" :before="earlier(comparing, then?.chance)" />
      </span>
    </p>
  </section>
</template>

<style scoped>
.fate {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-2);
}

.value {
  display: grid;
  grid-template-columns: minmax(150px, max-content) minmax(0, 1fr);
  gap: var(--space-3);
}

.value > div:first-child {
  max-width: 220px;
}

.event {
  padding: 1px var(--space-2);
  border-radius: 99px;
  background: var(--raised);
  color: var(--ink-soft);
  font-size: var(--text-s);
}

.event.bad {
  background: var(--accent-wash);
  color: var(--accent-strong);
}

.event.grave {
  background: var(--bad-wash);
  color: var(--bad);
}

.event.good {
  background: var(--good-wash);
  color: var(--good);
}
</style>
