<script setup lang="ts">
import { FolderOpen, Info, TriangleAlert } from '@lucide/vue'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Choices, TableView } from '../../ipc/transfer'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import DestinationChoice from './DestinationChoice.vue'
import { useMoving } from './store'
import TablePreview from './TablePreview.vue'

const PROBLEMS_SHOWN = 50

const props = defineProps<{ given: string }>()
const app = useApp()
const moving = useMoving()
const { t } = useI18n()

const text = ref(props.given)
const byPlace = (): Pick<Choices, 'headings' | 'columns' | 'rows' | 'edits'> => ({
  headings: null,
  columns: [],
  rows: [],
  edits: [],
})
const choices = reactive<Choices>({
  ...byPlace(),
  template: null,
  side: null,
  to: app.board.encounter ? 'encounter' : 'cast',
})
const read = shallowRef<TableView | { trouble: string } | null>(null)

const view = computed(() => (read.value && 'rows' in read.value ? read.value : null))
const problems = computed(() =>
  read.value && 'trouble' in read.value ? [read.value.trouble] : (view.value?.problems ?? []),
)
const headings = computed({
  get: () => `${view.value?.headings}`,
  set: (row) => Object.assign(choices, byPlace(), { headings: Number(row) }),
})

// Rows and columns of the old text are not those of the new.
watch(text, () => Object.assign(choices, byPlace()), { flush: 'sync' })
watch(
  [text, choices],
  async () => {
    const shown = text.value.trim() === '' ? null : await app.ask('previewTable', { text: text.value, choices })
    read.value = text.value.trim() === '' ? null : (shown ?? null)
  },
  { immediate: true },
)

function match(column: number, target: string): void {
  choices.columns = [...new Map([...choices.columns, [column, target]])]
}

function want(row: number, wanted: boolean): void {
  choices.rows = [...new Map([...choices.rows, [row, wanted]])]
}

function edit(row: number, column: number, typed: string): void {
  choices.edits = [...choices.edits.filter((old) => old[0] !== row || old[1] !== column), [row, column, typed]]
}

const bringIn = (): Promise<void> =>
  moving.finish(() => app.send('importTable', { text: text.value, choices }), choices.to, view.value!.count)
</script>

<template>
  <ModalDialog wide :title="t('moving.table')" @close="moving.preview = null">
    <div class="page table-import">
      <div class="source" :class="{ alone: !view }">
        <textarea
          v-model="text"
          autofocus
          class="input"
          wrap="off"
          :aria-label="t('moving.text')"
          :placeholder="t('moving.placeholder')"
        />
        <button class="button" @click="moving.open(null)"><FolderOpen />{{ t('moving.openFile') }}</button>
      </div>
      <template v-if="view">
        <div class="fields">
          <label>
            <span class="hint">{{ t('moving.headings') }}</span>
            <select v-model="headings" class="input">
              <option v-for="{ id, label } in view.headingRows" :key="id" :value="id">{{ label }}</option>
              <option value="0">{{ t('moving.noHeadings') }}</option>
            </select>
          </label>
          <label v-for="(options, what) in { template: app.board.templates, side: app.board.sides }" :key="what">
            <span class="hint">{{ t(`moving.${what}`) }}</span>
            <select v-model="choices[what]" class="input">
              <option :value="null">—</option>
              <option v-for="{ id, label } in options" :key="id" :value="id">{{ label }}</option>
            </select>
          </label>
        </div>
        <TablePreview class="preview" :view="view" :edits="choices.edits" @match="match" @want="want" @edit="edit" />
      </template>
      <div v-else-if="problems.length === 0" class="stack">
        <p>{{ t('moving.how') }}</p>
        <p class="sample">
          {{ [t('moving.sample'), ...app.board.party.columns.map(({ label }) => label), '…'].join(' · ') }}
        </p>
        <p class="hint">{{ t('moving.empty') }} {{ t('moving.lists') }}</p>
      </div>
      <div v-if="problems.length > 0 || view?.remarks.length" class="stack findings" role="status" tabindex="0">
        <div v-if="problems.length > 0" class="warning">
          <TriangleAlert />
          <div>
            <p v-for="problem in problems.slice(0, PROBLEMS_SHOWN)" :key="problem">{{ problem }}</p>
            <p v-if="problems.length > PROBLEMS_SHOWN">{{ t('moving.more', problems.length - PROBLEMS_SHOWN) }}</p>
          </div>
        </div>
        <div v-if="view?.remarks.length" class="warning mild">
          <Info />
          <p>{{ view.remarks.join(' ') }}</p>
        </div>
      </div>
    </div>
    <template #footer>
      <DestinationChoice v-model="choices.to" class="grow" />
      <p v-if="view?.rows.some(({ faulty }) => faulty.length > 0)" class="hint">{{ t('moving.mend') }}</p>
      <button class="button primary" :disabled="!view || problems.length > 0" @click="bringIn">
        {{ view && problems.length === 0 ? t('moving.confirmRows', view.count) : t('moving.confirm') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.table-import {
  flex: 1;
  gap: var(--space-3);
  min-height: 0;
}

.table-import > .preview {
  flex: 1;
}

.source {
  display: flex;
  align-items: start;
  gap: var(--space-2);
}

.source > textarea {
  height: 68px;
  font-size: var(--text-s);
  field-sizing: fixed;
}

.alone > textarea {
  height: 200px;
}

.fields {
  grid-template-columns: 2fr 1fr 1fr;
}

.sample {
  color: var(--accent-strong);
}

.findings {
  max-height: 128px;
  overflow-y: auto;
}

.findings > * {
  flex: none;
}
</style>
