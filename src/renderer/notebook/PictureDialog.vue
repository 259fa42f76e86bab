<script setup lang="ts">
import { MonitorUp } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import StoredPicture from './StoredPicture.vue'

/** Its `name` is the GM's own, and is not told. */
const { name, file } = defineProps<{ name: string; file: string }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()

async function show(): Promise<void> {
  if (await app.command({ kind: 'show', title: name, parts: [{ text: '', picture: file }] })) emit('close')
}
</script>

<template>
  <ModalDialog :title="name" :width="720" @close="emit('close')">
    <StoredPicture class="large" :file="file" :caption="name" />
    <template #footer>
      <button class="button primary large" @click="show"><MonitorUp />{{ t('notebook.show') }}</button>
      <slot />
    </template>
  </ModalDialog>
</template>

<style scoped>
img.large {
  max-height: 60vh;
  margin: auto;
}
</style>
