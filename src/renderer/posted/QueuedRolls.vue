<script setup lang="ts">
import { Dices, History, Hourglass, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CardView } from '../../knowledge/card'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import { nameOfRoll } from './names'
import PostedRoll from './PostedRoll.vue'

const ROLLS_SHOWN = 4

const props = defineProps<{ card: CardView }>()
const app = useApp()
const { t } = useI18n()
const showAll = ref(false)

const rolls = computed(() => app.board.posted.filter(({ who }) => who === props.card.id))
const shown = computed(() => (showAll.value ? rolls.value : rolls.value.slice(0, ROLLS_SHOWN)))
const free = computed(() => rolls.value.filter(({ held }) => !held).map(({ id }) => id))

const drop = (ids: string[]): Promise<boolean> => app.command({ kind: 'dropRolls', who: props.card.id, rolls: ids })
</script>

<template>
  <div v-if="rolls.length > 0" class="queue" role="group" :aria-label="t('posted.inStore', { name: card.name })">
    <div v-for="roll in shown" :key="roll.id" class="row roll" :class="{ old: roll.old }">
      <Hourglass v-if="roll.held" role="img" aria-hidden="false" :aria-label="t('posted.held')" />
      <History v-else-if="roll.old" role="img" aria-hidden="false" :aria-label="t('posted.why.old')" />
      <Dices v-else />
      <PostedRoll class="grow" :roll="roll" />
      <IconButton
        v-if="!roll.held"
        small
        :icon="X"
        :label="t('posted.drop', { roll: nameOfRoll(roll) })"
        @click.stop="drop([roll.id])"
      />
    </div>
    <div v-if="free.length > 2 || shown.length < rolls.length" class="row foot">
      <button v-if="shown.length < rolls.length" class="button quiet small" @click.stop="showAll = true">
        {{ t('posted.more', rolls.length - shown.length) }}
      </button>
      <button v-if="free.length > 2" class="button quiet small" @click.stop="drop(free)">
        {{ t('posted.dropAll') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.queue {
  margin-top: 2px;
  padding-left: 6px;
  border-radius: var(--radius-s);
  background: var(--sunken);
  font-size: var(--text-s);
}

.roll {
  gap: 6px;
  min-height: 24px;
}

.roll > svg {
  width: 13px;
  color: var(--accent);
}

.old > svg {
  color: var(--ink-faint);
}

.foot {
  justify-content: end;
}
</style>
