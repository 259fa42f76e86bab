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
      <div class="list">
        <div v-for="card in app.board.cards" :key="card.id" class="row">
          <label class="menu-item"
            ><input v-model="chosen" type="checkbox" :value="card.id" /><ShortName :name="card.name"
          /></label>
          <input
            v-if="app.board.rollsInitiative"
            v-model="initiative[card.id]"
            class="input initiative"
            inputmode="numeric"
            :disabled="!chosen.includes(card.id)"
            :placeholder="t('cast.rolled')"
            :aria-label="`${t('cast.initiative')}: ${card.name}`"
          />
        </div>
      </div>
      <button class="button primary">{{ t('cast.begin') }} <kbd>⏎</kbd></button>
    </form>
  </PopupPanel>
</template>

<style scoped>
.initiative {
  flex: 0 0 72px;
  height: 26px;
  text-align: center;
}
.menu-item {
  min-width: 0;
}
.list {
  max-height: 50vh;
  overflow: auto;
}
</style>
