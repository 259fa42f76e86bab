<script setup lang="ts">
import { SendHorizontal, TriangleAlert } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { commitBeforeLeaving } from '../app/closing'
import { onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import ForumBar from '../export/ForumBar.vue'
import LogEntry from './LogEntry.vue'
import LogHeading from './LogHeading.vue'

const props = defineProps<{ campaign: string }>()
const app = useApp()
const { t } = useI18n()
const log = computed(() => app.board.log)
const list = useTemplateRef('list')

// A note that was never sent is still there the next time this campaign is opened.
const draftKey = `note ${props.campaign}`
const note = ref(localStorage.getItem(draftKey) ?? '')
commitBeforeLeaving(() => localStorage.setItem(draftKey, note.value))

// The list is laid out from the bottom, so 0 is its newest end.
const showNewest = (): void => list.value?.scrollTo({ top: 0 })
onMounted(showNewest)
watch(() => log.value.entries.at(-1)?.id, showNewest, { flush: 'post' })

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
    <LogHeading />
    <div ref="list" class="scroll from-bottom" role="log" tabindex="0" :aria-label="t('log.title')">
      <div class="entries">
        <p v-if="log.trouble" class="warning"><TriangleAlert />{{ log.trouble }}</p>
        <p v-else-if="log.searching" class="hint">{{ t('export.preparing') }}</p>
        <button v-else-if="log.hasEarlier" class="button quiet" @click="app.send('showEarlier', {})">
          {{ t('log.earlier') }}
        </button>
        <p v-else-if="log.entries.length === 0" class="hint">
          {{ t(log.search || log.only !== 'all' ? 'log.nothingFound' : 'log.empty') }}
        </p>
        <LogEntry v-for="entry in log.entries" :key="entry.id" :entry="entry" />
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
