<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'

defineProps<{ cause: string }>()
const app = useApp()
const { t } = useI18n()
</script>

<template>
  <div class="warning">
    <EyeOff />
    <p class="grow" role="alert">{{ cause }}</p>
    <button class="button small" @click="app.send('restoreState', {})">{{ t('saving.fromLog') }}</button>
  </div>
</template>

<style scoped>
.warning {
  align-items: center;
  border-radius: 0;
}
</style>
