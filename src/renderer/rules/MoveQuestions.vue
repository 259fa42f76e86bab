<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { Review } from '../../app/rulebook/review'
import type { Labelled } from '../../knowledge/viewer'
import PickList from '../controls/PickList.vue'

defineProps<{ moves: Review['moves'] }>()
const emit = defineEmits<{ answer: [key: string, to: string | null] }>()
const { t } = useI18n()

const optionsOf = ({ candidates, suggested }: Review['moves'][number]): Labelled[] => [
  { id: '', label: t('rules.review.keepAside') },
  ...candidates.map(({ id, label }) => ({ id, label: id === suggested ? t('rules.review.likely', { label }) : label })),
]
</script>

<template>
  <section class="stack">
    <h3 class="caption">{{ t('rules.review.moves') }}</h3>
    <div v-for="move in moves" :key="move.key" class="move">
      <p class="clip">
        <strong>{{ move.label }}</strong> <span class="hint">{{ move.sort }}</span>
      </p>
      <ArrowRight />
      <PickList
        :aria-label="t('rules.review.whereTo', { label: move.label })"
        :value="move.chosen ?? ''"
        :options="optionsOf(move)"
        :save="(id) => emit('answer', move.key, id || null)"
      />
    </div>
  </section>
</template>

<style scoped>
.move {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: var(--space-3);
}

.hint {
  margin-left: var(--space-1);
}

svg {
  color: var(--ink-faint);
}
</style>
