<script setup lang="ts">
import { Ellipsis, Trash2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { commitEverything } from '../app/closing'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import TextEntry from '../controls/TextEntry.vue'
import { tidyPath, useNotebook } from './store'

/** Of a page, or of a folder. */
const props = defineProps<{ path: string }>()
const app = useApp()
const notebook = useNotebook()
const { t } = useI18n()

async function move(to: string): Promise<boolean> {
  const { path } = props
  const moved = await app.send('editPage', { kind: 'move', path, to })
  if (moved && notebook.path === path) notebook.path = tidyPath(to)
  return moved
}

async function remove(): Promise<void> {
  const { path } = props
  await notebook.turnTo(null)
  await app.send('editPage', { kind: 'remove', path })
}

async function finishEditing(): Promise<void> {
  await commitEverything()
  notebook.editing = false
}
</script>

<template>
  <PopupPanel align="end" :width="340" @update:open="$event && finishEditing()">
    <template #trigger><IconButton small :icon="Ellipsis" :label="t('cast.menu', { name: path })" /></template>
    <TextEntry :aria-label="t('notebook.path')" :value="path" :save="move" />
    <p class="hint">{{ t('notebook.pathHint') }}</p>
    <button class="button" @click="remove"><Trash2 />{{ t('app.remove', { what: path }) }}</button>
  </PopupPanel>
</template>
