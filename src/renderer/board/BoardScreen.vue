<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { useApp } from '../app/store'
import CastColumn from '../cast/CastColumn.vue'
import LogColumn from '../log/LogColumn.vue'
import { useNotebook } from '../notebook/store'
import { listenForPictures } from '../notebook/taking-pictures'
import RulesOffer from '../rules/RulesOffer.vue'
import RivalBar from '../saving/RivalBar.vue'
import UnsavedBar from '../saving/UnsavedBar.vue'
import WithheldBar from '../saving/WithheldBar.vue'
import AudienceBar from '../secrets/AudienceBar.vue'
import BoardDialogs from './BoardDialogs.vue'
import { followPlay } from './following'
import MiddleColumn from './MiddleColumn.vue'
import { listenForShortcuts } from './shortcuts'
import TopBar from './TopBar.vue'

const NotebookPane = defineAsyncComponent(() => import('../notebook/NotebookPane.vue'))

const props = defineProps<{ id: string; unsaved: string | null; hasRival: boolean; withheld: string | null }>()
const app = useApp()
const notebook = useNotebook()

notebook.enter(props.id)
listenForPictures()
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
  <div class="board" :class="{ secret: app.board.audience !== 'all', reading: notebook.isOpen }">
    <CastColumn class="side" />
    <MiddleColumn class="middle" />
    <div class="side right">
      <NotebookPane v-if="notebook.isOpen" />
      <LogColumn :campaign="id" class="log" />
    </div>
  </div>
  <BoardDialogs />
</template>

<style scoped>
.board {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(240px, 22.5vw, 380px) 1fr clamp(270px, 28vw, 560px);
  min-height: 0;
}

/* A change in one column then costs the others nothing. */
.board > * {
  contain: strict;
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

.right {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.reading {
  grid-template-columns: clamp(240px, 20.5vw, 380px) minmax(0, 1fr) clamp(270px, 34vw, 680px);
}

.reading > .right {
  grid-template-rows: minmax(0, 10fr) minmax(0, 9fr);
}

.log {
  grid-row-end: -1;
}
</style>
