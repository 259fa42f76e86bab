<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OddsView } from '../../views/gm/odds/view'
import ChartLegend from './ChartLegend.vue'
import CheckOdds from './CheckOdds.vue'
import ComparedFigure from './ComparedFigure.vue'
import FateOdds from './FateOdds.vue'
import { byId, earlier, paired } from './pairing'

/** With `before`, each figure that has changed is shown as it was and as it is. */
const props = defineProps<{ odds: OddsView; before?: OddsView | null }>()
const { t } = useI18n()

const comparing = computed(() => Boolean(props.before))
const fates = computed(() => paired(props.odds.fates, props.before?.fates, byId))
const checks = computed(() => paired(props.odds.checks, props.before?.checks, byId))
const lists = computed(() =>
  (['refusals', 'sayings'] as const)
    .map((name) => ({ name, rows: paired(props.odds[name], props.before?.[name], ({ text }) => text) }))
    .filter(({ rows }) => rows.length > 0),
)
</script>

<template>
  <div class="detail">
    <p v-if="odds.estimate" class="warning mild"><TriangleAlert />{{ odds.estimate }}</p>
    <ChartLegend v-if="comparing" />
    <FateOdds v-for="fate in fates" :key="fate.row.id" :fate="fate" :comparing="comparing" />
    <section v-if="checks.length > 0" class="part">
      <h3 class="caption">{{ t('odds.checks') }}</h3>
      <CheckOdds v-for="check in checks" :key="check.row.id" :check="check" :comparing="comparing" />
    </section>
    <section v-for="{ name, rows } in lists" :key="name" class="part list">
      <h3 class="caption">{{ t(`odds.${name}`) }}</h3>
      <p v-for="{ row, now, then } in rows" :key="row.text" class="row">
        <span class="grow said">{{ row.text }}</span>
        <ComparedFigure :value="now?.chance ?? 0" :before="earlier(comparing, then?.chance)" />
      </p>
    </section>
    <p v-if="fates.length + checks.length + lists.length === 0" class="hint">{{ t('odds.nothing') }}</p>
    <section v-if="odds.assumptions.length > 0" class="part list">
      <h3 class="caption">{{ t('odds.assumes') }}</h3>
      <p v-for="assumption in odds.assumptions" :key="assumption" class="hint">{{ assumption }}</p>
    </section>
  </div>
</template>

<style scoped>
.detail,
.part {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-4);
}

.part {
  gap: var(--space-2);
}

.list {
  gap: 2px;
}

.said {
  font-family: var(--font-story);
  overflow-wrap: anywhere;
}
</style>
