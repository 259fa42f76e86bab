<script setup lang="ts">
import { useBestiary } from '../prepare/bestiary'
import { useSource } from './source'
import { FolderOpen } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OpenedTable } from '../../app/transfer/importer'
import type { Choices } from '../../import/tables/reading'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import DestinationChoice from './DestinationChoice.vue'
import { useTransfer } from './store'
import TableFindings from './TableFindings.vue'
import TableFormat from './TableFormat.vue'
import TablePreview from './TablePreview.vue'

const props = defineProps<{ given: OpenedTable | string }>()
const app = useApp()
const transfer = useTransfer()
const { t } = useI18n()

const { file, text, unconfirmed, reread } = useSource(props.given)
const { answer: bestiary } = useBestiary(() => '')
const byPlace = (): Pick<Choices, 'headings' | 'columns' | 'rows' | 'edits'> => ({
  headings: null,
  columns: [],
  rows: [],
  edits: [],
})
const choices = reactive<Choices>({
  ...byPlace(),
  separator: file.value?.sheet ? '\t' : null,
  across: null,
  template: null,
  side: null,
  to: app.board.encounter ? 'encounter' : 'cast',
})
const placed = ref(false)
const { answer: view, refusal } = useLatest(
  'previewTable',
  () => (text.value.trim() === '' ? null : { text: text.value, choices }),
  {
    showsRefusal: true,
    // A bestiary goes among the templates, unless the GM has picked a place.
    onAnswer: (answer) => {
      if (answer?.isBestiary && !placed.value) choices.to = 'templates'
    },
  },
)

const problems = computed(() => [
  ...unconfirmed.value,
  ...(refusal.value === null ? (view.value?.problems ?? []) : [refusal.value]),
])
const doubts = computed(() => [
  ...(view.value?.assumedSide ? [t('transfer.assumedSide', { side: view.value.assumedSide })] : []),
  ...(view.value?.doubts ?? []),
])
const headings = computed({
  get: () => `${view.value?.headings}`,
  set: (row) => Object.assign(choices, byPlace(), { headings: Number(row) }),
})

// Rows and columns of the old text are not those of the new.
watch([text, () => choices.separator, () => choices.across], () => Object.assign(choices, byPlace()), { flush: 'sync' })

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
          :readonly="file?.guessed"
          :aria-label="t('transfer.text')"
          :placeholder="t('transfer.placeholder')"
        />
        <button class="button" @click="transfer.open(null)"><FolderOpen />{{ t('transfer.openFile') }}</button>
      </div>
      <div v-if="text.trim() !== '' || file" class="settings">
        <TableFormat
          v-model:separator="choices.separator"
          v-model:across="choices.across"
          :file="file"
          :view="view"
          @reread="reread"
        />
        <template v-if="view">
          <label>
            <span class="hint">{{ t(view.across ? 'transfer.across.headings' : 'transfer.headings') }}</span>
            <select v-model="headings" class="input">
              <option v-for="{ id, label } in view.headingRows" :key="id" :value="id">{{ label }}</option>
              <option value="0">{{ t('transfer.noHeadings') }}</option>
            </select>
          </label>
          <label v-for="(options, what) in { template: bestiary?.templates, side: app.board.sides }" :key="what">
            <span class="hint">{{ t(`transfer.${what}`) }}</span>
            <select v-model="choices[what]" class="input">
              <option :value="null">—</option>
              <option v-for="{ id, label } in options" :key="id" :value="id">{{ label }}</option>
            </select>
          </label>
        </template>
      </div>
      <TablePreview
        v-if="view"
        class="preview"
        :view="view"
        :edits="choices.edits"
        @match="match"
        @want="want"
        @edit="edit"
      />
      <div v-else-if="problems.length === 0" class="stack">
        <p>{{ t('transfer.how') }}</p>
        <p class="sample">
          {{ [t('transfer.sample'), ...app.board.party.columns.map(({ label }) => label), '…'].join(' · ') }}
        </p>
        <p class="hint">{{ t('transfer.empty') }} {{ t('transfer.lists') }}</p>
      </div>
      <TableFindings :problems="problems" :doubts="doubts" :remarks="view?.remarks ?? []" />
    </div>
    <template #footer>
      <DestinationChoice v-model="choices.to" class="grow" @click="placed = true" />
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

.settings {
  display: flex;
  gap: var(--space-2);
}

.settings > :deep(label) {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: end;
  gap: 2px;
  min-width: 0;
  max-width: 260px;
}

.sample {
  color: var(--accent-strong);
}
</style>
