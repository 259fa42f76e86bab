<script setup lang="ts">
import { Printer, TriangleAlert } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Edit } from '../../campaign/command'
import type { BoardCard } from '../../views/gm/board'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import CharacterMenu from '../cast/CharacterMenu.vue'
import ConditionList from '../cast/ConditionList.vue'
import FieldControl from '../controls/FieldControl.vue'
import IconButton from '../controls/IconButton.vue'
import PickList from '../controls/PickList.vue'
import TextEntry from '../controls/TextEntry.vue'
import { useExport } from '../export/store'
import OwnDice from '../posted/OwnDice.vue'
import InventoryList from './InventoryList.vue'
import PointsBar from './PointsBar.vue'
import StatGroup from './StatGroup.vue'
import TraitList from './TraitList.vue'
import CharacterPortrait from '../notebook/CharacterPortrait.vue'
import LinkedFrom from '../notebook/LinkedFrom.vue'

const props = defineProps<{ card: BoardCard }>()
const app = useApp()
const exporting = useExport()
const { t } = useI18n()
const who = props.card.id
const { answer: sheet } = useLatest('sheet', () => ({ who }), { also: () => app.board.revision })
const showAll = ref(false)

const edit = (change: Edit): Promise<boolean> => app.edit(who, change)
</script>

<template>
  <template v-if="sheet">
    <div class="scroll page">
      <header class="stack">
        <div class="row">
          <CharacterPortrait :card="card" />
          <TextEntry
            class="name"
            :aria-label="t('sheet.name')"
            :value="sheet.name"
            :save="(value) => edit({ kind: 'name', value })"
          />
          <PickList
            class="side"
            :aria-label="t('sheet.side')"
            :value="sheet.side"
            :options="app.board.sides"
            :save="(value) => edit({ kind: 'side', value })"
          />
          <IconButton :icon="Printer" :label="t('book.print')" @click="exporting.openSheet(who, true)" />
          <CharacterMenu :card="card" />
        </div>
        <div class="row">
          <ConditionList class="grow" :card="card" />
          <span class="hint">{{ sheet.template }}</span>
        </div>
        <p
          v-for="{ key, label, about } in card.conditions.filter((condition) => condition.about)"
          :key="key"
          class="hint"
        >
          <strong>{{ label }}.</strong> {{ about }}
        </p>
        <LinkedFrom :names="[sheet.name]" />
      </header>
      <p v-for="fault in sheet.faults" :key="fault" class="warning" role="alert"><TriangleAlert />{{ fault }}</p>
      <div class="groups">
        <StatGroup v-for="group in sheet.groups" :key="group.id" :group="group" :show-all="showAll" :edit="edit" />
      </div>
      <TraitList :traits="sheet.traits.filter(({ relevant }) => relevant || showAll)" :edit="edit" />
      <InventoryList :sheet="sheet" :edit="edit" :owner="card.id" />
      <section class="stack">
        <h3 class="caption">{{ t('sheet.notes') }}</h3>
        <TextEntry
          multiline
          class="notes"
          :aria-label="t('sheet.notes')"
          :value="sheet.notes"
          :save="(value) => edit({ kind: 'notes', value })"
        />
      </section>
      <section class="stack">
        <h3 class="caption">{{ t('sheet.atTheTable') }}</h3>
        <div class="fields roomy">
          <FieldControl
            v-for="field in sheet.standingAnswers"
            :key="field.id"
            :field="field"
            :save="(answer) => edit({ kind: 'standingAnswer', question: field.id, answer: answer || null })"
          />
        </div>
        <OwnDice :who="card.id" :real-dice="sheet.realDice" />
        <label class="row"><input v-model="showAll" type="checkbox" />{{ t('sheet.showAll') }}</label>
      </section>
    </div>
    <PointsBar v-if="sheet.points" :points="sheet.points" />
  </template>
</template>

<style scoped>
.name {
  height: 40px;
  font: 600 var(--text-xl) / 1.2 var(--font-story);
}

.side {
  flex: 0 0 150px;
  height: 40px;
}

.groups {
  columns: 270px;
  column-gap: var(--space-3);
}

.roomy {
  grid-template-columns: 1fr 1fr;
}

.notes.input {
  min-height: 72px;
}
</style>
