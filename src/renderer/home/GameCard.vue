<script setup lang="ts">
import { Play, Plus, TriangleAlert } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameView } from '../../ipc/contract'
import { useApp } from '../app/store'

const PROBLEMS_SHOWN = 3

defineProps<{ game: GameView }>()
const app = useApp()
const { t } = useI18n()
const name = ref<string | null>(null)
const nameField = useTemplateRef('nameField')

async function askForName(): Promise<void> {
  name.value = t('home.defaultName')
  await nextTick()
  nameField.value?.select()
}
</script>

<template>
  <article class="game stack" :aria-label="game.title">
    <h2>{{ game.title }}</h2>
    <p v-if="game.own" class="hint">{{ t('home.own', { folder: game.own }) }}</p>
    <p v-if="game.about" class="about grow">{{ game.about }}</p>
    <div v-if="game.problems.length > 0" class="warning">
      <TriangleAlert />
      <div class="stack">
        <p>{{ t('home.broken') }}</p>
        <p v-for="problem in game.problems.slice(0, PROBLEMS_SHOWN)" :key="problem" class="problem">{{ problem }}</p>
        <p v-if="game.problems.length > PROBLEMS_SHOWN">
          {{ t('home.moreProblems', game.problems.length - PROBLEMS_SHOWN) }}
        </p>
      </div>
    </div>
    <form
      v-else-if="name !== null"
      class="row start"
      @submit.prevent="app.send('createCampaign', { game: game.id, name })"
    >
      <input ref="nameField" v-model="name" class="input" :aria-label="t('home.name')" @keydown.esc="name = null" />
      <button class="button primary">{{ t('home.start') }}</button>
      <button type="button" class="button quiet" @click="name = null">{{ t('app.cancel') }}</button>
    </form>
    <div v-else class="row start">
      <button
        v-if="game.demo"
        class="button primary"
        :title="game.demo"
        @click="app.send('createCampaign', { game: game.id, name: null })"
      >
        <Play />{{ t('home.demo') }}
      </button>
      <button class="button" @click="askForName"><Plus />{{ t('home.create') }}</button>
    </div>
  </article>
</template>

<style scoped>
.game {
  --control: 36px;
  padding: var(--space-5);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

h2 {
  font-size: var(--text-xl);
}

.about {
  color: var(--ink-soft);
}

.problem {
  color: var(--ink);
  font-size: var(--text-s);
}

.start {
  margin-top: var(--space-3);
}
</style>
