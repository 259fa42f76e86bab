<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import PopupPanel from '../controls/PopupPanel.vue'
import ShortName from '../controls/ShortName.vue'

const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const chosen = ref<string[]>([])

function chooseTheLiving(): void {
  chosen.value = [...focus.inPlay]
}

const start = (): Promise<boolean> =>
  app.command({
    kind: 'startEncounter',
    cast: app.board.cards.map(({ id }) => id).filter((id) => chosen.value.includes(id)),
  })
</script>

<template>
  <PopupPanel side="top" :width="284" @update:open="$event && chooseTheLiving()">
    <template #trigger>
      <button class="button primary grow" :disabled="app.board.cards.length === 0">
        <Swords />{{ t('cast.start') }}
      </button>
    </template>
    <form class="stack" @submit.prevent="start">
      <h2 class="caption">{{ t('cast.whoFights') }}</h2>
      <div class="list">
        <label v-for="card in app.board.cards" :key="card.id" class="menu-item">
          <input v-model="chosen" type="checkbox" :value="card.id" /><ShortName :name="card.name" />
        </label>
      </div>
      <button class="button primary">{{ t('cast.begin') }} <kbd>⏎</kbd></button>
    </form>
  </PopupPanel>
</template>

<style scoped>
.list {
  max-height: 50vh;
  overflow: auto;
}
</style>
