<script setup lang="ts">
import { ChevronRight, Skull } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import { useFocus } from '../board/focus'
import CharacterCard from './CharacterCard.vue'
import { cardGroups } from './folding'
import PoolBar from './PoolBar.vue'

/** With more than this on the board, a card takes one line. */
const ROOMY = 6

/** `total` is how many are on the board in all. */
const props = defineProps<{ cards: BoardCard[]; total: number }>()
const focus = useFocus()
const { t } = useI18n()
const unfolded = reactive(new Set<string>())

const stays = ({ id, secrets, hidden }: BoardCard): boolean =>
  id === focus.who || unfolded.has(id) || hidden || secrets.length > 0
const folds = computed(() => cardGroups(props.cards, props.total, stays))
</script>

<template>
  <ol :class="{ dense: total > ROOMY }">
    <template v-for="{ stem, cards: members } in folds" :key="members[0]!.id">
      <CharacterCard v-if="members.length === 1" :card="members[0]!" :dense="total > ROOMY" />
      <li v-else class="card" :class="stem === null ? 'out' : members[0]!.turn" :data-card="members[0]!.id">
        <button class="row fold" aria-expanded="false" @click="members.forEach(({ id }) => unfolded.add(id))">
          <component :is="stem === null ? Skull : ChevronRight" />
          <strong class="clip">{{ stem ?? t('cast.fallen') }}</strong> × {{ members.length }}
          <span v-if="stem !== null" class="hint clip">{{
            members[0]!.conditions.map(({ label }) => label).join(', ')
          }}</span>
          <PoolBar
            v-if="stem !== null && members[0]!.bars[0]"
            class="grow"
            :bar="{ ...members[0]!.bars[0], named: false }"
          />
        </button>
      </li>
    </template>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 6px;
  margin-bottom: var(--space-2);
}

.dense {
  gap: 3px;
}

.fold {
  min-width: 0;
  white-space: nowrap;
}
</style>
