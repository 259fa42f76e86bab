<script setup lang="ts">
import { MonitorUp, X } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'

defineProps<{ title: string }>()
const app = useApp()
const { t } = useI18n()
</script>

<template>
  <p class="row shown" role="status">
    <MonitorUp /><span class="grow clip">{{ t('notebook.onShow', { title }) }}</span>
    <IconButton small :icon="X" :label="t('notebook.takeDown')" @click="app.command({ kind: 'takeDown' })" />
  </p>
</template>

<style scoped>
.shown {
  flex: none;
  padding: 2px var(--space-3);
  background: var(--accent-wash);
  font-size: var(--text-s);
}
</style>
