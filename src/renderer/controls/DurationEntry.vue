<script setup lang="ts">
import { useI18n } from 'vue-i18n'

export interface TypedDuration {
  amount: string
  unit: 'round' | 'minute' | 'hour' | 'day'
}

const UNITS: TypedDuration['unit'][] = ['round', 'minute', 'hour', 'day']

defineProps<{ placeholder?: string }>()
const amount = defineModel<string>('amount', { required: true })
const unit = defineModel<TypedDuration['unit']>('unit', { required: true })
const { t } = useI18n()
</script>

<template>
  <div class="row">
    <input
      v-model="amount"
      class="input"
      inputmode="numeric"
      :aria-label="t('clock.amount')"
      :placeholder="placeholder"
    />
    <select v-model="unit" class="input" :aria-label="t('clock.unit')">
      <option v-for="one in UNITS" :key="one" :value="one">{{ t(`clock.${one}`) }}</option>
    </select>
  </div>
</template>
