<script setup lang="ts">
import { Ban, Share, Strikethrough } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'

import type { EntryView } from '../../views/gm/log'
import type { Preview } from '../../views/gm/preview'
import { useApp } from '../app/store'

import TextEntry from '../controls/TextEntry.vue'
import { useExport } from '../export/store'
import EntryAudience from '../secrets/EntryAudience.vue'
import LogLines from './LogLines.vue'

const props = defineProps<{ entry: EntryView; closeAfter: (accepted: Promise<boolean>) => unknown }>()
const app = useApp()
const { t } = useI18n()
const reversal = shallowRef<Preview>()
const note = computed(() =>
  props.entry.lines.every(({ kind }) => kind === 'note') ? props.entry.lines[0]!.text : null,
)
const strike = { kind: 'strike', entry: props.entry.id } as const

async function previewReversal(): Promise<void> {
  reversal.value = await app.ask('preview', { command: strike })
}

async function exportFromHere(): Promise<void> {
  const { entries } = app.board.log
  const to = (entries.findLast(({ fate }) => fate === 'stands') ?? entries.at(-1)!).id
  const range = { kind: 'entries', from: props.entry.id, to } as const
  await props.closeAfter(Promise.resolve(true))
  await useExport().open(range)
}
</script>

<template>
  <template v-if="reversal">
    <h3 class="caption">{{ t('log.reversal') }}</h3>
    <p v-if="reversal.refusal" class="warning"><Ban />{{ reversal.refusal }}</p>
    <template v-else>
      <LogLines :lines="reversal.lines" />
      <p class="hint">{{ t('log.restStays') }}</p>
      <button class="button primary" @click="closeAfter(app.command(strike))">
        <Strikethrough />{{ t('log.confirmStrike') }}
      </button>
    </template>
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
    <button class="button" @click="previewReversal"><Strikethrough />{{ t('log.strike') }}</button>
    <button class="button" @click="exportFromHere"><Share />{{ t('export.fromHere') }}</button>
  </template>
</template>
