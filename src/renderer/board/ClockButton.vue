<script setup lang="ts">
import { Clock, Sunrise } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import DurationEntry, { type TypedDuration } from '../controls/DurationEntry.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import NewTimer from '../scene/NewTimer.vue'

const app = useApp()
const { t } = useI18n()
const amount = ref('10')
const unit = ref<TypedDuration['unit']>('minute')
</script>

<template>
  <PopupPanel :width="360">
    <template #trigger>
      <button class="button quiet" :title="t('clock.title')"><Clock />{{ app.board.clock }}</button>
    </template>
    <template #default="{ closeAfter }">
      <h2 class="caption">{{ t('clock.title') }}</h2>
      <p v-if="app.board.encounter" class="hint">{{ t('clock.inEncounter') }}</p>
      <template v-else>
        <div class="row">
          <button
            class="button grow"
            @click="closeAfter(app.command({ kind: 'passTime', amount: '1', unit: 'round' }))"
          >
            {{ t('clock.oneRound') }}
          </button>
          <button class="button grow" @click="closeAfter(app.command({ kind: 'passTime', amount: '1', unit: 'hour' }))">
            {{ t('clock.oneHour') }}
          </button>
          <button class="button" @click="closeAfter(app.command({ kind: 'nextDay' }))">
            <Sunrise />{{ t('clock.nextDay') }}
          </button>
        </div>
        <form class="row" @submit.prevent="closeAfter(app.command({ kind: 'passTime', amount, unit }))">
          <DurationEntry v-model:amount="amount" v-model:unit="unit" />
          <button class="button">{{ t('clock.pass') }}</button>
        </form>
      </template>
      <NewTimer :close-after="closeAfter" />
    </template>
  </PopupPanel>
</template>
