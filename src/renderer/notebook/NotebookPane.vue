<script setup lang="ts">
import { ArrowLeft, Check, List, MonitorUp, Pencil, X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { commitEverything } from '../app/closing'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PageEditor from './PageEditor.vue'
import PageList from './PageList.vue'
import PageReader from './PageReader.vue'
import PathMenu from './PathMenu.vue'
import PictureDialog from './PictureDialog.vue'
import SearchHits from './SearchHits.vue'
import { useNotebook } from './store'

const app = useApp()
const notebook = useNotebook()
const { t } = useI18n()
const field = useTemplateRef('field')

const { answer: page } = useLatest('page', () => (notebook.path === null ? null : { path: notebook.path }), {
  // Its links and buttons depend on who and what there is.
  also: () =>
    [
      app.board.notebook,
      app.board.rules,
      ...[...app.board.cards, ...app.board.prepared].map(({ name }) => name).sort(),
    ].join(),
})

watch([() => notebook.searches, field], () => notebook.searches > 0 && field.value?.select(), { flush: 'post' })

async function show(path: string): Promise<void> {
  await commitEverything()
  await app.send('showPage', { path, place: null })
}

async function toggleEditing(): Promise<void> {
  await commitEverything()
  notebook.editing = !notebook.editing
}

function endSearch(): void {
  notebook.search = ''
  field.value?.blur()
}
</script>

<template>
  <section class="column pane" data-notebook :aria-label="t('notebook.title')">
    <div class="column-head">
      <IconButton :icon="List" :label="t('notebook.allPages')" @click="notebook.turnTo(null)" />
      <input
        ref="field"
        v-model="notebook.search"
        class="input"
        maxlength="200"
        :aria-label="t('notebook.search')"
        :placeholder="t('notebook.search')"
        @keydown.esc="endSearch"
        @blur="notebook.searches = 0"
      />
      <IconButton :icon="X" :label="`${t('notebook.close')} (J)`" @click="notebook.isOpen = false" />
    </div>
    <SearchHits v-if="notebook.search.trim()" />
    <template v-else-if="page && page.path === notebook.path">
      <div class="row title">
        <IconButton small :icon="ArrowLeft" :label="t('notebook.back')" @click="notebook.back" />
        <h2 class="grow clip" :title="page.path">{{ page.path.split('/').at(-1) }}</h2>
        <IconButton small :icon="MonitorUp" :label="t('notebook.showPage')" @click="show(page.path)" />
        <IconButton
          small
          :icon="notebook.editing ? Check : Pencil"
          :label="t(notebook.editing ? 'notebook.done' : 'notebook.edit')"
          @click="toggleEditing"
        />
        <PathMenu :path="page.path" />
      </div>
      <PageEditor v-if="notebook.editing" :key="page.path" :path="page.path" :text="page.text" />
      <PageReader v-else :page="page" />
    </template>
    <PageList v-else />
    <PictureDialog v-if="notebook.picture" v-bind="notebook.picture" @close="notebook.picture = null" />
  </section>
</template>

<style scoped>
.pane {
  border-bottom: 2px solid var(--line-strong);
}

.title {
  gap: 2px;
  padding: var(--space-1) var(--space-2) 0;
}

h2 {
  font-size: var(--text-l);
}
</style>
