<script setup lang="ts">
import ItemChoice from './ItemChoice.vue'
import { ChevronRight, Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Edit } from '../../campaign/command'
import type { SheetView } from '../../views/gm/sheet'
import FieldControl from '../controls/FieldControl.vue'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import BelongingsList from '../belongings/BelongingsList.vue'
import GiveButton from '../belongings/GiveButton.vue'

/** An entry of the bestiary has no `owner`, and so no money and nobody to give to. */
const props = defineProps<{ sheet: SheetView; owner?: string; edit: (edit: Edit) => Promise<boolean> }>()
const { t } = useI18n()
const adding = ref(false)
/** The items that were there before one was made up: the new one opens, to have its values filled in. */
const earlier = ref<string[] | null>(null)

async function add(choice: Edit): Promise<void> {
  earlier.value = choice.kind === 'makeItem' ? props.sheet.items.map(({ key }) => key) : null
  adding.value = !(await props.edit(choice))
}
</script>

<template>
  <section class="stack" :aria-label="t('sheet.inventory')">
    <div class="row">
      <h3 class="caption grow">{{ t('sheet.inventory') }}</h3>
      <PopupPanel
        v-if="sheet.catalogue.kinds.length > 0"
        v-model:open="adding"
        align="end"
        @update:open="earlier = null"
      >
        <template #trigger>
          <button class="button quiet small"><Plus />{{ t('sheet.addItem') }}</button>
        </template>
        <ItemChoice :catalogue="sheet.catalogue" @choose="add" />
      </PopupPanel>
    </div>
    <BelongingsList v-if="owner" :belongings="sheet.belongings" />
    <div v-for="{ key, title, cost, fields } in sheet.items" :key="key" class="item">
      <details class="grow" :open="earlier !== null && !earlier.includes(key)">
        <summary class="row">
          <ChevronRight /><strong class="grow clip">{{ title }}</strong>
          <span v-if="cost !== null" class="hint">{{ t('sheet.cost', cost) }}</span>
        </summary>
        <div class="fields">
          <FieldControl
            v-for="field in fields"
            :key="field.id"
            :field="field"
            :save="(value) => edit({ kind: 'itemValue', key, id: field.id, value })"
          />
        </div>
      </details>
      <GiveButton v-if="owner" :from="owner" :title="title" :what="{ key }" />
      <IconButton :icon="Trash2" :label="t('app.remove', { what: title })" @click="edit({ kind: 'dropItem', key })" />
    </div>
    <div v-if="sheet.items.length > 0" class="fields">
      <FieldControl
        v-for="slot in sheet.slots"
        :key="slot.id"
        :field="{ ...slot, control: 'select', about: null }"
        :save="(key) => edit({ kind: 'hold', slot: slot.id, key: key || null })"
      />
    </div>
  </section>
</template>

<style scoped>
.item {
  display: flex;
  padding: 2px 2px 2px var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--panel);
}

summary {
  height: var(--control);
  padding-right: var(--space-2);
}

[open] > summary > svg {
  rotate: 90deg;
}

details > .fields {
  grid-template-columns: 1fr 1fr;
  padding: var(--space-1) 0 var(--space-3) var(--space-5);
}
</style>
