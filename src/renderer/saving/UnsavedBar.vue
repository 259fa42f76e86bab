<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'

defineProps<{ cause: string }>()
const app = useApp()
const { t } = useI18n()

async function saveElsewhere(): Promise<void> {
  const path = await app.ask('saveElsewhere', {})
  if (path) app.tell(t('saving.savedTo', { path }))
}
</script>

<template>
  <div class="warning">
    <TriangleAlert />
    <p class="grow" role="alert">{{ cause }} {{ t('saving.retrying') }}</p>
    <button class="button small" @click="saveElsewhere">{{ t('saving.elsewhere') }}</button>
  </div>
</template>

<style scoped>
.warning {
  align-items: center;
  border-radius: 0;
}
</style>
