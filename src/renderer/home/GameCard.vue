<script setup lang="ts">
import { Ellipsis, NotebookText, PencilRuler, Play, Plus } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameView } from '../../app/home/view'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import ProblemList from '../rules/ProblemList.vue'
import { useWorkshop } from '../workshop/store'
import NewCampaign from './NewCampaign.vue'
import RulesetMenu from './RulesetMenu.vue'

defineProps<{ game: GameView }>()
const app = useApp()
const workshop = useWorkshop()
const { t } = useI18n()
const naming = ref(false)
</script>

<template>
  <article class="game stack" :aria-label="game.title">
    <h3>{{ game.title }}</h3>
    <p v-if="game.own" class="hint">{{ t('home.own', { folder: game.own }) }}</p>
    <p v-if="game.about" class="about" :title="game.about">{{ game.about }}</p>
    <ProblemList :heading="t('home.broken')" :problems="game.problems" :most="2" />
    <div class="wrap start">
      <button v-if="game.problems.length > 0" class="button" @click="workshop.open({ ruleset: game.id })">
        <PencilRuler />{{ t('home.edit') }}
      </button>
      <template v-else>
        <button
          v-if="game.demo"
          class="button demo"
          :title="game.demo"
          @click="app.send('createCampaign', { game: game.id, name: null })"
        >
          <Play />{{ t('home.demo') }}
        </button>
        <button class="button" @click="naming = true"><Plus />{{ t('home.create') }}</button>
      </template>
    </div>
    <button
      v-if="game.scenario && game.problems.length === 0"
      class="button quiet small scenario"
      @click="app.send('startScenario', { game: game.id })"
    >
      <NotebookText /><span class="clip">{{ t('home.scenario', { title: game.scenario }) }}</span>
    </button>
    <div v-if="game.addOns.length > 0" class="wrap" role="group" :aria-label="t('rules.pages.addOns')">
      <RulesetMenu v-for="addOn in game.addOns" :key="addOn.id" :ruleset="addOn" is-add-on />
    </div>
    <RulesetMenu :ruleset="game">
      <IconButton class="more" :icon="Ellipsis" :label="t('cast.menu', { name: game.title })" />
    </RulesetMenu>
    <NewCampaign v-if="naming" :game="game" @close="naming = false" />
  </article>
</template>

<style scoped>
.game {
  position: relative;
  padding: var(--space-3) var(--space-4) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

h3 {
  padding: var(--space-1) var(--space-5) 0 0;
  font: 600 var(--text-xl) / 1.2 var(--font-story);
}

.about {
  display: -webkit-box;
  overflow: hidden;
  color: var(--ink-soft);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.start {
  order: 1;
  gap: var(--space-2);
  margin-top: auto;
}

.demo {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent-strong);
}

.more {
  position: absolute;
  top: var(--space-3);
  right: var(--space-2);
}

.scenario {
  align-self: start;
  max-width: 100%;
  padding-left: 0;
}
</style>
