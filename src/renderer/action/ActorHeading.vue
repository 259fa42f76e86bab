<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import CharacterMenu from '../cast/CharacterMenu.vue'
import ConditionList from '../cast/ConditionList.vue'
import { numberText } from '../cast/number-text'
import ShortName from '../controls/ShortName.vue'
import CharacterPortrait from '../notebook/CharacterPortrait.vue'

const props = defineProps<{ card: BoardCard; notes?: string | undefined }>()
const { t } = useI18n()

const status = computed((): string => {
  const { turn, actionsLeft, turnNumbers, budgets } = props.card
  if (turn === 'outside') return ''
  const left = budgets.map((budget) => `${budget.label} ${numberText(budget)}/${budget.max}`)
  if (turn !== 'acting') return [t(turn === 'done' ? 'cast.done' : 'act.notTheirTurn'), ...left].join(' · ')
  const actions =
    actionsLeft === null ? [] : [actionsLeft === 0 ? t('act.noneLeft') : t('act.actionsLeft', actionsLeft)]
  const numbers = turnNumbers.map((number) => `${number.label} ${numberText(number)}`)
  return [t('act.theirTurn'), ...actions, ...left, ...numbers].join(' · ')
})
</script>

<template>
  <header class="stack">
    <div class="row">
      <CharacterPortrait :card="card" />
      <h2 :aria-label="card.name"><ShortName :name="card.name" /></h2>
      <p class="status" :class="card.turn">{{ status }}</p>
      <CharacterMenu :card="card" />
    </div>
    <ConditionList :card="card" />
    <p v-if="notes" class="scroll notes" tabindex="0" role="note">{{ notes }}</p>
  </header>
</template>

<style scoped>
header {
  gap: var(--space-1);
}

.status {
  flex: 1 1 0;
  min-width: 35%;
  margin-left: auto;
  color: var(--ink-faint);
  font-size: var(--text-s);
  text-align: right;
}

.acting {
  color: var(--accent-strong);
}

.notes {
  max-height: 6em;
  color: var(--ink-soft);
  font-family: var(--font-story);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
