<script setup lang="ts">
import { FolderOpen, Table, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OpenedTable } from '../../app/transfer/importer'
import type { Destination } from '../../campaign/command'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import DestinationChoice from './DestinationChoice.vue'
import EncodingChoice from './EncodingChoice.vue'
import { useSource } from './source'
import { useTransfer } from './store'
import TableFindings from './TableFindings.vue'

/** More blocks than this are taken for a bestiary. */
const MOST_IN_CAST = 12
/** A longer text would make every key slow, and is nothing to edit here. */
const MOST_SHOWN = 200_000

const props = defineProps<{ given: OpenedTable | string }>()
const app = useApp()
const transfer = useTransfer()
const { t } = useI18n()

const { file, text, unconfirmed, reread } = useSource(props.given)
const side = ref<string | null>(null)
const to = ref<Destination>(text.value.length > MOST_SHOWN ? 'templates' : app.board.encounter ? 'encounter' : 'cast')
const placed = ref(false)
const asked = computed(() => ({ text: text.value, side: side.value, to: to.value }))
const { answer: view, refusal } = useLatest('previewBlocks', () => (text.value.trim() === '' ? null : asked.value), {
  showsRefusal: true,
  onAnswer(answer) {
    if (answer && answer.blocks.length > MOST_IN_CAST && !placed.value) to.value = 'templates'
  },
})
const problems = computed(() => [
  ...unconfirmed.value,
  ...[refusal.value, view.value?.problem].flatMap((one) => one ?? []),
])
const isReady = computed(() => view.value !== null && problems.value.length === 0)

const bringIn = (): unknown =>
  isReady.value && transfer.finish(() => app.send('importBlocks', asked.value), to.value, view.value!.count)
</script>

<template>
  <ModalDialog wide :title="t('blocks.title')" @close="transfer.preview = null">
    <div class="blocks" @keydown.ctrl.enter="bringIn" @keydown.meta.enter="bringIn">
      <div class="stack source">
        <p v-if="text.length > MOST_SHOWN" class="grow">{{ file?.name ?? t('blocks.long') }}</p>
        <textarea
          v-else
          v-model="text"
          autofocus
          class="input"
          :readonly="file?.guessed"
          :aria-label="t('blocks.text')"
          :placeholder="t('blocks.placeholder')"
        />
        <EncodingChoice v-if="file?.encoding" :file="file" @reread="reread" />
        <div class="wrap">
          <button class="button small" @click="transfer.open(null)"><FolderOpen />{{ t('transfer.openFile') }}</button>
          <button class="button small quiet" @click="transfer.preview = { kind: 'table', given: file ?? text }">
            <Table />{{ t('blocks.asTable') }}
          </button>
        </div>
      </div>
      <div class="stack scroll found" tabindex="0" role="region" :aria-label="t('blocks.found')">
        <TableFindings :problems="problems" :doubts="view?.above ? [view.above] : []" :remarks="[]" />
        <p v-if="!view?.blocks.length" class="about">{{ app.board.blocks?.about }}</p>
        <article v-for="block in view?.blocks" :key="block.line" :aria-label="block.title">
          <h3>{{ block.title }}</h3>
          <p class="hint">{{ block.figures }}</p>
          <p v-for="warning in block.warnings" :key="warning" class="warning mild"><TriangleAlert />{{ warning }}</p>
          <p v-for="({ title, figures }, place) in block.items" :key="place">
            <strong>{{ title }}</strong> <span class="hint">{{ figures }}</span>
          </p>
          <div v-if="block.unread.length > 0" class="unread">
            <h4 class="caption">{{ t('blocks.unread') }}</h4>
            <p v-for="({ item, words }, place) in block.unread" :key="place" class="hint">
              <strong v-if="item">{{ item }}: …</strong>{{ words }}
            </p>
          </div>
        </article>
        <p v-if="view?.unlisted" class="hint">{{ t('transfer.more', view.unlisted) }}</p>
      </div>
    </div>
    <template #footer>
      <DestinationChoice v-model="to" class="grow" @click="placed = true" />
      <label class="row side">
        <span class="hint">{{ t('blocks.side') }}</span>
        <select v-model="side" class="input">
          <option :value="null">—</option>
          <option v-for="{ id, label } in app.board.sides" :key="id" :value="id">{{ label }}</option>
        </select>
      </label>
      <button class="button primary" :disabled="!isReady" title="Ctrl+Enter" @click="bringIn">
        {{ isReady ? t('transfer.confirmRows', view!.count) : t('transfer.confirm') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.blocks {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 2fr 3fr;
  gap: var(--space-4);
  min-height: 0;
  padding: var(--space-4);
}
textarea.input {
  flex: 1;
  max-height: none;
  font-size: var(--text-s);
  field-sizing: fixed;
}
.side {
  flex: none;
  white-space: nowrap;
}
.side select {
  width: auto;
}
.found > * {
  flex: none;
}
.about {
  color: var(--ink-soft);
  white-space: pre-wrap;
}
article {
  display: grid;
  gap: 2px;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  overflow-wrap: anywhere;
}
h3,
strong {
  font-weight: 600;
}
.unread {
  margin-top: var(--space-1);
  padding-left: var(--space-2);
  border-left: 2px solid var(--accent);
}
</style>
