<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Destination } from '../../campaign/command'
import { useApp } from '../app/store'

const to = defineModel<Destination>({ required: true })
const app = useApp()
const { t } = useI18n()
const offered: Destination[] = app.board.encounter ? ['cast', 'encounter', 'templates'] : ['cast', 'templates']
</script>

<template>
  <div class="wrap" role="radiogroup" :aria-label="t('transfer.to')">
    <span class="hint" aria-hidden="true">{{ t('transfer.to') }}</span>
    <label v-for="place in offered" :key="place" class="pill"
      ><input v-model="to" type="radio" name="destination" :value="place" />{{ t(`transfer.${place}`) }}</label
    >
  </div>
</template>
