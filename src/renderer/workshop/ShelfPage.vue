<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Result } from '../../ipc/contract'
import { onNotice } from '../app/notices'
import { useApp } from '../app/store'
import ShelfCard from './ShelfCard.vue'
import { useWorkshop } from './store'
import WorkshopBar from './WorkshopBar.vue'

const app = useApp()
const workshop = useWorkshop()
const { t, locale } = useI18n()
const shelf = shallowRef<Result<'workshopShelf'>>()
const rows = computed(() =>
  (['own', 'shipped'] as const).map((whose) => ({
    whose,
    items: shelf.value?.rulesets.filter(({ shipped }) => shipped === (whose === 'shipped')) ?? [],
  })),
)

async function look(): Promise<void> {
  shelf.value = await app.ask('workshopShelf', {})
}

watch(locale, look, { immediate: true })
onNotice('ruleFilesChanged', look)
</script>

<template>
  <WorkshopBar
    ><h1 class="grow">{{ t('workshop.title') }}</h1></WorkshopBar
  >
  <main class="scroll">
    <div v-if="shelf" class="shelf page">
      <div class="row">
        <p class="lead grow">{{ t('workshop.shelf.lead') }}</p>
        <button class="button primary large" @click="workshop.start('game')">
          <Plus />{{ t('workshop.newGame') }}
        </button>
      </div>
      <section v-for="{ whose, items } in rows" :key="whose" class="stack">
        <h2 class="caption">{{ t(`workshop.shelf.${whose}`) }}</h2>
        <div v-if="items.length > 0" class="cards">
          <ShelfCard v-for="item in items" :key="item.folder" :item="item" @gone="look" />
        </div>
        <p v-if="whose === 'own'" class="hint">{{ t('workshop.shelf.folder', { folder: shelf.folder }) }}</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
.shelf {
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
