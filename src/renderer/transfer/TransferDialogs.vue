<script setup lang="ts">
import BlocksDialog from './BlocksDialog.vue'
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { onDroppedFile } from '../app/drops'
import { onNotice } from '../app/notices'
import ProgressBar from '../controls/ProgressBar.vue'
import CharactersDialog from './CharactersDialog.vue'
import { useTransfer } from './store'
import TableDialog from './TableDialog.vue'

const transfer = useTransfer()
const { t } = useI18n()

/** A file that is opened over a preview starts a fresh one. */
const openings = ref(0)
watch(
  () => transfer.preview,
  () => openings.value++,
)

onDroppedFile('imports', transfer.open)
onNotice('transferProgress', ({ done, total }) => (transfer.progress = { done, total }))
</script>

<template>
  <TableDialog v-if="transfer.preview?.kind === 'table'" :key="`table ${openings}`" :given="transfer.preview.given" />
  <BlocksDialog
    v-else-if="transfer.preview?.kind === 'blocks'"
    :key="`blocks ${openings}`"
    :given="transfer.preview.given"
  />
  <CharactersDialog
    v-else-if="transfer.preview?.kind === 'characters'"
    :key="`characters ${openings}`"
    :file="transfer.preview"
  />
  <div v-if="transfer.progress" class="popover progress stack">
    <p aria-hidden="true">{{ t('transfer.working') }}</p>
    <ProgressBar :label="t('transfer.working')" v-bind="transfer.progress" />
  </div>
</template>

<style scoped>
.progress {
  position: fixed;
  bottom: 68px;
  left: 50%;
  width: 360px;
  translate: -50% 0;
}
</style>
