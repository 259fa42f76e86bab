<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BenchScene } from '../../app/workshop/bench'
import type { BenchForm } from '../../app/workshop/bench-form'
import type { Baseline } from '../../app/workshop/workbench'
import type { Labelled } from '../../knowledge/viewer'
import type { FieldView } from '../../views/gm/fields'
import { useLatest } from '../app/latest'
import PickList from '../controls/PickList.vue'
import TextEntry from '../controls/TextEntry.vue'
import ChartLegend from '../odds/ChartLegend.vue'
import LineChart from '../odds/LineChart.vue'
import { byId, paired } from '../odds/pairing'
import { picksFor } from './bench-scene'
import { useSession } from './session'

/** With no `range`, every value that it can have is tried. */
type Variable = Labelled & { range: string | null }

const RANGES: Partial<Record<FieldView['control'], Variable['range']>> = {
  number: '0..8',
  dice: '1d4, 1d6, 1d8, 1d10',
  switch: null,
  select: null,
}

const props = defineProps<{ scene: BenchScene; form: BenchForm; baseline: Baseline; pins: number }>()
const { ruleset } = useSession()
const { t } = useI18n()
const picks = picksFor(ruleset)

const variables = computed((): Variable[] => {
  const { actions, stats, options } = props.form
  const { hasActor, hasTarget, inputs } = actions.find(({ id }) => id === props.scene.action)!
  const statsOf = (role: 'actor' | 'target'): Variable[] =>
    stats.map(({ id, label, range }) => ({
      id: `${role}.${id}`,
      label: `${t(`workshop.bench.${role}`)}: ${label}`,
      range,
    }))
  const among = (owner: 'with' | 'option', fields: FieldView[]): Variable[] =>
    fields
      .filter(({ control }) => control in RANGES)
      .map(({ id, label, control }) => ({
        id: `${owner}.${id}`,
        label: `${t(`workshop.balance.${owner}`)}: ${label}`,
        range: RANGES[control]!,
      }))
  return [
    ...(hasActor ? statsOf('actor') : []),
    ...(hasTarget ? statsOf('target') : []),
    ...among('with', inputs),
    ...among('option', options),
  ]
})
const variable = computed(() => {
  const { reads } = props.form.actions.find(({ id }) => id === props.scene.action)!
  const wanted = [picks.vary, ...reads.flatMap((id) => [`actor.${id}`, `target.${id}`])]
  return wanted.flatMap((id) => variables.value.find((one) => one.id === id) ?? [])[0] ?? variables.value[0]
})
const range = computed(() => variable.value?.range && (picks.ranges.get(variable.value.id) ?? variable.value.range))

const { answer: swept, stale } = useLatest(
  'workshopSweep',
  () =>
    variable.value
      ? { ruleset, scene: props.scene, baseline: props.baseline, vary: `${variable.value.id}=${range.value ?? ''}` }
      : null,
  { also: () => [props.scene, props.pins] },
)
const after = computed(() => (swept.value && 'measures' in swept.value.after ? swept.value.after : null))
const before = computed(() => {
  const found = swept.value?.before
  return found && 'measures' in found && found.values.length === after.value?.values.length ? found : null
})
const charts = computed(() => {
  const zeros = after.value?.values.map(() => 0) ?? []
  const all = paired(after.value?.measures, before.value?.measures, byId).map(({ row, now, then }) => ({
    row,
    values: now?.values ?? zeros,
    earlier: before.value && (then?.values ?? zeros),
  }))
  return all.sort((a, b) => Number(isFlat(a)) - Number(isFlat(b)))
})
const isFlat = ({ values, earlier }: { values: number[]; earlier: number[] | null }): boolean =>
  [values, earlier ?? []].every((line) => line.every((value) => Math.abs(value - line[0]!) < 1e-9))
</script>

<template>
  <div v-if="variable" class="stack" :aria-busy="stale">
    <div class="row">
      <PickList
        :aria-label="t('workshop.balance.vary')"
        :value="variable.id"
        :options="variables"
        :save="(id) => (picks.vary = id)"
      />
      <TextEntry
        v-if="range !== null"
        :key="variable.id"
        live
        class="range"
        :aria-label="t('workshop.balance.range')"
        :title="t('workshop.balance.rangeHint')"
        :value="range ?? ''"
        :save="(typed) => void picks.ranges.set(variable!.id, typed)"
      />
    </div>
    <p v-if="swept && 'refusal' in swept.after" class="warning"><TriangleAlert />{{ swept.after.refusal }}</p>
    <template v-else-if="after">
      <p v-if="after.estimate" class="warning mild"><TriangleAlert />{{ after.estimate }}</p>
      <p v-if="charts.length > 0 && charts.every(isFlat)" class="warning mild">{{ t('workshop.balance.flat') }}</p>
      <ChartLegend v-if="before" />
      <LineChart
        v-for="{ row, values, earlier } in charts"
        :key="row.id"
        :class="{ stale }"
        :label="row.label"
        :is-chance="row.isChance"
        :points="after.values"
        :values="values"
        :earlier="earlier"
      />
      <p v-if="charts.length === 0" class="hint">{{ t('odds.nothing') }}</p>
    </template>
  </div>
</template>

<style scoped>
.range {
  flex: 0 0 130px;
}

.stale {
  opacity: 0.6;
}
</style>
