<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../knowledge/card'
import CharacterMenu from '../cast/CharacterMenu.vue'
import ConditionList from '../cast/ConditionList.vue'
import ShortName from '../controls/ShortName.vue'

const props = defineProps<{ card: CardView }>()
const { t } = useI18n()

const status = computed((): string => {
  const { turn, actionsLeft, turnNumbers } = props.card
  if (turn !== 'acting') return turn === 'outside' ? '' : t(turn === 'done' ? 'cast.done' : 'act.notTheirTurn')
  const budget = actionsLeft === null ? [] : [actionsLeft === 0 ? t('act.noneLeft') : t('act.actionsLeft', actionsLeft)]
  return [t('act.theirTurn'), ...budget, ...turnNumbers.map(({ label, value }) => `${label} ${value ?? '?'}`)].join(
    ' · ',
  )
})
</script>

<template>
  <header class="stack">
    <div class="row">
      <h2 :aria-label="card.name"><ShortName :name="card.name" /></h2>
      <p class="status" :class="card.turn">{{ status }}</p>
      <CharacterMenu :card="card" />
    </div>
    <ConditionList :card="card" />
  </header>
</template>

<style scoped>
header {
  gap: var(--space-1);
}

.status {
  flex: 1 0 auto;
  color: var(--ink-faint);
  font-size: var(--text-s);
  text-align: right;
}

.acting {
  color: var(--accent-strong);
}
</style>
