<script setup lang="ts">
import { Clock, Swords } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayersScreen } from '../../app/app'
import { followAppearance } from '../app/appearance'
import ScreenLogo from '../app/ScreenLogo.vue'
import { cardGroups } from '../cast/folding'
import LogLines from '../log/LogLines.vue'
import ThingCard from '../scene/ThingCard.vue'
import { keepFitting } from './fitting'
import PublicCard from './PublicCard.vue'

const { t } = useI18n()
const screen = shallowRef<PlayersScreen | null>(null)
const table = computed(() => screen.value?.table)

const stage = useTemplateRef('stage')
const fit = keepFitting(stage, () => table.value)
const folds = computed(() => cardGroups(table.value?.cards ?? [], table.value?.cards.length ?? 0, () => false))

async function refresh(): Promise<void> {
  const response = await window.shirma.request('players', {})
  if (response.ok) screen.value = response.value
}

followAppearance(
  () => screen.value,
  () => `${t('bar.players')} — ${t('app.name')}`,
)
window.shirma.listen(refresh)
void refresh()
</script>

<template>
  <main v-if="table" class="players" :class="{ showing: table.handout }">
    <header class="row">
      <ScreenLogo class="logo" />
      <h1 class="clip grow">{{ table.name }}</h1>
      <strong v-if="table.round !== null" class="row round"><Swords />{{ t('bar.round', table.round) }}</strong>
      <span class="row"><Clock />{{ table.clock }}</span>
    </header>
    <div ref="stage" class="stage" @load.capture="fit">
      <article v-if="table.handout" class="handout"><LogLines :lines="table.handout" /></article>
      <div v-else>
        <ol class="cards" :aria-label="t('cast.order')">
          <PublicCard
            v-for="({ stem, cards }, index) in folds"
            :key="index"
            :card="
              cards.length === 1
                ? cards[0]!
                : {
                    ...cards[0]!,
                    name: `${stem ?? t('cast.fallen')} × ${cards.length}`,
                    ...(stem === null && { conditions: [] }),
                  }
            "
          />
        </ol>
        <section v-if="table.things.length > 0" class="cards things" :aria-label="t('scene.title')">
          <ThingCard v-for="(thing, index) in table.things" :key="index" :thing="thing" />
        </section>
      </div>
    </div>
    <div class="scroll from-bottom" role="log" tabindex="0" :aria-label="t('log.title')">
      <div class="entries">
        <LogLines v-for="(lines, index) in [...table.log, table.pending]" :key="index" :lines="lines" />
      </div>
    </div>
  </main>
  <main v-else class="waiting"><ScreenLogo /></main>
</template>

<style scoped>
/* It is read from across a table, or through a compressed video stream. */
.players {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 1fr 1fr;
  height: 100%;
  zoom: 1.2;
}

header {
  grid-column: 1 / -1;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}

h1 {
  font-size: var(--text-xl);
  line-height: 1.4;
}

.logo {
  width: 32px;
}

.round {
  color: var(--accent);
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  align-content: start;
  gap: var(--space-2);
  padding: var(--space-4);
}

.things {
  --clock: 44px;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  grid-auto-rows: max-content;
  border-top: 1px solid var(--line);
}

.from-bottom {
  background: var(--panel);
}

.waiting {
  display: grid;
  grid-template-columns: 120px;
  place-content: center;
  height: 100%;
}

.stage {
  overflow: hidden;
}

.showing {
  grid-template-columns: minmax(0, 5fr) minmax(0, 2fr);
}

.handout {
  --picture: 70vh;
  padding: var(--space-4);
}

/* A long one is drawn smaller, which makes room for more columns. */
.handout:not(:has(img)) {
  columns: 30em;
}

.handout :deep(.line) {
  color: var(--ink);
  font-size: var(--text-l);
}

.handout :deep(.line:has(img)) {
  justify-content: center;
  padding: 0;
  border: 0;
}
</style>
