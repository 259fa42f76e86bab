<script setup lang="ts">
import { SendHorizontal, TriangleAlert } from '@lucide/vue'
import { computed, defineAsyncComponent, onDeactivated, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { commitBeforeLeaving } from '../app/closing'
import { onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import ForumBar from '../export/ForumBar.vue'
import { useEarlierPages } from './earlier-pages'
import LogEntry from './LogEntry.vue'
import LogHeading from './LogHeading.vue'
import OnShow from '../notebook/OnShow.vue'
import EntryInPlace from './EntryInPlace.vue'

const EarlierPages = defineAsyncComponent(() => import('./EarlierPages.vue'))

const props = defineProps<{ campaign: string }>()
const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const log = computed(() => app.board.log)
const list = useTemplateRef('list')

// A note that was never sent is still there the next time this campaign is opened.
const draftKey = `note ${props.campaign}`
const note = ref(localStorage.getItem(draftKey) ?? '')
commitBeforeLeaving(() => localStorage.setItem(draftKey, note.value))

const newest = useTemplateRef('newest')
const { spans, end, loadMore, noteEnd, forget } = useEarlierPages()

// The list is laid out from the bottom, so 0 is its newest end.
function showNewest(): void {
  forget()
  focus.entry = null
  list.value?.scrollTo({ top: 0 })
}
onMounted(showNewest)
onDeactivated(forget)
watch(
  () => log.value.entries.at(-1)?.id,
  () => {
    // What is done from an old entry's menu leaves the GM at that entry.
    const isMending = focus.dialog?.kind === 'mend' && spans.value.length > 0
    if (!isMending && !list.value?.querySelector('.earlier [aria-haspopup][aria-expanded=true]')) showNewest()
  },
  { flush: 'sync' },
)
// Other words, or the same in another language, find other entries.
watch([() => log.value.only, () => log.value.search, () => log.value.search && app.view?.language], showNewest)

function loadNearTop(): void {
  const { scrollHeight, scrollTop, clientHeight } = list.value!
  if (scrollTop < 0 && scrollHeight + scrollTop < 2 * clientHeight) void loadMore()
}

// A long log is searched a stretch at a time, so that play can go on in between.
watch(
  () => log.value.searching,
  async () => {
    while (app.view?.screen === 'board' && log.value.searching && (await app.send('view', {})));
  },
  { immediate: true },
)

async function addNote(): Promise<void> {
  if (await app.command({ kind: 'note', text: note.value })) note.value = ''
}

const noteField = useTemplateRef('noteField')
onShortcuts({ t: () => noteField.value?.focus() })
</script>

<template>
  <section class="column" :aria-label="t('log.title')">
    <OnShow v-if="app.board.onShow !== null" :title="app.board.onShow" />
    <LogHeading />
    <EntryInPlace v-if="focus.entry !== null" :entry="focus.entry" />
    <div
      v-show="focus.entry === null"
      ref="list"
      class="scroll from-bottom"
      role="log"
      tabindex="0"
      :aria-label="t('log.title')"
      :class="{ paged: spans.length > 0 }"
      @scroll.passive="loadNearTop"
    >
      <div class="entries">
        <p v-if="end.trouble" class="warning"><TriangleAlert />{{ end.trouble }}</p>
        <p v-else-if="end.searching" class="hint">{{ t('export.preparing') }}</p>
        <button v-else-if="end.hasEarlier" class="button quiet" @click="loadMore">
          {{ t('log.earlier') }}
        </button>
        <p v-else-if="log.entries.length === 0" class="hint">
          {{ t(log.search || log.only !== 'all' ? 'log.nothingFound' : 'log.empty') }}
        </p>
        <div>
          <EarlierPages
            v-if="list && newest && spans.length > 0"
            class="earlier"
            :spans="spans"
            :scroller="list"
            :below="newest"
            @read="noteEnd"
          />
          <div ref="newest" class="newest">
            <LogEntry v-for="entry in log.entries" :key="entry.id" :entry="entry" />
          </div>
        </div>
      </div>
    </div>
    <form class="column-foot" @submit.prevent="addNote">
      <textarea
        ref="noteField"
        v-model="note"
        class="input"
        rows="1"
        :aria-label="t('log.note')"
        :placeholder="t('log.notePlaceholder')"
        @keydown.esc="noteField?.blur()"
        @keydown.enter.exact.prevent="addNote"
      />
      <IconButton type="submit" :icon="SendHorizontal" :label="t('log.addNote')" />
    </form>
    <ForumBar />
  </section>
</template>

<style scoped>
.entries,
.newest {
  grid-template-columns: minmax(0, 1fr);
}

.newest {
  display: grid;
  gap: var(--space-3);
}

/* The virtual list keeps the reader's place itself. */
.paged {
  overflow-anchor: none;
}
</style>
