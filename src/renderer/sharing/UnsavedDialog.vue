<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ModalDialog from '../controls/ModalDialog.vue'
import { useSharing } from './store'

const sharing = useSharing()
const { t } = useI18n()
</script>

<template>
  <ModalDialog v-if="sharing.unsaved" :title="t('sharing.unsaved')" @close="sharing.unsaved = null">
    <p>{{ t('sharing.unsavedHint') }}</p>
    <template #footer>
      <button class="button" @click="sharing.exportSaved(sharing.unsaved)">{{ t('sharing.withoutEdits') }}</button>
      <button class="button primary" @click="sharing.saveAndExport(sharing.unsaved)">
        {{ t('sharing.withEdits') }}
      </button>
    </template>
  </ModalDialog>
</template>
