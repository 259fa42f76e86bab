<script setup lang="ts">
import { ChartColumn, ChevronDown, ChevronUp } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import FactLine from './FactLine.vue'
import OddsDetail from './OddsDetail.vue'
import { oddsAreOpen } from './opening'

/** `number` is that of the notice with the odds; null while there is nothing that could be done. */
const props = defineProps<{ who: string; number: number | null }>()
const app = useApp()
const { t } = useI18n()
const odds = computed(() => (app.odds?.who === props.who ? app.odds.odds : null))
const stale = computed(() => app.odds?.number !== props.number)

onShortcuts({ o: () => (oddsAreOpen.value = !oddsAreOpen.value) })
</script>

<template>
  <section
    v-if="number !== null && odds && !odds.certain"
    class="odds column"
    :aria-label="t('odds.title')"
    :aria-busy="stale"
  >
    <button
      class="line row"
      :aria-expanded="oddsAreOpen"
      :title="[`${t('odds.title')} (O)`, odds.estimate, ...odds.assumptions].filter(Boolean).join('\n')"
      @mousedown.prevent
      @click="oddsAreOpen = !oddsAreOpen"
    >
      <ChartColumn class="sign" />
      <FactLine class="grow" :odds="odds" />
      <span v-if="odds.estimate || odds.assumptions.length > 0" class="hint caveat">{{
        t(odds.estimate ? 'odds.estimate' : 'odds.usualAnswers')
      }}</span>
      <component :is="oddsAreOpen ? ChevronDown : ChevronUp" />
    </button>
    <div v-if="oddsAreOpen" class="scroll opened" tabindex="0" role="group" :aria-label="t('odds.detail')">
      <OddsDetail :odds="odds" />
    </div>
  </section>
</template>

<style scoped>
.odds {
  flex: none;
  max-height: 52%;
  border-top: 1px solid var(--line);
  background: var(--panel);
}

/* Figures for what was picked before fade, but only if the new ones are slow to come. */
.odds[aria-busy='true'] > * {
  opacity: 0.4;
  transition: opacity 0s 200ms;
}

.line {
  flex: none;
  height: 46px;
  padding: 0 var(--space-4) 0 var(--space-5);
  outline-offset: -3px;
}

.line:hover {
  background: var(--hover);
}

.caveat {
  flex: 0 0 80px;
  font-size: var(--text-xs);
  line-height: 1.25;
  text-align: right;
}

.sign {
  color: var(--accent);
}

.opened {
  padding: var(--space-1) var(--space-5) var(--space-4);
  outline-offset: -3px;
}
</style>
