<script setup lang="ts">
import { CircleHelp, Dices, ListChecks, Share, Strikethrough } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'

import type { EntryView } from '../../views/gm/log'
import { useApp } from '../app/store'

import { useFocus } from '../board/focus'
import { useKeepExample } from '../book/keep-example'
import TextEntry from '../controls/TextEntry.vue'
import { useExport } from '../export/store'
import EntryAudience from '../secrets/EntryAudience.vue'

const props = defineProps<{ entry: EntryView; closeAfter: (accepted: boolean | Promise<boolean>) => unknown }>()
const app = useApp()
const { t } = useI18n()
const focus = useFocus()
const keepExample = useKeepExample()
const list = useTemplateRef('list')
const answers = shallowRef<string[]>()
const note = computed(() => {
  const [line, other] = props.entry.lines
  return line?.kind === 'note' && !line.picture && !other ? line.text : null
})

async function listAnswers(): Promise<void> {
  const all = await app.ask('answersOf', { entry: props.entry.id })
  if (all?.length === 1) return mend(0)
  answers.value = all
  // The button that had the focus is gone, and keys must not fall through to the board.
  await nextTick()
  list.value?.querySelector('button')?.focus()
}

async function mend(answer: number | null): Promise<void> {
  const entry = props.entry.id
  await props.closeAfter(true)
  focus.dialog = { kind: 'mend', entry, answer }
}

async function why(): Promise<void> {
  const { entry } = props
  await props.closeAfter(true)
  focus.dialog = { kind: 'why', entry, line: entry.lines.findLast(({ place }) => place !== null)?.place ?? 0 }
}

async function exportFromHere(): Promise<void> {
  const { entries } = app.board.log
  const to = (entries.findLast(({ fate }) => fate === 'stands') ?? entries.at(-1)!).id
  const range = { kind: 'entries', from: props.entry.id, to } as const
  await props.closeAfter(true)
  await useExport().open(range)
}
</script>

<template>
  <template v-if="answers">
    <h3 class="caption">{{ t('log.whichRoll') }}</h3>
    <div ref="list" class="scroll answers">
      <button v-for="(words, place) in answers" :key="place" class="menu-item" @click="mend(place)">{{ words }}</button>
    </div>
  </template>
  <template v-else>
    <TextEntry
      v-if="note !== null"
      multiline
      :aria-label="t('log.rewrite')"
      :value="note"
      :save="(text) => app.command({ kind: 'rewrite', entry: entry.id, text })"
    />
    <EntryAudience :entry="entry" />
    <button v-if="entry.byLine" class="button" @click="why"><CircleHelp />{{ t('book.why') }}</button>
    <button v-if="entry.isAction" class="button" @click="closeAfter(keepExample(entry.id))">
      <ListChecks />{{ t('book.keepExample') }}
    </button>
    <button v-if="entry.hasAnswers" class="button" @click="listAnswers"><Dices />{{ t('log.changeRoll') }}</button>
    <button class="button" @click="mend(null)"><Strikethrough />{{ t('log.strike') }}</button>
    <button class="button" @click="exportFromHere"><Share />{{ t('export.fromHere') }}</button>
  </template>
</template>

<style scoped>
.answers {
  max-height: 320px;
}
</style>
