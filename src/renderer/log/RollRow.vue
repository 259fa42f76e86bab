<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RollLine } from '../../knowledge/told'
import NumberParts from './NumberParts.vue'

defineProps<{ roll: RollLine }>()
const { t } = useI18n()
const opened = ref(false)
</script>

<template>
  <details class="roll" :class="roll.verdict && (roll.verdict.passed ? 'passed' : 'failed')">
    <summary @mousedown.prevent @click="opened = true">
      <span class="total figure">{{ roll.total }}</span>
      <span class="grow">
        <span class="what">{{ [roll.who, roll.label].filter(Boolean).join(' · ') }}</span>
        <span class="hint how">
          <span>{{ roll.target ? `${roll.dice} ${t('act.against')} ${roll.target.brief}` : roll.dice }}</span>
          <span v-if="roll.verdict" class="verdict"
            ><component :is="roll.verdict.passed ? Check : X" />{{ roll.verdict.label }}</span
          >
          <span v-if="roll.verdict?.margin">{{ roll.verdict.margin }}</span>
        </span>
        <q v-if="roll.comment" class="hint comment">{{ roll.comment }}</q>
      </span>
    </summary>
    <div v-if="opened" class="stack reasons">
      <div class="wrap">
        <span class="hint">{{ t('log.dice') }}:</span>
        <template v-for="(pool, index) in roll.thrown" :key="index">
          <span v-if="roll.thrown.length > 1" class="hint">{{ pool.dice }}</span>
          <span
            v-for="({ value, counts }, die) in pool.faces"
            :key="die"
            class="face figure"
            :class="{ dropped: !counts }"
            >{{ value }}</span
          >
        </template>
        <span v-if="roll.typed" class="hint">{{ t('log.typed') }}</span>
        <NumberParts :parts="roll.diceParts" />
      </div>
      <div v-if="roll.target" class="wrap">
        <span class="hint">{{ t('log.target') }} {{ roll.target.value }}:</span>
        <NumberParts sum :parts="roll.target.parts" />
      </div>
      <p v-if="roll.note" class="hint">{{ roll.note }}</p>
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

.face {
  min-width: 22px;
  padding: 0 var(--space-1);
  border: 1px solid var(--line-strong);
  border-radius: 5px;
  line-height: 20px;
  text-align: center;
}

.dropped {
  border-style: dashed;
  color: var(--ink-faint);
  text-decoration: line-through;
}
</style>
