<script setup lang="ts">
import { ChevronUp, ClipboardCopy, LoaderCircle, Share, X } from '@lucide/vue'
import { onBeforeUnmount } from 'vue'
import { useI18n } from 'vue-i18n'
import { hasCommandKey } from '../app/key-names'
import { isDialogOpen, letterOf, onKey, onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import ProgressBar from '../controls/ProgressBar.vue'
import { useNotebook } from '../notebook/store'
import CopyDoubt from '../secrets/CopyDoubt.vue'
import ExportDialog from './ExportDialog.vue'
import ForumSettings from './ForumSettings.vue'
import { usePosting } from './post-store'
import PostDialog from './PostDialog.vue'
import { useExport } from './store'

const app = useApp()
const exporting = useExport()
const posting = usePosting()
const notebook = useNotebook()
const { t } = useI18n()

onShortcuts({ c: posting.open, x: () => exporting.open() })
// A post is most often due while a roll is owed, and then the keyboard is in that roll's field.
onKey((event) => {
  const { shiftKey, altKey, repeat } = event
  if (!hasCommandKey(event) || !shiftKey || altKey || repeat || letterOf(event) !== 'c' || isDialogOpen()) return
  event.preventDefault()
  void posting.open()
})
onBeforeUnmount(exporting.close)
onBeforeUnmount(posting.close)
</script>

<template>
  <div v-if="exporting.progress" class="row bar" role="status">
    <span class="hint stage">{{ t(`export.stages.${exporting.progress.stage}`) }}</span>
    <span class="grow">
      <ProgressBar
        v-if="exporting.progress.percent !== null"
        :label="t(`export.stages.${exporting.progress.stage}`)"
        :done="exporting.progress.percent"
        :total="100"
      />
      <LoaderCircle v-else class="spinner" />
    </span>
    <IconButton :icon="X" :label="t('export.cancel')" @click="app.ask('cancelExport', {})" />
  </div>
  <div v-else-if="!app.board.forum.byPost" v-show="!notebook.isOpen" class="row bar">
    <span class="grow" />
    <IconButton :icon="Share" :label="`${t('export.open')} (X)`" @mousedown.prevent @click="exporting.open()" />
  </div>
  <div v-else class="row bar">
    <!-- A button that kept the focus would take the next Enter, which is for rolling. -->
    <button class="button copy" :title="t('export.forum.keys')" @mousedown.prevent @click="posting.open()">
      <ClipboardCopy /><span class="clip">{{ t('export.forum.copyNew') }}</span
      ><kbd aria-hidden="true">C</kbd>
    </button>
    <PopupPanel side="top" align="end" :width="350">
      <template #trigger><IconButton :icon="ChevronUp" :label="t('export.forum.settings')" /></template>
      <template #default="{ closeAfter }"><ForumSettings :close-after="closeAfter" /></template>
    </PopupPanel>
    <IconButton :icon="Share" :label="`${t('export.open')} (X)`" @mousedown.prevent @click="exporting.open()" />
  </div>
  <CopyDoubt
    v-if="posting.doubtful !== null"
    :number="posting.doubtful"
    @answer="posting.settleDoubt"
    @close="posting.doubtful = null"
  />
  <PostDialog v-if="posting.post" :post="posting.post" />
  <ExportDialog v-if="exporting.choice" v-model="exporting.choice" />
</template>

<style scoped>
.bar {
  flex: none;
  gap: var(--space-1);
  padding: 0 var(--space-3) var(--space-3);
}

.copy {
  flex: 1;
}

.spinner {
  display: block;
  color: var(--accent);
  animation: spin 1.2s linear infinite;
}

@keyframes spin {
  to {
    rotate: 1turn;
  }
}

.stage {
  margin-right: var(--space-2);
}
</style>
