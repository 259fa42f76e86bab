<script setup lang="ts">
import { ChevronDown, ChevronRight, PlayingCards, Shuffle } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import AddThing from './AddThing.vue'
import ThingCard from './ThingCard.vue'
import ThingMenu from './ThingMenu.vue'

const app = useApp()
const { t } = useI18n()
const open = ref(true)

const scene = computed(() => app.board.scene)
const count = computed(() => scene.value.things.length + scene.value.decks.length)
</script>

<template>
  <section v-if="count + scene.addable.length > 0" class="scene" :aria-label="t('scene.title')">
    <div class="row heading">
      <button class="row caption grow" :aria-expanded="open" @mousedown.prevent @click="open = !open">
        <component :is="open ? ChevronDown : ChevronRight" />{{ t('scene.title') }}
        <template v-if="!open">· {{ count }}</template>
      </button>
      <AddThing v-if="scene.addable.length > 0" />
    </div>
    <div v-if="open && count > 0" class="scroll things">
      <ThingCard
        v-for="thing in scene.things"
        :key="thing.key"
        :thing="thing"
        :unknown="thing.unknown !== null"
        :save="(id, value) => app.editScene({ kind: 'value', key: thing.key, id, value: `${value}` })"
      >
        <ThingMenu :thing="thing" />
      </ThingCard>
      <div v-for="{ id, label, left, size } in scene.decks" :key="id" class="row deck" role="group" :aria-label="label">
        <PlayingCards />
        <span class="grow clip">{{ label }}</span>
        <span class="figure" :title="t('scene.cardsLeft', left)"
          >{{ left }}<span class="hint">/{{ size }}</span></span
        >
        <IconButton
          small
          :icon="Shuffle"
          :label="t('scene.shuffle', { deck: label })"
          @mousedown.prevent
          @click="app.editScene({ kind: 'shuffle', deck: id })"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.scene {
  display: flex;
  flex: none;
  flex-direction: column;
  max-height: 38%;
  border-top: 1px solid var(--line);
}

.heading {
  flex: none;
  height: 30px;
  padding: 0 11px 0 var(--space-2);
}

.heading > .caption {
  gap: var(--space-1);
  height: 24px;
}

.things {
  display: grid;
  flex: 0 1 auto;
  grid-auto-rows: max-content;
  gap: var(--space-1);
  padding: 0 var(--space-2) var(--space-2);
}

.deck {
  padding: 0 3px 0 var(--space-2);
  color: var(--ink-soft);
}
</style>
