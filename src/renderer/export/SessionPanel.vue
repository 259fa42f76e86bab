<script setup lang="ts">
import { Moon, Play, Share, Square } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import TextEntry from '../controls/TextEntry.vue'
import { useExport } from './store'

const props = defineProps<{ closeAfter: (accepted: boolean | Promise<boolean>) => unknown }>()
const app = useApp()
const focus = useFocus()
const exporting = useExport()
const { t } = useI18n()
const name = ref('')
void exporting.refresh()

async function rename(number: number, name: string): Promise<boolean> {
  const accepted = await app.command({ kind: 'renameSession', number, name })
  await exporting.refresh()
  return accepted
}

async function start(): Promise<void> {
  const started = app.command({ kind: 'startSession', name: name.value })
  await props.closeAfter(started)
  const recap = (await started) && (await app.ask('recap', {}))
  if (recap) focus.dialog = { kind: 'recap', recap }
}

async function rest(): Promise<void> {
  await props.closeAfter(true)
  focus.dialog = { kind: 'rest' }
}

async function openExport(number: number): Promise<void> {
  await props.closeAfter(true)
  await exporting.open({ kind: 'session', number })
}
</script>

<template>
  <h3 class="caption">{{ t('export.session.all') }}</h3>
  <form v-if="!app.board.log.session" class="stack" @submit.prevent="start">
    <input
      v-model="name"
      class="input"
      :aria-label="t('export.session.name')"
      :placeholder="t('export.session.optional')"
    />
    <button class="button primary"><Play />{{ t('export.session.start') }}</button>
  </form>
  <button v-else class="button" @click="closeAfter(app.command({ kind: 'endSession' }))">
    <Square />{{ t('export.session.end') }}
  </button>
  <button class="button" @click="rest"><Moon />{{ t('between.title') }}…</button>
  <div v-for="session in exporting.options?.sessions" :key="session.number" class="row">
    <span class="figure hint number">{{ session.number }}</span>
    <TextEntry
      :aria-label="`${t('export.session.name')} ${session.number}`"
      :placeholder="session.title"
      :value="session.name"
      :save="(typed) => rename(session.number, typed)"
    />
    <IconButton
      :icon="Share"
      :label="t('export.session.export', { title: session.title })"
      @click="openExport(session.number)"
    />
  </div>
</template>

<style scoped>
.number {
  flex: 0 0 auto;
  min-width: 2ch;
  text-align: right;
}
</style>
