<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ModalDialog from '../controls/ModalDialog.vue'
import { useInstall } from './store'

const installer = useInstall()
const { t } = useI18n()
</script>

<template>
  <ModalDialog v-if="installer.unsaved" :title="t('install.unsaved')" @close="installer.unsaved = null">
    <p>{{ t('install.unsavedHint') }}</p>
    <template #footer>
      <button class="button" @click="installer.exportSaved(installer.unsaved)">{{ t('install.withoutEdits') }}</button>
      <button class="button primary" @click="installer.saveAndExport(installer.unsaved)">
        {{ t('install.withEdits') }}
      </button>
    </template>
  </ModalDialog>
</template>
