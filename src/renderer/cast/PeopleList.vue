<script setup lang="ts">
import { EyeOff, UserRound } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'

/** The NPCs who have no part in a fight. */
defineProps<{ people: BoardCard[] }>()
const app = useApp()
const focus = useFocus()
const { t } = useI18n()
</script>

<template>
  <h3 class="caption">{{ t('cast.people') }}</h3>
  <ul>
    <li
      v-for="{ id, name, offstage, hidden, state, conditions } in people"
      :key="id"
      class="row"
      :aria-label="name"
      :data-card="id"
    >
      <button
        class="menu-item"
        :aria-label="name"
        :aria-pressed="id === focus.who"
        @mousedown.prevent
        @click="focus.select(id)"
      >
        <component :is="offstage || hidden ? EyeOff : UserRound" /><span class="clip">{{ name }}</span>
        <span v-if="state !== 'able'" class="hint clip">{{ conditions.map(({ label }) => label).join(', ') }}</span>
      </button>
      <button
        v-if="offstage || hidden"
        class="button quiet small"
        @click="app.command({ kind: 'hide', who: id, hidden: false })"
      >
        {{ t('cast.meet') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.caption {
  padding: var(--space-1);
}

.menu-item {
  min-width: 0;
  min-height: 28px;
  padding-block: 2px;
}

[aria-pressed='true'] {
  outline: 1.5px solid var(--accent);
}
</style>
