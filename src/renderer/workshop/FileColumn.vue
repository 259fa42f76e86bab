<script setup lang="ts">
import { FilePlus, FolderOpen, X } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { keyNames } from '../app/key-names'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import SubmitLine from '../controls/SubmitLine.vue'
import FileRow from './FileRow.vue'
import SearchResults from './SearchResults.vue'
import { useSession } from './session'
import { onWorkshopKey } from './workshop-keys'

const app = useApp()
const session = useSession()
const { docs, shipped, beneath, ruleset } = session
const { t } = useI18n()
const sought = ref('')
const searchField = useTemplateRef('searchField')
const adding = ref(false)

const layers = computed(() =>
  [...new Set(beneath.value.map(({ addOn }) => addOn))].map((layer) =>
    beneath.value.filter(({ addOn }) => addOn === layer),
  ),
)

async function add(name: string): Promise<boolean> {
  const file = await app.ask('workshopAddFile', { ruleset, name })
  if (file === undefined) return false
  adding.value = false
  await session.reread()
  session.show({ file, line: 1 })
  return true
}

watch(sought, () => (session.uses.value = null))
onWorkshopKey('Ctrl+Shift+f', () => searchField.value?.select())
</script>

<template>
  <nav class="column files" :aria-label="t('workshop.files')">
    <div class="column-head">
      <input
        ref="searchField"
        v-model="sought"
        class="input"
        type="search"
        :title="keyNames('Ctrl+Shift+F')"
        :placeholder="t('workshop.search')"
        :aria-label="t('workshop.search')"
      />
    </div>
    <template v-if="session.uses.value">
      <div class="row heading">
        <h2 class="caption grow">{{ t('workshop.uses') }}</h2>
        <IconButton small :icon="X" :label="t('app.close')" @click="session.uses.value = null" />
      </div>
      <SearchResults :sought="session.uses.value" />
    </template>
    <SearchResults v-else-if="sought.trim()" :sought="sought.trim()" />
    <div v-else class="scroll list">
      <div class="row heading">
        <h2 class="caption grow">{{ t('workshop.files') }}</h2>
        <template v-if="!shipped">
          <IconButton
            small
            :icon="FolderOpen"
            :label="t('workshop.showFolder')"
            @click="app.ask('workshopShowFolder', { ruleset })"
          />
          <PopupPanel v-model:open="adding" :width="260">
            <template #trigger><IconButton small :icon="FilePlus" :label="t('workshop.addFile')" /></template>
            <SubmitLine :label="t('workshop.fileName')" :submit="add" />
          </PopupPanel>
        </template>
      </div>
      <ul>
        <FileRow v-for="doc in docs" :key="doc.file" :name="doc.file" :path="doc.file" :doc="shipped ? null : doc" />
      </ul>
      <template v-for="files in layers" :key="files[0]!.name">
        <div class="row heading">
          <h2 class="caption clip" :title="files[0]!.layer">{{ files[0]!.layer }}</h2>
        </div>
        <ul>
          <FileRow v-for="{ name, path } in files" :key="name" :name="name" :path="path" :doc="null" />
        </ul>
      </template>
    </div>
  </nav>
</template>

<style scoped>
.files {
  background: var(--panel);
}

.column-head {
  padding-inline: var(--space-2);
}

.list {
  padding: 0 var(--space-1) var(--space-3);
}

.heading {
  gap: 0;
  height: 36px;
  padding: var(--space-2) var(--space-1) 0 var(--space-2);
}
</style>
