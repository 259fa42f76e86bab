<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulesOffer } from '../../app/rulebook/review'
import OfferFrame from './OfferFrame.vue'
import { useRules } from './store'

const props = defineProps<{ offer: RulesOffer }>()
const rules = useRules()
const { t } = useI18n()
const broken = computed(() => props.offer.problems.length > 0)
const detail = computed(() => props.offer.problems[0]?.text ?? props.offer.changed)
</script>

<template>
  <OfferFrame
    :label="t('rules.offer.label')"
    :heading="t(`rules.offer.${broken ? 'broken' : detail ? 'changed' : 'reworded'}`)"
    :detail="detail"
    :broken="broken"
  >
    <button v-if="!broken" class="button small primary" @click="rules.applyOrReview()">{{ t('rules.apply') }}</button>
    <button class="button small" @click="rules.review()">
      {{ broken ? t('rules.offer.problems', offer.problems.length) : t('rules.offer.what') }}
    </button>
    <button v-if="!offer.putOff" class="button small quiet" @click="rules.putOff()">{{ t('rules.later') }}</button>
  </OfferFrame>
</template>
