<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import { onNotice } from '../app/notices'
import RulesetCard from './RulesetCard.vue'
import { useWorkshop } from './store'
import WorkshopBar from './WorkshopBar.vue'

const workshop = useWorkshop()
const { t } = useI18n()
const { answer: list, askAgain: look } = useLatest('workshopRulesets', () => ({}))
const rows = computed(() =>
  (['own', 'shipped'] as const).map((whose) => ({
    whose,
    items: list.value?.rulesets.filter(({ shipped }) => shipped === (whose === 'shipped')) ?? [],
  })),
)

onNotice('ruleFilesChanged', look)
</script>

<template>
  <WorkshopBar
    ><h1 class="grow">{{ t('workshop.title') }}</h1></WorkshopBar
  >
  <main class="scroll">
    <div v-if="list" class="list page">
      <div class="row">
        <p class="lead grow">{{ t('workshop.list.lead') }}</p>
        <button class="button primary large" @click="workshop.start('game')">
          <Plus />{{ t('workshop.newGame') }}
        </button>
      </div>
      <section v-for="{ whose, items } in rows" :key="whose" class="stack">
        <h2 class="caption">{{ t(`workshop.list.${whose}`) }}</h2>
        <div v-if="items.length > 0" class="cards">
          <RulesetCard v-for="item in items" :key="item.folder" :item="item" @gone="look" />
        </div>
        <p v-if="whose === 'own'" class="hint">{{ t('workshop.list.folder', { folder: list.folder }) }}</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
.list {
  gap: var(--space-5);
  max-width: 1120px;
  margin: auto;
  padding-block: var(--space-5);
}

.lead {
  color: var(--ink-soft);
  font: var(--text-l) / 1.4 var(--font-story);
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(330px, 1fr));
  gap: var(--space-3);
}
</style>
