<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { fold } from '../../messages/suggestion'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'

const props = defineProps<{ search: string }>()
const app = useApp()
const { t } = useI18n()
const { answer: entries, askAgain } = useLatest('sharedEntries', () => ({}))
const found = computed(() => entries.value?.filter(({ name }) => fold(name).includes(fold(props.search.trim()))) ?? [])
</script>

<template>
  <template v-if="found.length > 0">
    <h3 class="caption">{{ t('prepare.shared') }}</h3>
    <div>
      <div v-for="{ file, name } in found" :key="file" class="row">
        <button class="menu-item" :title="t('prepare.takeShared')" @click="app.send('takeShared', { file })">
          <Plus />{{ name }}
        </button>
        <IconButton
          :icon="Trash2"
          :label="t('prepare.unshare', { name })"
          @click="app.ask('dropShared', { file }).then(askAgain)"
        />
      </div>
    </div>
  </template>
</template>
