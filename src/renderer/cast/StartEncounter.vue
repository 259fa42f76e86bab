<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import PopupPanel from '../controls/PopupPanel.vue'
import ShortName from '../controls/ShortName.vue'

const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const chosen = ref<string[]>([])

const initiative = reactive<Record<string, string>>({})

function chooseTheLiving(): void {
  for (const who in initiative) initiative[who] = ''
  chosen.value = [...focus.inPlay]
}

const start = (): Promise<boolean> =>
  app.command({
    kind: 'startEncounter',
    cast: app.board.cards.map(({ id }) => id).filter((id) => chosen.value.includes(id)),
    initiative: Object.entries(initiative).filter(([who, typed]) => typed.trim() !== '' && chosen.value.includes(who)),
  })
</script>

<template>
  <PopupPanel side="top" :width="320" @update:open="$event && chooseTheLiving()">
    <template #trigger>
      <button class="button primary grow" :disabled="app.board.cards.length === 0">
        <Swords />{{ t('cast.start') }}
      </button>
    </template>
    <form class="stack" @submit.prevent="start">
      <div class="row">
        <h2 class="caption grow">{{ t('cast.whoFights') }}</h2>
        <span v-if="app.board.rollsInitiative" class="caption">{{ t('cast.initiative') }}</span>
      </div>
      <!-- The numbers come first, so that Tab goes from one to the next. -->
      <div class="list">
        <template v-if="app.board.rollsInitiative">
          <input
            v-for="(card, place) in app.board.cards"
            :key="card.id"
            v-model="initiative[card.id]"
            class="input initiative"
            :style="{ gridRow: place + 1 }"
            inputmode="numeric"
            :disabled="!chosen.includes(card.id)"
            :placeholder="t('cast.rolled')"
            :aria-label="`${t('cast.initiative')}: ${card.name}`"
          />
        </template>
        <label v-for="(card, place) in app.board.cards" :key="card.id" class="menu-item" :style="{ gridRow: place + 1 }"
          ><input v-model="chosen" type="checkbox" :value="card.id" /><ShortName :name="card.name"
        /></label>
      </div>
      <button class="button primary">{{ t('cast.begin') }} <kbd>⏎</kbd></button>
    </form>
  </PopupPanel>
</template>

<style scoped>
.initiative {
  grid-column: 2;
  width: 72px;
  height: 26px;
  text-align: center;
}
.menu-item {
  grid-column: 1;
  min-width: 0;
}
.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  max-height: 50vh;
  overflow: auto;
}
</style>
