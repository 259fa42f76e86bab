<script setup lang="ts">
import { Check, Dices, PlayingCard, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RollLine } from '../../knowledge/told'
import NumberParts from './NumberParts.vue'
import ThrownDice from './ThrownDice.vue'

const props = defineProps<{ roll: RollLine }>()
const { t } = useI18n()
const opened = ref(false)
/** Where the dice say more than their total, they are shown without being asked for. */
const facesMatter = computed(() => {
  const { total, thrown, drawn } = props.roll
  const isTelling = thrown.some(({ tint, faces }) => tint ?? faces.some(({ replaced }) => replaced))
  return !drawn && (total === null || isTelling)
})
</script>

<template>
  <details class="roll" :class="roll.verdict && (roll.verdict.passed ? 'passed' : 'failed')">
    <summary @mousedown.prevent @click="opened = true">
      <span v-if="roll.total !== null" class="total figure">{{ roll.total }}</span>
      <span v-else class="total"><component :is="roll.drawn ? PlayingCard : Dices" /></span>
      <span class="grow">
        <span class="what">{{ [roll.who, roll.label].filter(Boolean).join(' · ') }}</span>
        <span class="hint how">
          <strong v-if="roll.drawn" class="drawn">{{ roll.faces.join(', ') }}</strong>
          <span v-else>{{ roll.target ? `${roll.dice} ${t('act.against')} ${roll.target.brief}` : roll.dice }}</span>
          <span v-if="roll.verdict" class="verdict"
            ><component :is="roll.verdict.passed ? Check : X" />{{ roll.verdict.label }}</span
          >
          <span v-for="({ label, value }, index) in roll.verdict?.readings" :key="index" class="reading"
            >{{ label }} <strong class="figure">{{ value }}</strong></span
          >
          <span v-if="roll.verdict?.margin">{{ roll.verdict.margin }}</span>
          <em v-if="roll.bare">{{ t('log.bare') }}</em>
          <em v-if="roll.forPlayer">{{ t('posted.forPlayer') }}</em>
        </span>
        <ThrownDice v-if="facesMatter" class="dice" :pools="roll.thrown" />
        <q v-if="roll.comment" class="hint comment">{{ roll.comment }}</q>
      </span>
    </summary>
    <div v-if="opened" class="stack reasons">
      <div class="wrap">
        <span class="hint">{{ t('log.dice') }}:</span>
        <span v-if="facesMatter || roll.drawn" class="hint">{{ roll.dice }}</span>
        <ThrownDice v-else :pools="roll.thrown" />
        <span v-if="roll.typed" class="hint">{{ t('log.typed') }}</span>
        <NumberParts :parts="roll.diceParts" />
      </div>
      <div v-if="roll.target" class="wrap">
        <span class="hint">{{ t('log.target') }} {{ roll.target.value }}:</span>
        <NumberParts sum :parts="roll.target.parts" />
      </div>
      <p v-if="roll.note" class="hint">{{ roll.note }}</p>
      <div><slot /></div>
    </div>
  </details>
</template>

<style scoped>
.roll {
  --tone: var(--ink);
  --wash: var(--hover);
  margin: 1px calc(-1 * var(--space-1));
  border-radius: var(--radius-s);
}

.comment {
  display: block;
}

.passed {
  --tone: var(--good);
  --wash: var(--good-wash);
}

.failed {
  --tone: var(--bad);
  --wash: var(--bad-wash);
}

.roll:hover,
.roll[open] {
  background: var(--raised);
}

summary {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 3px var(--space-1);
  border-radius: var(--radius-s);
  line-height: 1.3;
}

.total {
  flex: none;
  min-width: 34px;
  padding: 0 var(--space-1);
  border-radius: var(--radius-s);
  background: var(--wash);
  color: var(--tone);
  font-size: var(--text-m);
  line-height: 32px;
  text-align: center;
}

.how {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
}

.verdict {
  color: var(--tone);
  font-weight: 600;
  white-space: nowrap;
}

.verdict svg {
  width: 13px;
  height: 13px;
  margin-right: 2px;
  vertical-align: -2px;
}

.reasons {
  gap: var(--space-1);
  padding: 2px var(--space-2) var(--space-2) 48px;
}

.reasons .wrap {
  gap: var(--space-1);
}

.total > svg {
  vertical-align: -3px;
}

.dice {
  margin: 3px 0 2px;
}

.reading strong,
.drawn {
  color: var(--ink);
}

.drawn {
  font-size: var(--text-m);
}
</style>
