<script setup lang="ts">
import { Check, Play, Skull } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../ipc/contract'
import { useFocus } from '../board/focus'
import ConditionChip from './ConditionChip.vue'
import PoolBar from './PoolBar.vue'
import QuickAmount from './QuickAmount.vue'

const CONDITIONS_SHOWN = 6

const props = defineProps<{ card: CardView }>()
const focus = useFocus()
const { t } = useI18n()
const element = useTemplateRef('element')
const selected = computed(() => focus.who === props.card.id)
const gravestFirst = computed(() =>
  props.card.conditions.toSorted((a, b) => Number(b.tone === 'grave') - Number(a.tone === 'grave')),
)
const hidden = computed(() => gravestFirst.value.slice(CONDITIONS_SHOWN))

watchPostEffect(() => {
  if (selected.value) element.value?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <li
    ref="element"
    class="card"
    :class="[card.turn, card.state, { selected, friendly: card.friendly }]"
    :aria-label="card.name"
    @click="focus.select(card.id)"
  >
    <div class="row head">
      <Skull v-if="card.state === 'out'" />
      <Play
        v-else-if="card.turn === 'acting'"
        class="marker"
        role="img"
        aria-hidden="false"
        :aria-label="t('cast.acting')"
      />
      <Check v-else-if="card.turn === 'done'" role="img" aria-hidden="false" :aria-label="t('cast.done')" />
      <button class="name clip" :title="card.name" :aria-pressed="selected" @mousedown.prevent>{{ card.name }}</button>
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
.card {
  --side: var(--bad);
  display: grid;
  gap: 3px;
  padding: 5px var(--space-2) 7px var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--raised);
  box-shadow: inset 3px 0 0 var(--side);
  cursor: pointer;
  scroll-margin: var(--space-6);
}

.friendly {
  --side: var(--cool);
}

.card:hover {
  border-color: var(--line-strong);
}

.acting {
  background: color-mix(in srgb, var(--accent) 10%, var(--raised));
}

.card.selected {
  border-color: var(--accent);
}

.out {
  --side: var(--line-strong);
  background: none;
  color: var(--ink-faint);
}

.head {
  gap: 6px;
}

.head > svg {
  width: 14px;
  color: var(--ink-faint);
}

.head > .marker {
  color: var(--accent);
  fill: currentcolor;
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
