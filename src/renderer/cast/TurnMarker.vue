<script setup lang="ts">
import { Check, Play, Skull } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../knowledge/card'

defineProps<{ card: Pick<CardView, 'state' | 'turn'> }>()
const { t } = useI18n()
</script>

<template>
  <Skull v-if="card.state === 'out'" />
  <Play v-else-if="card.turn === 'acting'" class="now" role="img" aria-hidden="false" :aria-label="t('cast.acting')" />
  <Check v-else-if="card.turn === 'done'" role="img" aria-hidden="false" :aria-label="t('cast.done')" />
</template>

<style scoped>
svg.lucide {
  width: 14px;
  color: var(--ink-faint);
}

svg.now {
  color: var(--accent);
  fill: currentcolor;
}
</style>
