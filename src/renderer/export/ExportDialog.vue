<script setup lang="ts">
import { Copy, Download, EyeOff } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ExportChoice, ExportPreview } from '../../ipc/export'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import ExportForm from './ExportForm.vue'
import PreviewPane from './PreviewPane.vue'
import { useExport } from './store'

const choice = defineModel<ExportChoice>({ required: true })
const app = useApp()
const exporting = useExport()
const { t } = useI18n()
const preview = shallowRef<ExportPreview | null>(null)
const stale = shallowRef(true)

watch(
  [choice, () => exporting.options?.sharing.foeNumbers],
  async (_, __, onCleanup) => {
    let wanted = true
    onCleanup(() => (wanted = false))
    stale.value = true
    const fresh = await app.ask('previewExport', choice.value)
    if (!wanted) return
    preview.value = fresh ?? null
    stale.value = false
  },
  { deep: true, immediate: true },
)

const refused = computed(() => !stale.value && preview.value?.kind === 'refused')
/** Several messages cannot be pasted as one. */
const copiable = computed(
  () => choice.value.format !== 'pdf' && !(preview.value?.kind === 'messages' && preview.value.messages.length > 1),
)
</script>

<template>
  <ModalDialog wide :title="t('export.title')" @close="exporting.close()">
    <div class="halves">
      <ExportForm v-model="choice" class="scroll page form" />
      <PreviewPane :preview="preview" :stale="stale" :format="choice.format" />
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
