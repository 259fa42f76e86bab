<script setup lang="ts">
import { Copy, Download, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ExportChoice } from '../../app/export/choice'
import { useLatest } from '../app/latest'
import ModalDialog from '../controls/ModalDialog.vue'
import ExportForm from './ExportForm.vue'
import PreviewPane from './PreviewPane.vue'
import { useExport } from './store'

const choice = defineModel<ExportChoice>({ required: true })
const exporting = useExport()
const { t } = useI18n()
const {
  answer: preview,
  refusal,
  stale,
} = useLatest('previewExport', () => choice.value, {
  also: () => exporting.options?.forum.foeNumbers,
  showsRefusal: true,
})

const refused = computed(() => !stale.value && refusal.value !== null)
/** Several messages cannot be pasted as one. */
const copiable = computed(
  () => choice.value.format !== 'pdf' && !(preview.value?.kind === 'messages' && preview.value.messages.length > 1),
)
</script>

<template>
  <ModalDialog wide :title="t('export.title')" @close="exporting.close()">
    <div class="halves">
      <ExportForm v-model="choice" class="scroll page form" />
      <PreviewPane :preview="preview" :refusal="refusal" :stale="stale" :format="choice.format" />
    </div>
    <template #footer>
      <p v-if="choice.reader === 'gm'" class="row grow secrets"><EyeOff />{{ t('export.hasSecrets') }}</p>
      <button class="button" :class="{ primary: !copiable }" :disabled="refused" @click="exporting.save()">
        <Download />{{ t('export.save') }}
      </button>
      <button v-if="copiable" class="button primary" :disabled="refused" @click="exporting.copy()">
        <Copy />{{ t('export.copy') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 390px 1fr;
  min-height: 0;
}

.form {
  gap: var(--space-3);
  border-right: 1px solid var(--line);
}

.secrets {
  color: var(--cool);
}
</style>
