<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import OfferFrame from './OfferFrame.vue'
import { useRules } from './store'

const rules = useRules()
const { t } = useI18n()
const { answer: copies } = useLatest('gameCopies', () => ({}), { also: () => rules.reads })
</script>

<template>
  <OfferFrame
    v-for="{ id, title } in copies"
    :key="id"
    :label="title"
    :heading="t('rules.copy.heading')"
    :detail="title"
  >
    <button class="button small" @click="rules.review({ game: id })">{{ t('rules.copy.play') }}</button>
  </OfferFrame>
</template>
