<script setup lang="ts">
import { ChevronRight, Ellipsis, Eye, EyeOff, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { EntryView } from '../../views/gm/log'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import { useAudienceLabel } from './audience-label'
import { dateOf } from './dates'
import { summaryStart, titleOfEntry } from './entry-title'
import EntryMenu from './EntryMenu.vue'
import LogLines from './LogLines.vue'

const props = defineProps<{ entry: EntryView }>()
const app = useApp()
const focus = useFocus()
const { t, locale } = useI18n()
const labelOf = useAudienceLabel()
const unfolded = ref(false)
const isFound = computed(() => app.board.log.search !== '' && focus.entry === null)

/** What comes before a summary is folded away. */
const summaryAt = computed(() => summaryStart(props.entry))
const title = computed(() => titleOfEntry(props.entry))
const why = computed(() =>
  props.entry.byLine
    ? (line: number): unknown => (focus.dialog = { kind: 'why', entry: props.entry, line })
    : undefined,
)
</script>

<template>
  <p v-if="entry.fate !== 'stands'" class="row hint">
    <Undo2 /><s class="clip">{{ title }}</s
    ><span class="fate">{{ t(`log.${entry.fate}`) }}</span>
  </p>
  <article v-else class="entry" :class="{ secret: entry.audience !== 'all' && !entry.inView }">
    <button v-if="isFound" class="hint date" :title="t('log.inPlace')" @click="focus.entry = entry.id">
      {{ dateOf(entry.time, locale) }}
    </button>
    <p v-if="entry.inView" class="row audience"><Eye />{{ t('export.inView') }}</p>
    <p v-else-if="entry.audience !== 'all'" class="row audience">
      <EyeOff />{{ labelOf(entry.audience) }}<template v-if="entry.revealed"> · {{ t('secrets.revealed') }}</template>
    </p>
    <template v-if="summaryAt > 0">
      <button class="row hint unfold" :aria-expanded="unfolded" @mousedown.prevent @click="unfolded = !unfolded">
        <ChevronRight />{{ t('log.everyRoll') }}
      </button>
      <LogLines v-if="unfolded" :lines="entry.lines.slice(0, summaryAt)" :audience="entry.audience" :why="why" />
    </template>
    <LogLines :lines="entry.lines.slice(summaryAt)" :audience="summaryAt > 0 ? undefined : entry.audience" :why="why" />
    <PopupPanel v-if="!entry.merged" side="right" :width="340">
      <template #trigger
        ><IconButton small class="more" :icon="Ellipsis" :label="t('log.entryMenu', { title })"
      /></template>
      <template #default="{ closeAfter }"><EntryMenu :entry="entry" :close-after="closeAfter" /></template>
    </PopupPanel>
  </article>
</template>

<style scoped>
.entry {
  position: relative;
  content-visibility: auto;
  contain-intrinsic-size: auto 70px;
  overflow-clip-margin: 8px;
}

.fate {
  flex: none;
}

.secret {
  margin-inline: calc(-1 * var(--space-2));
  padding: var(--space-1) var(--space-2) 6px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-s);
}

.audience {
  gap: 6px;
  color: var(--cool);
  font-size: var(--text-xs);
}

.audience svg {
  width: 13px;
}

.unfold {
  gap: var(--space-1);
}

.unfold[aria-expanded='true'] svg {
  rotate: 90deg;
}

.entry :deep(.more) {
  position: absolute;
  top: -2px;
  right: -6px;
  background: var(--raised);
  opacity: 0;
}

.entry:hover :deep(.more),
.entry :deep(.more:focus-visible),
.entry :deep(.more[aria-expanded='true']) {
  opacity: 1;
}

.date {
  text-decoration: underline;
}
</style>
