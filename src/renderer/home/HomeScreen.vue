<script setup lang="ts">
import { FileInput, PencilRuler, Sparkles } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { HomeView } from '../../app/home/view'
import PreferenceButtons from '../app/PreferenceButtons.vue'
import ScreenLogo from '../app/ScreenLogo.vue'
import { useInstall } from '../install/store'
import ImportButton from '../transfer/ImportButton.vue'
import { useWorkshop } from '../workshop/store'
import CampaignRow from './CampaignRow.vue'
import GameCard from './GameCard.vue'
import RulesetMenu from './RulesetMenu.vue'

defineProps<{ home: HomeView }>()
const installer = useInstall()
const workshop = useWorkshop()
const { t } = useI18n()

const TOOLS = [
  { icon: PencilRuler, title: 'home.workshop', hint: 'home.workshopHint', use: () => workshop.open() },
  { icon: Sparkles, title: 'home.newGame', hint: 'home.newGameHint', use: () => workshop.start('game') },
  { icon: FileInput, title: 'install.install', hint: 'home.installHint', use: () => installer.install(null) },
]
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
      <div class="side">
        <section class="stack campaigns">
          <div class="row heading">
            <h2 class="caption grow">{{ t('home.campaigns') }}</h2>
            <ImportButton />
          </div>
          <ul v-if="home.campaigns.length > 0" class="stack recent">
            <CampaignRow v-for="campaign in home.campaigns" :key="campaign.id" :campaign="campaign" />
          </ul>
          <p v-else class="none hint">{{ t('home.noCampaigns') }}</p>
        </section>
        <section>
          <h2 class="caption heading row">{{ t('home.yours') }}</h2>
          <button v-for="{ icon, title, hint, use } in TOOLS" :key="title" class="menu-item tool" @click="use">
            <component :is="icon" />
            <span>
              <strong>{{ t(title) }}</strong> <span class="hint">{{ t(hint) }}</span>
            </span>
          </button>
        </section>
      </div>
      <section class="stack">
        <h2 class="caption heading row">{{ t('home.games') }}</h2>
        <div class="games"><GameCard v-for="game in home.games" :key="game.id" :game="game" /></div>
        <div v-if="home.strays.length > 0" class="wrap">
          <span class="hint">{{ t('home.strays') }}</span>
          <RulesetMenu v-for="addOn in home.strays" :key="addOn.id" :ruleset="addOn" is-add-on />
        </div>
        <p class="hint">{{ t('home.ownRules', { folder: home.rulesetFolder }) }}</p>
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
  grid-template-columns: minmax(260px, 340px) minmax(360px, 1fr);
  align-content: center;
  align-items: start;
  gap: var(--space-5) var(--space-6);
  max-width: 1220px;
  min-height: 100%;
  margin: auto;
  padding: var(--space-5) var(--space-5) var(--space-4);
}

header {
  display: grid;
  margin-bottom: var(--space-2);
  grid-column: 1 / -1;
  grid-template-columns: auto auto;
  justify-content: center;
  align-items: center;
  gap: var(--space-1) var(--space-4);
}

header p {
  color: var(--ink-soft);
  font: var(--text-l) / 1.4 var(--font-story);
}

.logo {
  grid-row: span 2;
  width: 76px;
}

h1 {
  font-size: var(--text-xxl);
  line-height: 1;
}

.side {
  display: grid;
  gap: var(--space-4);
}

.heading {
  height: var(--space-5);
}

.recent {
  max-height: max(130px, 100vh - 390px);
  overflow-y: auto;
}

.none {
  padding: var(--space-4);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-m);
}

.tool {
  gap: var(--space-3);
  padding-inline: var(--space-3);
}

.tool > svg {
  color: var(--accent);
}

.tool strong {
  display: block;
  font-weight: 600;
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
  gap: var(--space-3);
}
</style>
