<script setup lang="ts">
import { Dices, PlayingCard } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { PurposeLine } from '../../knowledge/told'
import NumberParts from '../log/NumberParts.vue'

defineProps<{ roll: PurposeLine }>()
const { t } = useI18n()
</script>

<template>
  <div class="preview">
    <component :is="roll.drawn ? PlayingCard : Dices" />
    <div class="stack">
      <p class="what">
        <span class="hint">{{ [roll.who, roll.label].filter(Boolean).join(' · ') }}</span>
        <span class="sum">
          <strong>{{ roll.dice }}</strong>
          <template v-if="roll.target">
            {{ t('act.against') }} <strong>{{ roll.target.value }}</strong></template
          >
        </span>
      </p>
      <div v-if="roll.target || roll.diceParts.length > 0 || roll.note" class="wrap">
        <NumberParts v-if="roll.target" sum :parts="roll.target.parts" />
        <span v-if="roll.diceParts.length > 0" class="hint">{{ t('log.dice') }}:</span>
        <NumberParts :parts="roll.diceParts" />
        <span v-if="roll.note" class="hint">{{ roll.note }}</span>
      </div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.preview {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.preview > svg {
  width: 30px;
  height: 30px;
  color: var(--accent);
  stroke-width: 1.4;
}

.stack {
  gap: var(--space-1);
}

.what {
  display: grid;
}

.sum {
  display: flex;
  gap: 6px;
  color: var(--ink-soft);
  font: var(--text-l) / 1.4 var(--font);
}

strong {
  color: var(--ink);
}
</style>
