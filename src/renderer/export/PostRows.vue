<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PostRow } from '../../export/rows'
import IconButton from '../controls/IconButton.vue'
import ProseText from '../log/ProseText.vue'
import DraftField from './DraftField.vue'
import { usePosting } from './post-store'

const props = defineProps<{ rows: PostRow[] }>()
const posting = usePosting()
const { t } = useI18n()

/** The row above which the story ends. */
const end = computed(() => props.rows.findLastIndex(({ entry }) => entry !== null) + 1)

/** Above narration there is no gap, since that can be rewritten. Nor is there one inside an entry. */
function hasGap(row: number): boolean {
  const { entry, typed } = props.rows[row]!
  return !posting.counted && entry !== null && typed === null && props.rows[row - 1]?.entry !== entry
}

const isDraft = (row: number, rewriting: boolean): boolean =>
  posting.draft?.row === row && (posting.draft.entry !== null) === rewriting

const writeAbove = (row: number, before: number | null): unknown =>
  posting.write({ row, entry: null, before, text: '' })
</script>

<template>
  <section class="rows" :aria-label="t('export.preview')">
    <template v-for="(row, index) in [...rows, null]" :key="index">
      <DraftField v-if="isDraft(index, false)" />
      <button
        v-else-if="index === end && !posting.counted"
        class="button quiet small more"
        @click="writeAbove(index, null)"
      >
        <Plus />{{ t('export.post.writeAfter') }}
      </button>
      <DraftField v-if="isDraft(index, true)" />
      <div v-else-if="row" class="post-row" :class="{ story: row.typed !== null, kept: row.secret }">
        <IconButton
          v-if="hasGap(index)"
          class="tool"
          :icon="Plus"
          :label="t('export.post.writeAbove')"
          @click="writeAbove(index, row.entry)"
        />
        <IconButton
          v-else-if="row.typed !== null && row.entry !== null && !posting.counted"
          class="tool"
          :icon="Pencil"
          :label="t('export.post.rewrite')"
          @click="posting.write({ row: index, entry: row.entry, before: null, text: row.typed })"
        />
        <details v-if="row.fold" class="words">
          <summary>{{ row.fold }}</summary>
          <ProseText :lines="row.lines" />
        </details>
        <div v-else class="words">
          <p v-if="row.secret" class="hint">{{ row.secret }}</p>
          <ProseText :lines="row.lines" />
        </div>
      </div>
    </template>
  </section>
</template>

<style scoped>
.rows {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.post-row {
  display: grid;
  grid-template-columns: 36px minmax(0, 1fr);
  align-items: start;
}

.tool {
  margin-block: -5px;
}

.words {
  grid-column: 2;
  overflow-wrap: break-word;
}

.story .words {
  font-family: var(--font-story);
}

.kept .words {
  padding: var(--space-1) var(--space-2);
  border: 1px dashed var(--cool);
  border-radius: var(--radius-m);
}

.more {
  justify-self: start;
}

summary {
  color: var(--ink-soft);
  cursor: pointer;
}
</style>
