<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BookFormat } from '../../app/book/formats'
import { useApp } from '../app/store'
import PopupPanel from '../controls/PopupPanel.vue'

const FORMATS: Record<BookFormat, string> = { pdf: 'PDF', html: 'HTML', md: 'Markdown' }

/** With no `ruleset`, the open campaign's. */
const props = defineProps<{ ruleset: string | null; withFoes: boolean }>()
const app = useApp()
const { t } = useI18n()
const format = ref<BookFormat>('pdf')
const foes = ref(props.withFoes)
const busy = ref(false)

async function save(what: 'book' | 'sheet'): Promise<boolean> {
  busy.value = true
  const path = await app.ask('saveBook', { ruleset: props.ruleset, what, format: format.value, foes: foes.value })
  busy.value = false
  if (path) app.tell(t('book.saved', { path }))
  return Boolean(path)
}
</script>

<template>
  <PopupPanel :width="330">
    <template #trigger
      ><button class="button"><Download />{{ t('book.forPlayers') }}</button></template
    >
    <template #default="{ closeAfter }">
      <div class="wrap" role="radiogroup" :aria-label="t('book.format')">
        <label v-for="(name, id) in FORMATS" :key="id" class="pill">
          <input v-model="format" type="radio" name="book-format" :value="id" />{{ name }}
        </label>
      </div>
      <label class="row"><input v-model="foes" type="checkbox" />{{ t('book.foes') }}</label>
      <button class="button primary" :disabled="busy" @click="closeAfter(save('book'))">
        <Download />{{ t('book.save') }}
      </button>
      <button class="button" :disabled="busy" @click="closeAfter(save('sheet'))">
        <Printer />{{ t('book.blank') }}
      </button>
    </template>
  </PopupPanel>
</template>
