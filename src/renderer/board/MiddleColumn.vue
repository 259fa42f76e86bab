<script setup lang="ts">
import { BookOpen, ScrollText, SlidersHorizontal, Swords, Users } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ActionPanel from '../action/ActionPanel.vue'
import MobPanel from '../action/MobPanel.vue'
import { useApp } from '../app/store'
import TemplateList from '../cast/TemplateList.vue'
import CoverablePane from '../controls/CoverablePane.vue'
import PartyTable from '../party/PartyTable.vue'
import PreparePanel from '../prepare/PreparePanel.vue'
import TemplateSheet from '../prepare/TemplateSheet.vue'
import RulesTab from '../rules/RulesTab.vue'
import SheetPanel from '../sheet/SheetPanel.vue'
import QuestionPanel from '../waiting/QuestionPanel.vue'
import WaitingTray from '../waiting/WaitingTray.vue'
import { useFocus } from './focus'

const TABS = [
  ['act', Swords],
  ['sheet', ScrollText],
  ['party', Users],
  ['prepare', BookOpen],
  ['rules', SlidersHorizontal],
] as const

const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const waiting = computed(() => app.board.waiting.find(({ id }) => id === focus.waiting))
const pane = computed(() => {
  const { tab, template, mob, card } = focus
  if (tab === 'rules') return tab
  if (template) return 'template'
  return tab === 'prepare' ? tab : mob.length > 1 ? 'mob' : card ? tab : 'empty'
})
</script>

<template>
  <main class="column">
    <nav class="column-head" :aria-label="t('tabs.label')">
      <button
        v-for="[tab, icon] in TABS"
        :key="tab"
        class="tab row"
        :aria-current="!waiting && focus.tab === tab"
        @mousedown.prevent
        @click="focus.show(tab)"
      >
        <component :is="icon" /><span class="clip">{{ t(`tabs.${tab}`) }}</span>
      </button>
    </nav>
    <WaitingTray v-if="app.board.waiting.length > (waiting ? 1 : 0)" />
    <div class="panes grow">
      <CoverablePane v-if="pane === 'act'" :covered="waiting !== undefined"
        ><ActionPanel :card="focus.card!"
      /></CoverablePane>
      <div v-if="waiting || pane !== 'act'" class="column">
        <QuestionPanel v-if="waiting" :key="waiting.id" :waiting="waiting" />
        <RulesTab v-else-if="pane === 'rules'" />
        <TemplateSheet v-else-if="pane === 'template'" :id="focus.template!" />
        <PreparePanel v-else-if="pane === 'prepare'" />
        <MobPanel v-else-if="pane === 'mob'" />
        <div v-else-if="!focus.card" class="scroll page">
          <h2>{{ t('act.first') }}</h2>
          <p class="hint">{{ t('act.firstHint') }}</p>
          <TemplateList wide />
        </div>
        <PartyTable v-else-if="pane === 'party'" />
        <SheetPanel v-else :key="`sheet ${focus.card.id}`" :card="focus.card" />
      </div>
    </div>
  </main>
</template>

<style scoped>
nav {
  gap: 0;
}

.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.panes > * {
  grid-area: 1 / 1;
}
</style>
