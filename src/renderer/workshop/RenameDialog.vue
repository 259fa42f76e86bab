<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { renameAt } from '../../dsl/editor/rename'
import type { Place } from '../../dsl/problem'
import { attempt } from '../../messages/outcome'
import type { Language } from '../../messages/text'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import { useSession } from './session'

const { at } = defineProps<{ at: Place }>()
const app = useApp()
const session = useSession()
const { t, locale } = useI18n()
const name = session.library.value.file(at.file).text.slice(at.start, at.end)
const typed = ref(name)
const refusal = ref<string | null>(null)

function close(): void {
  session.renaming.value = null
  session.show(at)
}

function rename(): void {
  const edits = attempt(() => renameAt(session.library.value, at.file, at.start, typed.value))
  if (!edits.ok) return void (refusal.value = edits.reason[locale.value as Language])
  session.edit(edits.value)
  close()
  app.tell(t('workshop.renamed', new Set(edits.value.map(({ file }) => file)).size))
}
</script>

<template>
  <ModalDialog :title="t('workshop.renaming', { name })" @close="close">
    <form class="row" @submit.prevent="rename">
      <input
        v-model="typed"
        autofocus
        class="input"
        :aria-label="t('workshop.newName')"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <button class="button primary">{{ t('workshop.rename') }}</button>
    </form>
    <p v-if="refusal" class="warning" role="alert"><TriangleAlert />{{ refusal }}</p>
    <p class="hint">{{ t('workshop.renameHint') }}</p>
  </ModalDialog>
</template>
