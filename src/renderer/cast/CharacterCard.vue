<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import ShortName from '../controls/ShortName.vue'
import QueuedRolls from '../posted/QueuedRolls.vue'
import CardSecrets from '../secrets/CardSecrets.vue'
import CardDetails from './CardDetails.vue'
import InitiativeEntry from './InitiativeEntry.vue'
import PoolBar from './PoolBar.vue'
import QuickAmount from './QuickAmount.vue'
import TurnMarker from './TurnMarker.vue'

/** A `dense` one has only its first bar and its conditions, until it is chosen. */
const props = defineProps<{ card: BoardCard; dense: boolean }>()
const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const element = useTemplateRef('element')
const selected = computed(() => focus.who === props.card.id || focus.mob.includes(props.card.id))

const isBrief = computed(() => props.dense && focus.who !== props.card.id)

watchPostEffect(() => {
  // Sooner, it would have the board laid out twice.
  if (focus.who === props.card.id) requestAnimationFrame(() => element.value?.scrollIntoView({ block: 'nearest' }))
})
</script>

<template>
  <li
    ref="element"
    class="card"
    :class="[card.turn, card.state, { selected, friendly: card.friendly, brief: isBrief }]"
    :aria-label="card.name"
    :data-card="card.id"
    @click="$event.ctrlKey || $event.metaKey || $event.shiftKey ? focus.toggleInMob(card.id) : focus.select(card.id)"
  >
    <div class="row head">
      <TurnMarker :card="card" />
      <EyeOff v-if="card.hidden" class="hidden" role="img" aria-hidden="false" :aria-label="t('cast.hidden')" />
      <button class="name" :aria-label="card.name" :aria-pressed="selected" @mousedown.prevent>
        <ShortName :name="card.name" />
      </button>
      <InitiativeEntry v-if="card.initiative !== null" :card="card" />
      <PoolBar v-if="isBrief && card.bars[0]" class="inline" :bar="{ ...card.bars[0], named: false }" />
      <ShortName v-else class="hint held" :name="card.held.join(', ')" />
      <QuickAmount :card="card" />
    </div>
    <PoolBar
      v-for="bar in isBrief ? [] : card.bars"
      :key="bar.id"
      :bar="bar"
      :save="(value) => app.edit(card.id, { kind: 'stat', id: bar.id, value: `${value}` })"
    />
    <CardDetails :card="isBrief ? { numbers: [], fields: card.fields, conditions: card.conditions } : card" />
    <CardSecrets v-if="card.secrets.length > 0" :card="card" />
    <QueuedRolls :card="card" />
  </li>
</template>

<style scoped>
svg.hidden {
  width: 14px;
  color: var(--cool);
}

.card {
  /* One that has not changed is then not painted again. */
  content-visibility: auto;
  contain-intrinsic-size: auto 28px;
}
.card:hover {
  background: var(--hover);
  cursor: pointer;
}

.card.selected {
  outline: 1.5px solid var(--accent);
}

.head {
  gap: 6px;
}

.name {
  font-weight: 600;
}

.held {
  flex: 1 0 30%;
  justify-content: end;
}

.brief {
  gap: 0;
  padding-block: 1px;
}

.inline {
  flex: 0 0 92px;
  margin-left: auto;
}
</style>
