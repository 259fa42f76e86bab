<script setup lang="ts">
import { ArrowLeft, Copy, Share2 } from '@lucide/vue'

import { useI18n } from 'vue-i18n'
import type { Edit } from '../../campaign/command'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import PickList from '../controls/PickList.vue'
import TextEntry from '../controls/TextEntry.vue'
import LinkedFrom from '../notebook/LinkedFrom.vue'
import InventoryList from '../sheet/InventoryList.vue'
import StatGroup from '../sheet/StatGroup.vue'
import TraitList from '../sheet/TraitList.vue'

const props = defineProps<{ id: string }>()
const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const { answer: sheet } = useLatest('sheet', () => ({ who: props.id }), { also: () => app.board.revision })

/** The first change to one of the game's own goes to a copy, which is shown from then on. */
async function edit(change: Edit | null): Promise<boolean> {
  const known = app.board.lastTemplate
  const accepted = await app.command({ kind: 'editTemplate', id: props.id, edit: change })
  const copy = app.board.lastTemplate
  if (copy !== known && focus.template === props.id) focus.template = copy
  return accepted
}

async function share(): Promise<void> {
  if (await app.ask('shareEntry', { id: props.id })) app.tell(t('prepare.sharedNow'))
}
</script>

<template>
  <div class="scroll page">
    <div class="row">
      <IconButton :icon="ArrowLeft" :label="t('notebook.back')" @click="focus.template = null" />
      <template v-if="sheet">
        <TextEntry
          class="figure"
          :aria-label="t('sheet.name')"
          :value="sheet.name"
          :save="(value) => edit({ kind: 'name', value })"
        />
        <PickList
          :aria-label="t('sheet.side')"
          :value="sheet.side"
          :options="app.board.sides"
          :save="(value) => edit({ kind: 'side', value })"
        />
      </template>
    </div>
    <template v-if="sheet">
      <div v-if="sheet.isOwn" class="wrap">
        <label class="row grow">
          <input
            type="checkbox"
            :checked="sheet.isOnePerson"
            @change="app.command({ kind: 'npc', who: id, on: !sheet.isOnePerson })"
          />
          {{ t('prepare.onePerson') }}
        </label>
        <button class="button small" @click="share"><Share2 />{{ t('prepare.share') }}</button>
      </div>
      <div v-else class="row">
        <p class="hint grow">{{ t('prepare.gamesOwn') }}</p>
        <button class="button small" @click="edit(null)"><Copy />{{ t('prepare.copy') }}</button>
      </div>
      <TextEntry
        multiline
        :aria-label="t('sheet.notes')"
        :placeholder="t('sheet.notes')"
        :value="sheet.notes"
        :save="(value) => edit({ kind: 'notes', value })"
      />
      <LinkedFrom :names="[sheet.name]" />
      <StatGroup v-for="group in sheet.groups" :key="group.id" :group="group" :show-all="false" :edit="edit" />
      <TraitList :traits="sheet.traits.filter(({ relevant }) => relevant)" :edit="edit" />
      <InventoryList v-if="sheet.catalogue.kinds.length > 0" :sheet="sheet" :edit="edit" />
    </template>
  </div>
</template>
