<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ModalDialog from '../controls/ModalDialog.vue'

defineProps<{ number: number }>()
const emit = defineEmits<{ answer: [posted: boolean]; close: [] }>()
const { t } = useI18n()
</script>

<template>
  <ModalDialog :title="t('secrets.doubt.title', { number })" :width="480" @close="emit('close')">
    <p>{{ t('secrets.doubt.text') }}</p>
    <template #footer>
      <button class="button" @click="emit('answer', false)">{{ t('secrets.doubt.no') }}</button>
      <button class="button" @click="emit('answer', true)">{{ t('secrets.doubt.yes') }}</button>
    </template>
  </ModalDialog>
</template>
