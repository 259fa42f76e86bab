<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameView } from '../../app/home/view'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import VenueChoice from '../posted/VenueChoice.vue'
import AddOnPicker from '../rules/AddOnPicker.vue'
import ProblemList from '../rules/ProblemList.vue'

const props = defineProps<{ game: GameView }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()
const name = ref(t('home.defaultName'))
const byPost = ref(false)
const addOns = ref<string[]>([])
const { answer: together } = useLatest('tryAddOns', () =>
  addOns.value.length === 0 ? null : { game: props.game.id, addOns: addOns.value },
)
</script>

<template>
  <ModalDialog :title="t('home.createOf', { game: game.title })" @close="emit('close')">
    <form id="new-campaign" @submit.prevent="app.send('createCampaign', { game: game.id, name, addOns, byPost })">
      <label class="stack">
        <span class="caption">{{ t('home.name') }}</span>
        <input v-model="name" class="input" autofocus @focus.once="($event.target as HTMLInputElement).select()" />
      </label>
    </form>
    <section class="stack">
      <h3 class="caption">{{ t('posted.venue.title') }}</h3>
      <VenueChoice v-model="byPost" />
    </section>
    <section v-if="game.addOns.length > 0" class="stack">
      <h3 class="caption">{{ t('rules.pages.addOns') }}</h3>
      <AddOnPicker v-model="addOns" :add-ons="game.addOns" />
      <ProblemList :heading="t('home.brokenTogether')" :problems="together?.problems ?? []" />
      <ProblemList mild :heading="t('rules.clashes')" :problems="together?.clashes ?? []" />
      <p class="hint">{{ t(addOns.length > 1 ? 'rules.order' : 'home.addOnsLater') }}</p>
    </section>
    <template #footer>
      <button class="button quiet" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary" form="new-campaign" :disabled="Boolean(together?.problems.length)">
        {{ t('home.start') }}
      </button>
    </template>
  </ModalDialog>
</template>
