<script setup lang="ts">
import { Check } from '@lucide/vue'
import { reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CommandOf, Edit } from '../../campaign/command'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()
const { answer: party } = useLatest('resting', () => ({}))
const days = ref('')
/** New values as typed, and the conditions that end, by character and id. */
const values = reactive(new Map<string, string>())
const ending = ref<string[]>([])

function restoreAll(): void {
  for (const { id: who, pools } of party.value ?? [])
    for (const { id, rested } of pools) values.set(`${who} ${id}`, `${rested}`)
  const down = (party.value ?? []).flatMap(({ id, conditions }) =>
    conditions.flatMap(({ key, laysOut }) => (laysOut ? `${id} ${key}` : [])),
  )
  ending.value = [...new Set([...ending.value, ...down])]
}

async function settle(): Promise<void> {
  const steps: CommandOf<'several'>['steps'] = (party.value ?? []).flatMap(({ id: who, pools, used, conditions }) => {
    const edits: Edit[] = [
      ...conditions
        .filter(({ key }) => ending.value.includes(`${who} ${key}`))
        .map(({ key }) => ({ kind: 'lose' as const, key })),
      ...[...pools, ...used].flatMap(({ id }) => {
        const value = values.get(`${who} ${id}`)?.trim()
        return value ? { kind: 'stat' as const, id, value } : []
      }),
    ]
    return edits.map((edit) => ({ kind: 'edit' as const, who, edit }))
  })
  if (!/^\s*0*\s*$/.test(days.value)) steps.push({ kind: 'passTime', amount: days.value, unit: 'day', whole: true })
  if (steps.length === 0 || (await app.command({ kind: 'several', steps }))) emit('close')
}
</script>

<template>
  <ModalDialog :title="t('between.title')" :width="860" @close="emit('close')">
    <div class="row">
      <label v-if="!app.board.encounter" class="row days"
        >{{ t('between.days') }}<input v-model="days" class="input" inputmode="numeric" placeholder="0"
      /></label>
      <span class="hint grow">{{ t('between.hint') }}</span>
      <button class="button" @click="restoreAll">{{ t('between.restore') }}</button>
    </div>
    <fieldset v-for="{ id: who, name, pools, conditions, used } in party" :key="who" class="stack" :aria-label="name">
      <h3>{{ name }}</h3>
      <div class="wrap">
        <label v-for="stat in [...pools, ...used]" :key="stat.id" class="row value">
          {{ stat.label }} <span class="figure">{{ 'max' in stat ? `${stat.value}/${stat.max}` : stat.value }}</span>
          <span v-if="'rolls' in stat" class="hint">{{ t('between.used', { ...stat }) }}</span>
          <input
            class="input"
            placeholder="+0"
            :aria-label="stat.label"
            :value="values.get(`${who} ${stat.id}`)"
            @input="values.set(`${who} ${stat.id}`, ($event.target as HTMLInputElement).value)"
          />
        </label>
        <label v-for="{ key, label } in conditions" :key="key" class="row value">
          <input v-model="ending" type="checkbox" :value="`${who} ${key}`" />{{ t('between.end', { label }) }}
        </label>
        <span v-if="pools.length + conditions.length + used.length === 0" class="hint">{{ t('between.nothing') }}</span>
      </div>
    </fieldset>
    <template #footer>
      <button class="button primary large" @click="settle"><Check />{{ t('between.apply') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.days,
.value {
  white-space: nowrap;
}

.value {
  margin-right: var(--space-3);
}

.input {
  width: 58px;
}
</style>
