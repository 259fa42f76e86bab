<script setup lang="ts">
import { MonitorUp } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'

const props = defineProps<{ recap: string }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()
const text = ref(props.recap)

async function show(): Promise<void> {
  if (await app.command({ kind: 'show', title: t('between.lastTime'), parts: [{ text: text.value }], audience: 'all' }))
    emit('close')
}
</script>

<template>
  <ModalDialog :title="t('between.lastTime')" :width="720" @close="emit('close')">
    <p class="hint">{{ t('between.recapHint') }}</p>
    <textarea v-model="text" class="input" :aria-label="t('between.lastTime')" />
    <template #footer>
      <button class="button primary large" @click="show"><MonitorUp />{{ t('notebook.show') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea.input {
  min-height: 240px;
  max-height: 50vh;
}
</style>
