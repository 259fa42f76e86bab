<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import PopupPanel from '../controls/PopupPanel.vue'
import ShortName from '../controls/ShortName.vue'

/** With a `prepared` fight it asks only for the party's initiatives, since who fights is settled. */
const props = defineProps<{ prepared?: string }>()
const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const chosen = ref<string[]>([])

const cards = computed(() =>
  app.board.cards.filter(({ friendly, state }) => !props.prepared || (friendly && state !== 'out')),
)
const initiative = reactive<Record<string, string>>({})

function chooseTheLiving(): void {
  for (const who in initiative) initiative[who] = ''
  chosen.value = props.prepared ? cards.value.map(({ id }) => id) : [...focus.inPlay]
}

function start(): Promise<boolean> {
  const cast = cards.value.map(({ id }) => id).filter((id) => chosen.value.includes(id))
  const called = Object.entries(initiative).filter(([who, typed]) => typed.trim() !== '' && cast.includes(who))
  return app.command(
    props.prepared
      ? { kind: 'startPrepared', id: props.prepared, initiative: called }
      : { kind: 'startEncounter', cast, initiative: called },
  )
}
</script>

<template>
  <PopupPanel side="top" :width="320" @update:open="$event && chooseTheLiving()">
    <template #trigger>
      <button class="button primary" :class="{ grow: !prepared }" :disabled="!prepared && cards.length === 0">
        <Swords />{{ t(prepared ? 'prepare.start' : 'cast.start') }}
      </button>
    </template>
    <template #default="{ closeAfter }">
      <form class="stack" @submit.prevent="closeAfter(start())">
        <div class="row">
          <h2 class="caption grow">{{ t('cast.whoFights') }}</h2>
          <span v-if="app.board.rollsInitiative" class="caption">{{ t('cast.initiative') }}</span>
        </div>
        <!-- The numbers come first, so that Tab goes from one to the next. -->
        <div class="list">
          <template v-if="app.board.rollsInitiative">
            <input
              v-for="(card, place) in cards"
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
          <label v-for="(card, place) in cards" :key="card.id" class="menu-item" :style="{ gridRow: place + 1 }"
            ><input v-model="chosen" type="checkbox" :disabled="Boolean(prepared)" :value="card.id" /><ShortName
              :name="card.name"
          /></label>
        </div>
        <button class="button primary">{{ t('cast.begin') }} <kbd>⏎</kbd></button>
      </form></template
    >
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
