<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { RULESET_EXTENSIONS } from '../../ipc/sharing'
import { onDroppedFile } from '../app/drops'
import ModalDialog from '../controls/ModalDialog.vue'
import ProblemList from '../rules/ProblemList.vue'
import { useSharing } from './store'

const sharing = useSharing()
const { t } = useI18n()
const it = computed(() => sharing.installation)
const close = (): null => (sharing.installation = null)

onDroppedFile(RULESET_EXTENSIONS, sharing.install)
</script>

<template>
  <ModalDialog v-if="it" :key="it.status" :title="t(`sharing.${it.status}`, { title: it.title })" @close="close">
    <template v-if="it.status === 'installed'">
      <p>{{ it.addOnFor === null ? t('sharing.game') : t('sharing.addOn', { game: it.addOnFor }) }}</p>
      <ProblemList :heading="t('home.broken')" :problems="it.problem === null ? [] : [it.problem]" />
      <p class="hint">{{ t('sharing.folder', { folder: it.folder }) }}</p>
      <p v-if="it.replaced" class="hint">{{ t('sharing.replaced', { folder: it.replaced }) }}</p>
    </template>
    <p v-else>{{ t(`sharing.${it.status}Hint`, { name: it.name, title: it.title }) }}</p>
    <template #footer>
      <template v-if="it.status === 'taken'">
        <button class="button quiet" @click="close">{{ t('app.cancel') }}</button>
        <button class="button" @click="sharing.finish(false)">{{ t('sharing.keepBoth') }}</button>
        <button class="button" @click="sharing.finish(true)">{{ t('sharing.replace') }}</button>
      </template>
      <button v-else class="button primary" autofocus @click="close">{{ t('sharing.done') }}</button>
    </template>
  </ModalDialog>
</template>
