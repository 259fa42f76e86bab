<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useWorkshop } from '../workshop/store'
import OfferFrame from './OfferFrame.vue'
import { useRules } from './store'

const rules = useRules()
const workshop = useWorkshop()
const { t } = useI18n()
</script>

<template>
  <OfferFrame
    :label="t('rules.unsaved.label')"
    :heading="t('rules.unsaved.heading')"
    :detail="t('rules.unsaved.detail')"
  >
    <button class="button small primary" @click="rules.saveAndApply()">{{ t('rules.unsaved.apply') }}</button>
    <button class="button small" @click="workshop.open({ ruleset: rules.unsaved[0]! })">{{ t('rules.edit') }}</button>
    <button v-if="!rules.unsavedPutOff" class="button small quiet" @click="rules.unsavedPutOff = true">
      {{ t('rules.later') }}
    </button>
  </OfferFrame>
</template>
