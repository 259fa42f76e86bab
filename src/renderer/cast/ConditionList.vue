<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../knowledge/card'
import { useApp } from '../app/store'
import PopupPanel from '../controls/PopupPanel.vue'
import ConditionChip from './ConditionChip.vue'
import ConditionChoice from './ConditionChoice.vue'

defineProps<{ card: CardView }>()
const app = useApp()
const { t } = useI18n()
</script>

<template>
  <div class="wrap conditions">
    <ConditionChip v-for="condition in card.conditions" :key="condition.key" :condition="condition">
      <span v-if="condition.details.length > 0" class="clip detail">· {{ condition.details.join(' · ') }}</span>
      <button
        type="button"
        class="off"
        :aria-label="t('app.remove', { what: condition.label })"
        @click="app.edit(card.id, { kind: 'lose', key: condition.key })"
      >
        <X />
      </button>
    </ConditionChip>
    <PopupPanel :width="380">
      <template #trigger>
        <button type="button" class="button quiet small"><Plus />{{ t('act.addCondition') }}</button>
      </template>
      <template #default="{ closeAfter }"><ConditionChoice :who="card.id" :close-after="closeAfter" /></template>
    </PopupPanel>
  </div>
</template>

<style scoped>
.conditions {
  --chip-size: var(--text-s);
}

.detail {
  font-weight: 400;
}

.off {
  display: flex;
  flex: none;
  margin-right: -3px;
  padding: 3px;
  border-radius: 50%;
}

.off:hover {
  background: var(--hover);
}

.off svg {
  width: 13px;
  height: 13px;
}
</style>
