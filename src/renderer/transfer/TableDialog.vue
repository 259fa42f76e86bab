<script setup lang="ts">
import { FolderOpen, Info, TriangleAlert } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Choices } from '../../import/tables/reading'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import DestinationChoice from './DestinationChoice.vue'
import { useTransfer } from './store'
import TablePreview from './TablePreview.vue'

const PROBLEMS_SHOWN = 50

const props = defineProps<{ given: string }>()
const app = useApp()
const transfer = useTransfer()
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
const { answer: view, refusal } = useLatest(
  'previewTable',
  () => (text.value.trim() === '' ? null : { text: text.value, choices }),
  { showsRefusal: true },
)

const problems = computed(() => (refusal.value === null ? (view.value?.problems ?? []) : [refusal.value]))
const headings = computed({
  get: () => `${view.value?.headings}`,
  set: (row) => Object.assign(choices, byPlace(), { headings: Number(row) }),
})

// Rows and columns of the old text are not those of the new.
watch(text, () => Object.assign(choices, byPlace()), { flush: 'sync' })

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
  transfer.finish(() => app.send('importTable', { text: text.value, choices }), choices.to, view.value!.count)
</script>

<template>
  <ModalDialog wide :title="t('transfer.table')" @close="transfer.preview = null">
    <div class="page table-import">
      <div class="source" :class="{ alone: !view }">
        <textarea
          v-model="text"
          autofocus
          class="input"
          wrap="off"
          :aria-label="t('transfer.text')"
          :placeholder="t('transfer.placeholder')"
        />
        <button class="button" @click="transfer.open(null)"><FolderOpen />{{ t('transfer.openFile') }}</button>
      </div>
      <template v-if="view">
        <div class="fields">
          <label>
            <span class="hint">{{ t('transfer.headings') }}</span>
            <select v-model="headings" class="input">
              <option v-for="{ id, label } in view.headingRows" :key="id" :value="id">{{ label }}</option>
              <option value="0">{{ t('transfer.noHeadings') }}</option>
            </select>
          </label>
          <label v-for="(options, what) in { template: app.board.templates, side: app.board.sides }" :key="what">
            <span class="hint">{{ t(`transfer.${what}`) }}</span>
            <select v-model="choices[what]" class="input">
              <option :value="null">—</option>
              <option v-for="{ id, label } in options" :key="id" :value="id">{{ label }}</option>
            </select>
          </label>
        </div>
        <TablePreview class="preview" :view="view" :edits="choices.edits" @match="match" @want="want" @edit="edit" />
      </template>
      <div v-else-if="problems.length === 0" class="stack">
        <p>{{ t('transfer.how') }}</p>
        <p class="sample">
          {{ [t('transfer.sample'), ...app.board.party.columns.map(({ label }) => label), '…'].join(' · ') }}
        </p>
        <p class="hint">{{ t('transfer.empty') }} {{ t('transfer.lists') }}</p>
      </div>
      <div v-if="problems.length > 0 || view?.remarks.length" class="stack findings" role="status" tabindex="0">
        <div v-if="problems.length > 0" class="warning">
          <TriangleAlert />
          <div>
            <p v-for="problem in problems.slice(0, PROBLEMS_SHOWN)" :key="problem">{{ problem }}</p>
            <p v-if="problems.length > PROBLEMS_SHOWN">{{ t('transfer.more', problems.length - PROBLEMS_SHOWN) }}</p>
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
      <p v-if="view?.rows.some(({ faulty }) => faulty.length > 0)" class="hint">{{ t('transfer.mend') }}</p>
      <button class="button primary" :disabled="!view || problems.length > 0" @click="bringIn">
        {{ view && problems.length === 0 ? t('transfer.confirmRows', view.count) : t('transfer.confirm') }}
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
