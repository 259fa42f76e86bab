<script setup lang="ts">
import { BrushCleaning, ChevronsRight, ClipboardPaste, Flag, UserPlus, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardView } from '../../views/gm/board'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import ForecastButton from '../forecast/ForecastButton.vue'
import PasteDialog from '../posted/PasteDialog.vue'
import { usePasting } from '../posted/store'
import SceneThings from '../scene/SceneThings.vue'
import SecretList from '../secrets/SecretList.vue'
import { useTransfer } from '../transfer/store'
import CardList from './CardList.vue'
import { isFallen } from './folding'
import { listenForPastes } from './pasting'
import PeopleList from './PeopleList.vue'
import StartEncounter from './StartEncounter.vue'
import TemplateList from './TemplateList.vue'

const NEXT = { fixed: 'cast.next', sides: 'cast.nextSide', any: 'cast.nextRound' } as const

const app = useApp()
const focus = useFocus()
const { t } = useI18n()

const pasting = usePasting()
const transfer = useTransfer()
const adding = ref(false)

listenForPastes()

const people = computed(() => app.board.cards.filter(({ npc, turn }) => npc && turn === 'outside'))
const total = computed(() => app.board.cards.length - people.value.length)

const sections = computed((): { id?: string; title: string | null; acting: boolean; cards: BoardView['cards'] }[] => {
  const { sides, encounter } = app.board
  const cards = app.board.cards.filter((card) => !people.value.includes(card))
  const playing = cards.filter(({ turn }) => !encounter || turn !== 'outside')
  const bySide = sides.map(({ id, label }) => ({
    id,
    title: label,
    acting: id === encounter?.side,
    cards: playing.filter(({ side }) => side === id),
  }))
  const inOrder = encounter && encounter.order !== 'sides' ? [{ title: null, acting: false, cards: playing }] : bySide
  const outside = { title: t('cast.outside'), acting: false, cards: cards.filter((card) => !playing.includes(card)) }
  return [...inOrder, outside].filter((section) => section.cards.length > 0)
})

const won = computed((): boolean => {
  const foes = app.board.cards.filter(({ friendly, turn }) => !friendly && turn !== 'outside')
  return foes.length > 0 && foes.every(isFallen) && !app.board.reinforcements
})

/** In a fight, the fallen. Between fights, every foe who has been on the scene. */
const cleared = computed(() =>
  app.board.cards.filter(
    (card) => !card.friendly && !card.npc && (app.board.encounter ? isFallen(card) : !card.offstage && !card.hidden),
  ),
)
const clear = (): Promise<boolean> =>
  app.command({ kind: 'several', steps: cleared.value.map(({ id }) => ({ kind: 'remove', who: id })) })
</script>

<template>
  <section class="column" :aria-label="t('cast.characters')">
    <div class="column-head">
      <h2 class="caption grow">{{ t(app.board.encounter ? 'cast.order' : 'cast.characters') }}</h2>
      <ForecastButton :disabled="app.board.cards.length < 2" />
      <PopupPanel v-model:open="adding" side="right" :width="400">
        <template #trigger>
          <button class="button quiet"><UserPlus />{{ t('app.add') }}</button>
        </template>
        <TemplateList @left="adding = false" />
      </PopupPanel>
    </div>
    <div class="scroll cards">
      <p v-if="app.board.cards.length === 0" class="hint">{{ t('cast.empty') }}</p>
      <button v-if="app.board.cards.length === 0 && app.board.blocks" class="button" @click="transfer.openBlocks()">
        <ClipboardPaste />{{ t('blocks.open') }}
      </button>
      <template v-for="section in sections" :key="section.title ?? ''">
        <div v-if="section.title" class="row heading">
          <h3 class="caption grow clip" :class="{ current: section.acting }">
            {{ section.title }}<template v-if="section.acting"> · {{ t('cast.theirTurn') }}</template>
          </h3>
          <IconButton
            v-if="section.id && section.cards.length > 1"
            small
            :icon="Users"
            :label="`${t('mob.gather', { side: section.title })} (M)`"
            @mousedown.prevent
            @click="focus.gather(section.id)"
          />
        </div>
        <CardList :cards="section.cards" :total="total" />
      </template>
      <p v-if="app.board.reinforcements" class="hint">{{ t('cast.reinforcements', app.board.reinforcements) }}</p>
      <button v-if="cleared.length > 0" class="button quiet small" @click="clear">
        <BrushCleaning />{{ t(app.board.encounter ? 'cast.clearFallen' : 'cast.clear', cleared.length) }}
      </button>
      <PeopleList v-if="people.length > 0" :people="people" />
      <div v-if="app.board.strays.length > 0" class="stack">
        <h3 class="caption">{{ t('secrets.strays') }}</h3>
        <SecretList :secrets="app.board.strays" />
      </div>
    </div>
    <SceneThings />
    <div class="column-foot wrap">
      <template v-if="app.board.encounter">
        <button
          class="button grow"
          :class="{ quiet: won }"
          @mousedown.prevent
          @click="app.command({ kind: 'endTurn', who: null })"
        >
          <ChevronsRight />{{ t(NEXT[app.board.encounter.order]) }}
        </button>
        <button class="button" :class="won ? 'primary' : 'quiet'" @click="app.command({ kind: 'endEncounter' })">
          <Flag />{{ t('cast.end') }}
        </button>
      </template>
      <StartEncounter v-else />
    </div>
    <PasteDialog v-if="pasting.post" :post="pasting.post" @close="pasting.post = null" />
  </section>
</template>

<style scoped>
.cards {
  padding: var(--space-2);
}

.cards > p,
.heading {
  min-height: 26px;
  padding: 0 var(--space-2) 2px var(--space-1);
}

.current {
  color: var(--accent);
}
</style>
