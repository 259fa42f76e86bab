<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { useRules } from './store'

const app = useApp()
const focus = useFocus()
const rules = useRules()
const { t } = useI18n()

function finish(waiting: number): void {
  rules.proposal = null
  focus.waiting = waiting
}
</script>

<template>
  <div class="warning mild">
    <Hourglass />
    <div class="stack grow">
      <p>{{ t('rules.review.waiting') }}</p>
      <div v-for="{ id, title } in app.board.waiting" :key="id" class="row one" role="group" :aria-label="title">
        <span class="clip grow">{{ title }}</span>
        <button class="button small" @click="finish(id)">{{ t('rules.review.finish') }}</button>
        <button class="button small" @click="app.command({ kind: 'cancel', waiting: id })">
          {{ t('rules.review.drop') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.one {
  color: var(--ink);
}
</style>
