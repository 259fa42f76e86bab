<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { contentsOf } from '../../dsl/editor/contents'
import type { Language } from '../../messages/text'
import { useApp } from '../app/store'
import { useSession } from './session'

/** Copies the game's declaration under the cursor into the add-on, where it can be changed. */
const app = useApp()
const session = useSession()
const { t, locale } = useI18n()
const { cursor } = session

const section = computed(() =>
  contentsOf(session.library.value, cursor.file).find(
    ({ keyword, from, to }) =>
      from <= cursor.offset && cursor.offset <= to && keyword !== 'ruleset' && keyword !== 'translation',
  ),
)

async function replace(): Promise<void> {
  const found = await app.ask('workshopReplacement', {
    ruleset: session.ruleset,
    file: cursor.file,
    line: section.value!.line,
  })
  if (typeof found === 'string') session.append(found)
  else if (found) session.jump(found)
}
</script>

<template>
  <button v-if="section" class="button primary replace" @click="replace">
    <Pencil />
    <span class="clip">{{ t('workshop.replace', { what: section.title[locale as Language] }) }}</span>
  </button>
</template>

<style scoped>
.replace {
  max-width: 260px;
}
</style>
