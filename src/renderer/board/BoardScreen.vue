<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useApp } from '../app/store'
import CastColumn from '../cast/CastColumn.vue'
import LogColumn from '../log/LogColumn.vue'
import RulesOffer from '../rules/RulesOffer.vue'
import RivalBar from '../saving/RivalBar.vue'
import UnsavedBar from '../saving/UnsavedBar.vue'
import WithheldBar from '../saving/WithheldBar.vue'
import AudienceBar from '../secrets/AudienceBar.vue'
import { followPlay } from './following'
import MiddleColumn from './MiddleColumn.vue'
import { listenForShortcuts } from './shortcuts'
import TopBar from './TopBar.vue'

defineProps<{ id: string; unsaved: string | null; hasRival: boolean; withheld: string | null }>()
const app = useApp()
followPlay()
listenForShortcuts()
</script>

<template>
  <TopBar :id="id" :saved="unsaved === null" />
  <UnsavedBar v-if="unsaved" :cause="unsaved" />
  <WithheldBar v-if="withheld" :cause="withheld" />
  <RivalBar :has-rival="hasRival" />
  <p v-if="app.board.faults[0]" class="warning" role="alert"><TriangleAlert />{{ app.board.faults[0] }}</p>
  <RulesOffer />
  <AudienceBar v-if="app.board.audience !== 'all'" />
  <div class="board" :class="{ secret: app.board.audience !== 'all' }">
    <CastColumn class="side" />
    <MiddleColumn class="middle" />
    <LogColumn :campaign="id" class="side" />
  </div>
</template>

<style scoped>
.board {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(240px, 22.5vw, 380px) 1fr clamp(270px, 28vw, 560px);
  min-height: 0;
}

.secret {
  border: solid var(--cool);
  border-width: 0 3px 3px;
}

.side {
  background: var(--panel);
}

.middle {
  border-inline: 1px solid var(--line);
}

.warning {
  border-radius: 0;
}
</style>
