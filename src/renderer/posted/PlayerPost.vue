<script setup lang="ts">
import { ClipboardPaste } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { AimView } from '../../views/gm/posted'
import { useApp } from '../app/store'
import AimChoice from './AimChoice.vue'
import { nameOfRoll } from './names'
import PostedRoll from './PostedRoll.vue'
import { usePasting } from './store'

const props = defineProps<{ who: string }>()
const app = useApp()
const pasting = usePasting()
const { t } = useI18n()
const player = computed(() => app.board.posts.players.find(({ who }) => who === props.who))
const rolls = computed(() => app.board.posted.filter(({ who }) => who === props.who))

const aim = (roll: string, { purposes, targets }: AimView): Promise<boolean> =>
  app.command({ kind: 'aimRoll', roll, aim: { purposes, targets } })
</script>

<template>
  <section v-if="player?.rollsOwn || player?.text || rolls.length > 0" class="stack" :aria-label="t('posted.ofRound')">
    <div class="row">
      <h3 class="caption grow">{{ t('posted.ofRound') }}</h3>
      <label v-if="player?.rollsOwn" class="row hint">
        <input
          type="checkbox"
          :checked="player.absent"
          @mousedown.prevent
          @change="app.command({ kind: 'absent', who, on: !player.absent })"
        />{{ t('posted.absent') }}
      </label>
      <button
        v-if="app.board.forum.byPost"
        type="button"
        class="button quiet small"
        @mousedown.prevent
        @click="pasting.open(who)"
      >
        <ClipboardPaste />{{ t('posted.pasteShort') }}
      </button>
    </div>
    <template v-if="player?.text">
      <p class="text" tabindex="0">{{ player.text }}</p>
      <p v-if="player.text.length >= app.board.posts.limit - 1" class="hint">
        {{ t('posted.cut', { limit: app.board.posts.limit }) }}
      </p>
    </template>
    <div v-for="roll in rolls" :key="roll.id" class="row">
      <PostedRoll class="grow" :roll="roll" />
      <button v-if="roll.old && !roll.held" type="button" class="button quiet small" @click="aim(roll.id, roll.aim)">
        {{ t('posted.renew') }}
      </button>
      <AimChoice
        :who="who"
        :aim="roll.aim"
        :roll="nameOfRoll(roll)"
        :disabled="roll.held"
        @change="aim(roll.id, $event)"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  gap: var(--space-1);
}

.button {
  flex: none;
}

.text {
  max-height: 120px;
  padding: var(--space-2) var(--space-3);
  overflow-y: auto;
  border-radius: var(--radius-s);
  background: var(--sunken);
  color: var(--ink-soft);
  font-family: var(--font-story);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  user-select: text;
}
</style>
