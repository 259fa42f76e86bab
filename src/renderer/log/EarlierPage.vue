<script setup lang="ts">
import { onScopeDispose, shallowRef, watch } from 'vue'
import type { EntryView, LogPage } from '../../views/gm/log'
import { takingTurns } from '../app/latest'
import { useApp } from '../app/store'
import { keepingUnchanged } from '../app/unchanged'
import { readPage } from './earlier-pages'
import LogEntry from './LogEntry.vue'

/** It takes up `height` until it has been read. */
const props = defineProps<{ from: number; before: number; height: number }>()
const emit = defineEmits<{ read: [page: LogPage] }>()
const app = useApp()
const entries = shallowRef<EntryView[] | null>(null)
const nextTurn = takingTurns()

async function read(): Promise<void> {
  const page = await readPage({ from: props.from, before: props.before }, nextTurn())
  if (!page) return
  entries.value = keepingUnchanged(entries.value, page.entries)
  emit('read', page)
}

// Any command may have amended an old entry, or changed what the players know of it.
watch([() => app.view, () => props.before], read, { immediate: true })
onScopeDispose(nextTurn)
</script>

<template>
  <div class="span" :style="entries ? undefined : { height: `${height}px` }">
    <LogEntry v-for="entry in entries" :key="entry.id" :entry="entry" />
  </div>
</template>

<style scoped>
.span {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding-bottom: var(--space-3);
}
</style>
