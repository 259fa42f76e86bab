<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { onDroppedFile } from '../app/drops'
import ModalDialog from '../controls/ModalDialog.vue'
import ProblemList from '../rules/ProblemList.vue'
import { useInstall } from './store'

const installer = useInstall()
const { t } = useI18n()
const it = computed(() => installer.installation)
const close = (): null => (installer.installation = null)

onDroppedFile('rulesets', installer.install)
</script>

<template>
  <ModalDialog v-if="it" :key="it.status" :title="t(`install.${it.status}`, { title: it.title })" @close="close">
    <template v-if="it.status === 'installed'">
      <p>{{ it.addOnFor === null ? t('install.game') : t('install.addOn', { game: it.addOnFor }) }}</p>
      <ProblemList :heading="t('home.broken')" :problems="it.problem === null ? [] : [it.problem]" />
      <p class="hint">{{ t('install.folder', { folder: it.folder }) }}</p>
      <p v-if="it.replaced" class="hint">{{ t('install.replaced', { folder: it.replaced }) }}</p>
    </template>
    <p v-else>{{ t(`install.${it.status}Hint`, { name: it.name, title: it.title }) }}</p>
    <template #footer>
      <template v-if="it.status === 'taken'">
        <button class="button quiet" @click="close">{{ t('app.cancel') }}</button>
        <button class="button" @click="installer.finish(false)">{{ t('install.keepBoth') }}</button>
        <button class="button" @click="installer.finish(true)">{{ t('install.replace') }}</button>
      </template>
      <button v-else class="button primary" autofocus @click="close">{{ t('install.done') }}</button>
    </template>
  </ModalDialog>
</template>
