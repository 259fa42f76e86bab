<script setup lang="ts">
import { Download, SendHorizontal, TriangleAlert, Undo2 } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { commitBeforeLeaving } from '../app/closing'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import LogLines from './LogLines.vue'

const app = useApp()
const { t, locale } = useI18n()
const log = computed(() => app.board.log)
const list = useTemplateRef('list')

// A note that was never sent is still there the next time this campaign is opened.
const draftKey = `note ${app.view?.screen === 'board' ? app.view.id : ''}`
const note = ref(localStorage.getItem(draftKey) ?? '')
commitBeforeLeaving(() => localStorage.setItem(draftKey, note.value))

// The list is laid out from the bottom, so 0 is its newest end.
const showNewest = (): void => list.value?.scrollTo({ top: 0 })
onMounted(showNewest)
watch(() => log.value.entries.at(-1)?.id, showNewest, { flush: 'post' })

async function addNote(): Promise<void> {
  if (await app.command({ kind: 'note', text: note.value })) note.value = ''
}

async function save(): Promise<void> {
  const path = await app.ask('saveLog', {})
  if (path) app.toast = { text: t('log.savedTo', { path }), refusal: false }
}
</script>

<template>
  <section class="column" :aria-label="t('log.title')">
    <div class="column-head">
      <h2 class="caption grow">{{ t('log.title') }}</h2>
      <button class="button quiet" @click="save"><Download />{{ t('log.save') }}</button>
    </div>
    <div ref="list" class="scroll from-bottom" role="log" tabindex="0" :aria-label="t('log.title')">
      <div class="entries">
        <p v-if="log.trouble" class="warning"><TriangleAlert />{{ log.trouble }}</p>
        <button v-else-if="log.hasEarlier" class="button quiet" @click="app.send('showEarlier', {})">
          {{ t('log.earlier') }}
        </button>
        <p v-else-if="log.entries.length === 0" class="hint">{{ t('log.empty') }}</p>
        <article v-for="entry in log.entries" :key="entry.id" v-memo="[entry.undone, locale]">
          <p v-if="entry.undone" class="row hint">
            <Undo2 /><s class="clip">{{
              entry.lines.find(({ kind }) => kind !== 'override')?.text ?? entry.lines[0]?.text
            }}</s>
            <span class="fate">{{ t('log.undone') }}</span>
          </p>
          <LogLines v-else :lines="entry.lines" />
        </article>
      </div>
    </div>
    <form class="column-foot" @submit.prevent="addNote">
      <textarea
        v-model="note"
        class="input"
        rows="1"
        :aria-label="t('log.note')"
        :placeholder="t('log.notePlaceholder')"
        @keydown.enter.exact.prevent="addNote"
      />
      <IconButton type="submit" :icon="SendHorizontal" :label="t('log.addNote')" />
    </form>
  </section>
</template>

<style scoped>
.from-bottom {
  display: flex;
  flex-direction: column-reverse;
  outline-offset: -2px;
}

.entries {
  display: grid;
  flex: 1 0 auto;
  align-content: start;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4);
}

.fate {
  flex: none;
}
</style>
