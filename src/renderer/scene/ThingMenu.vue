<script setup lang="ts">
import { Ellipsis, Trash2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { ThingView } from '../../views/gm/scene'
import { useApp } from '../app/store'
import FieldControl from '../controls/FieldControl.vue'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import TextEntry from '../controls/TextEntry.vue'
import SecretList from '../secrets/SecretList.vue'
import ThingAction from './ThingAction.vue'

defineProps<{ thing: ThingView }>()
const app = useApp()
const { t } = useI18n()
</script>

<template>
  <PopupPanel side="right" :width="360">
    <template #trigger><IconButton small :icon="Ellipsis" :label="t('cast.menu', { name: thing.name })" /></template>
    <template #default="{ closeAfter }">
      <div class="row">
        <TextEntry
          :aria-label="t('scene.name')"
          :value="thing.name"
          :save="(value) => app.editScene({ kind: 'name', key: thing.key, value })"
        />
        <IconButton
          v-if="thing.removable"
          :icon="Trash2"
          :label="t('app.remove', { what: thing.name })"
          @click="app.editScene({ kind: 'remove', key: thing.key })"
        />
      </div>
      <p v-if="thing.about" class="hint">{{ thing.about }}</p>
      <div v-if="thing.values.length > 0" class="fields">
        <FieldControl
          v-for="field in thing.values"
          :key="field.id"
          :field="field"
          :save="(value) => app.editScene({ kind: 'value', key: thing.key, id: field.id, value })"
        />
      </div>
      <div v-if="thing.actions.length > 0" class="wrap">
        <ThingAction
          v-for="action in thing.actions"
          :key="action.id"
          :thing="thing.key"
          :action="action"
          @taken="closeAfter"
        />
      </div>
      <SecretList v-if="thing.unknown" :secrets="[thing.unknown]" />
    </template>
  </PopupPanel>
</template>

<style scoped>
.fields {
  grid-template-columns: 1fr 1fr;
}
</style>
