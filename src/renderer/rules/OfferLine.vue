<script setup lang="ts">
import { ScrollText, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulesOffer } from '../../ipc/rulebook'
import { useRules } from './store'

const props = defineProps<{ offer: RulesOffer }>()
const rules = useRules()
const { t } = useI18n()
const broken = computed(() => props.offer.problems.length > 0)
const detail = computed(() => props.offer.problems[0]?.text ?? props.offer.changed)
</script>

<template>
  <section class="warning offer" :class="{ mild: !broken }" :aria-label="t('rules.offer.label')">
    <component :is="broken ? TriangleAlert : ScrollText" />
    <p class="grow clip" role="status" :title="detail">
      <strong>{{ t(`rules.offer.${broken ? 'broken' : detail ? 'changed' : 'reworded'}`) }}</strong>
      {{ detail }}
    </p>
    <button v-if="!broken" class="button small primary" @click="rules.applyOrReview()">{{ t('rules.apply') }}</button>
    <button class="button small" @click="rules.review()">
      {{ broken ? t('rules.offer.problems', offer.problems.length) : t('rules.offer.what') }}
    </button>
    <button v-if="!offer.putOff" class="button small quiet" @click="rules.putOff()">{{ t('rules.later') }}</button>
  </section>
</template>

<style scoped>
.offer {
  align-items: center;
  padding-block: 6px;
}

.offer > svg {
  margin: 0;
}

strong {
  color: var(--bad);
  font-weight: 600;
}

.mild strong {
  color: var(--accent-strong);
}

p,
.button:not(.primary) {
  color: var(--ink);
}
</style>
