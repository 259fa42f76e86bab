<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { CheckView } from '../../views/gm/odds/view'
import BarChart from './BarChart.vue'
import ComparedFigure from './ComparedFigure.vue'
import { useFigures } from './figures'
import { byId, earlier, paired, type Paired } from './pairing'

defineProps<{ check: Paired<CheckView>; comparing: boolean }>()
const { t } = useI18n()
const figures = useFigures()

/** The further from the line between passing and failing, the stronger the colour. */
function strength({ degrees }: CheckView, index: number): number {
  const { passed } = degrees[index]!
  const alike = degrees.filter((degree) => degree.passed === passed)
  const place = alike.indexOf(degrees[index]!)
  return 1 - (0.55 * (passed ? place : alike.length - 1 - place)) / Math.max(1, alike.length - 1)
}
</script>

<template>
  <div class="check">
    <p class="row">
      <span class="grow title">
        {{ [check.row.who, check.row.label].filter(Boolean).join(' · ') }}
        <span v-if="check.row.remark" class="hint">({{ check.row.remark }})</span>
      </span>
      <span class="hint">{{ t('odds.passes') }}</span>
      <ComparedFigure :value="check.now?.passes ?? 0" :before="earlier(comparing, check.then?.passes)" />
    </p>
    <div v-if="check.now" class="ladder" aria-hidden="true">
      <i
        v-for="({ id, label, passed, chance }, index) in check.now.degrees"
        :key="id"
        :title="label"
        :class="{ passed }"
        :style="{ flexGrow: chance * 100, opacity: strength(check.now, index) }"
      />
    </div>
    <p class="degrees">
      <span v-for="{ row, now, then } in paired(check.now?.degrees, check.then?.degrees, byId)" :key="row.id">
        {{ row.label }} <ComparedFigure :value="now?.chance ?? 0" :before="earlier(comparing, then?.chance)" />
      </span>
    </p>
    <div
      v-for="{ row, now, then } in paired(check.now?.readings, check.then?.readings, byId)"
      :key="row.id"
      class="reading"
    >
      <div>
        <p class="clip">{{ row.label }}</p>
        <p class="hint">
          {{ t('odds.mean') }}
          <ComparedFigure :value="now?.mean ?? 0" :before="earlier(comparing, then?.mean)" :spell="figures.decimal" />
        </p>
      </div>
      <BarChart v-if="row.bars.length > 1" :label="row.label" :bars="now?.bars ?? []" :earlier="then?.bars ?? []" />
    </div>
  </div>
</template>

<style scoped>
.check {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-1);
}

.title {
  overflow-wrap: anywhere;
}

.ladder {
  display: flex;
  gap: 2px;
  height: 7px;
}

i {
  min-width: 2px;
  border-radius: 2px;
  background: var(--bad);
}

.passed {
  background: var(--good);
}

.reading {
  display: grid;
  grid-template-columns: 150px minmax(0, 1fr);
  gap: var(--space-3);
}

.degrees {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  color: var(--ink-soft);
  font-size: var(--text-s);
}
</style>
