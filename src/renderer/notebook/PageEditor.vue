<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { commitBeforeLeaving } from '../app/closing'
import { useApp } from '../app/store'

const props = defineProps<{ path: string; text: string }>()
const app = useApp()
const { t } = useI18n()
const field = useTemplateRef('field')

// What is typed and not yet saved outlasts a crash, and a refusal.
const draftKey = `page ${app.view?.screen === 'board' && app.view.id} ${props.path}`
const typed = ref(localStorage.getItem(draftKey) ?? props.text)
let saved = props.text

watch(typed, () =>
  typed.value === saved ? localStorage.removeItem(draftKey) : localStorage.setItem(draftKey, typed.value),
)
watch(
  () => props.text,
  (text) => {
    if (typed.value === saved) typed.value = text
    saved = text
  },
  { flush: 'sync' },
)

let saving: Promise<unknown> = Promise.resolve()

async function save(): Promise<void> {
  const text = typed.value
  if (text === saved || !(await app.send('editPage', { kind: 'write', path: props.path, text }))) return
  saved = text
  if (typed.value === text) localStorage.removeItem(draftKey)
}

const commit = (): Promise<unknown> => (saving = saving.then(save))

commitBeforeLeaving(commit)
onMounted(() => field.value?.focus())
</script>

<template>
  <textarea
    ref="field"
    v-model="typed"
    class="input editor"
    data-edited="true"
    :aria-label="t('notebook.text')"
    :placeholder="t('notebook.syntax')"
    @blur="commit"
    @keydown.esc="field?.blur()"
  />
</template>

<style scoped>
textarea.editor {
  flex: 1;
  width: auto;
  height: auto;
  max-height: none;
  margin: var(--space-2);
  font-family: var(--font-code);
  font-size: var(--text-s);
  field-sizing: fixed;
}
</style>
