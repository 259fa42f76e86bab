<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import PopupPanel from '../controls/PopupPanel.vue'
import SecretList from './SecretList.vue'

const props = defineProps<{ card: BoardCard }>()
const { t } = useI18n()

/** What the players see in place of the card's own name and numbers; failing that, how many secrets there are. */
const summary = computed((): string => {
  const { secrets, seen, bars, numbers } = props.card
  const name = secrets.flatMap((secret) => (secret.part === 'name' ? (secret.seen ?? []) : []))
  const values = [...bars, ...numbers].flatMap(({ id, label }) =>
    typeof seen[id] === 'number' ? `${label} ${seen[id]}` : [],
  )
  const value = [...name, ...values].join(', ')
  return value ? t('secrets.playersSee', { value }) : t('secrets.count', secrets.length)
})
</script>

<template>
  <PopupPanel side="right" :width="420">
    <template #trigger>
      <button class="row secrets" :title="t('secrets.of', { name: card.name })" @mousedown.prevent @click.stop>
        <EyeOff /><span class="clip">{{ summary }}</span>
      </button>
    </template>
    <h3 class="caption">{{ t('secrets.of', { name: card.name }) }}</h3>
    <SecretList :secrets="card.secrets" :owner="card.friendly ? card : undefined" />
  </PopupPanel>
</template>

<style scoped>
.secrets {
  gap: 5px;
  max-width: 100%;
  color: var(--cool);
  font-size: var(--text-xs);
}

.secrets:hover {
  text-decoration: underline;
}

.secrets svg {
  width: 13px;
  color: inherit;
}
</style>
