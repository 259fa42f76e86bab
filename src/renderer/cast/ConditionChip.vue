<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { MarkView } from '../../knowledge/card'

defineProps<{ condition: Pick<MarkView, 'label' | 'tone' | 'about'> & Partial<MarkView> }>()
const { t } = useI18n()
</script>

<template>
  <span
    class="chip"
    :class="[condition.tone, { secret: condition.secret }]"
    :title="[condition.label, condition.note, condition.about, ...(condition.details ?? [])].filter(Boolean).join('\n')"
  >
    <EyeOff v-if="condition.secret" role="img" aria-hidden="false" :aria-label="t('secrets.playersSeeNothing')" />
    <span class="clip">{{ condition.label }}</span>
    <slot />
  </span>
</template>

<style scoped>
.chip {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  max-width: 100%;
  padding: 1px 7px;
  border-radius: 99px;
  background: var(--accent-wash);
  color: var(--accent-strong);
  font-size: var(--chip-size, var(--text-xs));
  font-weight: 500;
}

.secret {
  outline: 1px dashed var(--cool);
  outline-offset: -1px;
}

.chip > svg {
  width: 12px;
  height: 12px;
  color: var(--cool);
}

.good {
  background: var(--good-wash);
  color: var(--good);
}

.grave {
  background: var(--bad-wash);
  color: var(--bad);
  font-weight: 650;
}
</style>
