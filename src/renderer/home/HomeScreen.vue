<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { HomeView } from '../../ipc/contract'
import PreferenceButtons from '../app/PreferenceButtons.vue'
import ScreenLogo from '../app/ScreenLogo.vue'
import { useApp } from '../app/store'
import CampaignRow from './CampaignRow.vue'
import GameCard from './GameCard.vue'

defineProps<{ home: HomeView }>()
const app = useApp()
const { t } = useI18n()
</script>

<template>
  <main class="home scroll">
    <div class="preferences row"><PreferenceButtons /></div>
    <div class="sheet">
      <header>
        <ScreenLogo class="logo" />
        <h1>{{ t('app.name') }}</h1>
        <p>{{ t('home.tagline') }}</p>
      </header>
      <section v-if="home.campaigns.length > 0" class="stack">
        <h2 class="caption">{{ t('home.campaigns') }}</h2>
        <ul class="stack recent">
          <CampaignRow v-for="campaign in home.campaigns" :key="campaign.id" :campaign="campaign" />
        </ul>
      </section>
      <section class="stack">
        <h2 class="caption">{{ t('home.games') }}</h2>
        <div class="games"><GameCard v-for="game in home.games" :key="game.id" :game="game" /></div>
        <div class="row">
          <p class="hint grow">{{ t('home.ownRules', { folder: home.rulesetFolder }) }}</p>
          <button class="button quiet small" @click="app.send('view', {})"><RefreshCw />{{ t('home.reread') }}</button>
        </div>
      </section>
    </div>
  </main>
</template>

<style scoped>
.home {
  background: radial-gradient(900px 420px at 50% -80px, var(--accent-wash), transparent);
}

.preferences {
  position: absolute;
  top: var(--space-2);
  right: var(--space-3);
}

.sheet {
  display: grid;
  align-content: center;
  gap: var(--space-5);
  max-width: 880px;
  min-height: 100%;
  margin: auto;
  padding: var(--space-6) var(--space-5);
}

header {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  margin-bottom: var(--space-3);
}

header p {
  color: var(--ink-soft);
  font: var(--text-l) / 1.4 var(--font-story);
}

.logo {
  width: 76px;
}

h1 {
  font-size: var(--text-xxl);
}

.recent {
  max-height: 190px;
  overflow-y: auto;
}

.games {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}
</style>
