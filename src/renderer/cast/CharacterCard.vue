<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardView } from '../../ipc/contract'
import { useFocus } from '../board/focus'
import ConditionChip from './ConditionChip.vue'
import PoolBar from './PoolBar.vue'
import QuickAmount from './QuickAmount.vue'
import TurnMarker from './TurnMarker.vue'
import ShortName from '../controls/ShortName.vue'

const CONDITIONS_SHOWN = 6

const props = defineProps<{ card: BoardView['cards'][number] }>()
const focus = useFocus()
const { t } = useI18n()
const element = useTemplateRef('element')
const selected = computed(() => focus.who === props.card.id || focus.mob.includes(props.card.id))
const gravestFirst = computed(() =>
  props.card.conditions.toSorted((a, b) => Number(b.tone === 'grave') - Number(a.tone === 'grave')),
)
const hidden = computed(() => gravestFirst.value.slice(CONDITIONS_SHOWN))

watchPostEffect(() => {
  if (focus.who === props.card.id) element.value?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <li
    ref="element"
    class="card"
    :class="[card.turn, card.state, { selected, friendly: card.friendly }]"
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
      <span class="hint clip held">{{ card.held.join(', ') }}</span>
      <QuickAmount :card="card" />
    </div>
    <PoolBar v-for="bar in card.bars" :key="bar.id" :bar="bar" />
    <div v-if="card.numbers.length + card.conditions.length > 0" class="wrap details">
      <span v-for="number in card.numbers" :key="number.id" class="hint number">
        {{ number.label }} <span class="figure">{{ number.value ?? '?' }}</span>
      </span>
      <ConditionChip
        v-for="condition in gravestFirst.slice(0, CONDITIONS_SHOWN)"
        :key="condition.key"
        :condition="condition"
      />
      <span v-if="hidden.length > 0" class="hint" :title="hidden.map(({ label }) => label).join(', ')"
        >+{{ hidden.length }}</span
      >
    </div>
  </li>
</template>

<style scoped>
svg.hidden {
  width: 14px;
  color: var(--cool);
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
  flex: 1 0 25%;
  text-align: right;
}

.details {
  gap: 3px var(--space-1);
}

.number {
  margin-right: var(--space-1);
}

.number .figure {
  color: var(--ink-soft);
}
</style>
