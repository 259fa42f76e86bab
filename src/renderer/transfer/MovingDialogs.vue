<script setup lang="ts">
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { IMPORTED_ENDINGS } from '../../ipc/transfer'
import { onDroppedFile } from '../app/drops'
import { onNotice } from '../app/notices'
import ProgressBar from '../controls/ProgressBar.vue'
import CharactersDialog from './CharactersDialog.vue'
import { useMoving } from './store'
import TableDialog from './TableDialog.vue'

const moving = useMoving()
const { t } = useI18n()

/** A file that is opened over a preview starts a fresh one. */
const openings = ref(0)
watch(
  () => moving.preview,
  () => openings.value++,
)

onDroppedFile(IMPORTED_ENDINGS, moving.open)
onNotice('movingProgress', ({ done, total }) => (moving.progress = { done, total }))
</script>

<template>
  <TableDialog v-if="moving.preview?.kind === 'table'" :key="`table ${openings}`" :given="moving.preview.text" />
  <CharactersDialog v-else-if="moving.preview" :key="`characters ${openings}`" :file="moving.preview" />
  <div v-if="moving.progress" class="popover progress stack">
    <p aria-hidden="true">{{ t('moving.working') }}</p>
    <ProgressBar :label="t('moving.working')" v-bind="moving.progress" />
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
