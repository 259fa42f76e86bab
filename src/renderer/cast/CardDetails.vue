<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../knowledge/card'
import type { ToldCharacter } from '../../knowledge/told'
import ConditionChip from './ConditionChip.vue'
import { numberText } from './number-text'

const CONDITIONS_SHOWN = 6

const props = defineProps<{ card: Pick<ToldCharacter, 'conditions'> & Pick<CardView, 'numbers' | 'fields'> }>()
const { t } = useI18n()
const gravestFirst = computed(() =>
  props.card.conditions.toSorted((a, b) => Number(b.tone === 'grave') - Number(a.tone === 'grave')),
)
const values = computed(() => [
  ...props.card.numbers.map((number) => ({ ...number, value: numberText(number) })),
  ...props.card.fields,
])
const rest = computed(() => gravestFirst.value.slice(CONDITIONS_SHOWN))
</script>

<template>
  <div v-if="values.length + card.conditions.length > 0" class="wrap details">
    <span v-for="{ id, label, value, secret } in values" :key="id" class="hint number clip" :title="value">
      <EyeOff v-if="secret" role="img" aria-hidden="false" :aria-label="t('secrets.playersSeeNothing')" />{{ label }}
      <span class="figure">{{ value }}</span>
    </span>
    <ConditionChip
      v-for="(condition, index) in gravestFirst.slice(0, CONDITIONS_SHOWN)"
      :key="index"
      :condition="condition"
    />
    <span v-if="rest.length > 0" class="hint" :title="rest.map(({ label }) => label).join(', ')"
      >+{{ rest.length }}</span
    >
  </div>
</template>

<style scoped>
.details {
  gap: 3px var(--space-1);
}

.number {
  margin-right: var(--space-1);
}

.number > svg {
  width: 13px;
  margin-right: 3px;
  color: var(--cool);
  vertical-align: -4px;
}

.figure {
  color: var(--ink-soft);
}
</style>
