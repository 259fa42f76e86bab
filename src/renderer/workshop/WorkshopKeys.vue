<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { BACK_MODIFIERS, keyNames } from '../app/key-names'
import ModalDialog from '../controls/ModalDialog.vue'

// prettier-ignore
const KEYS = [
  ['Ctrl+Space', 'complete'], ['Ctrl+I', 'explain'], ['F12', 'definition'], ['Shift+F12', 'uses'], ['F2', 'rename'], [`${BACK_MODIFIERS}+←`, 'back'], ['F8', 'problem'],
  ['Ctrl+F', 'find'], ['Ctrl+Shift+F', 'search'], ['Ctrl+/', 'comment'], ['Shift+Alt+F', 'tidy'], ['Ctrl+S', 'save'],
  ['Esc, Tab', 'leave'],
] as const

const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
</script>

<template>
  <ModalDialog :title="t('workshop.keys.title')" @close="emit('close')">
    <dl>
      <template v-for="[keys, id] in KEYS" :key="id">
        <dt>
          <kbd>{{ keyNames(keys) }}</kbd>
        </dt>
        <dd>{{ t(`workshop.keys.${id}`) }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: var(--space-2) var(--space-3);
}
</style>
