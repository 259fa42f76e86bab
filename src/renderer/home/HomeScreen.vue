<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { HomeView } from '../../ipc/contract'
import PreferenceButtons from '../app/PreferenceButtons.vue'
import ScreenLogo from '../app/ScreenLogo.vue'
import CampaignRow from './CampaignRow.vue'
import GameCard from './GameCard.vue'

defineProps<{ home: HomeView }>()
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
      <section class="stack">
        <h2 class="caption">{{ t('home.games') }}</h2>
        <div class="games"><GameCard v-for="game in home.games" :key="game.id" :game="game" /></div>
        <p class="hint">{{ t('home.ownRules', { folder: home.rulesetFolder }) }}</p>
      </section>
      <section v-if="home.campaigns.length > 0" class="stack">
        <h2 class="caption">{{ t('home.campaigns') }}</h2>
        <ul class="stack">
          <CampaignRow v-for="campaign in home.campaigns" :key="campaign.id" :campaign="campaign" />
        </ul>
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

.games {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}
</style>
