<script setup lang="ts">
import { ArrowRight, Dices } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { QuestionView } from '../../views/gm/waiting'
import { useApp } from '../app/store'
import PostedRoll from './PostedRoll.vue'

const props = defineProps<{ question: QuestionView & { kind: 'roll' } }>()
const emit = defineEmits<{ take: [rolls: string[]] }>()
const app = useApp()
const { t } = useI18n()
const hasRolls = computed(() => app.board.posted.some(({ who, held }) => who === props.question.roller && !held))
</script>

<template>
  <div v-if="question.offers.length > 0" class="stack" role="group" :aria-label="t('posted.offers')">
    <p class="caption">{{ t('posted.offers') }}</p>
    <button
      v-for="{ rolls, lines, reading, total, standing } in question.offers"
      :key="rolls.join()"
      type="button"
      class="offer row"
      @click="emit('take', rolls)"
    >
      <span class="grow">
        <span class="wrap lines"
          ><PostedRoll v-for="(line, index) in lines" :key="index" with-faces :roll="line"
        /></span>
        <span class="hint">{{
          [standing !== 'meant' && t(`posted.why.${standing}`), reading].filter(Boolean).join('; ')
        }}</span>
      </span>
      <ArrowRight />
      <Dices v-if="total === null" />
      <span v-else class="figure total">{{ total }}</span>
    </button>
  </div>
  <p v-else-if="hasRolls" class="warning mild">{{ t('posted.noOffers', { dice: question.roll.dice }) }}</p>
</template>

<style scoped>
.offer {
  padding: 6px var(--space-3);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--raised);
}

.offer:hover,
.offer:focus {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.lines {
  gap: 0 var(--space-4);
}

.total {
  flex: none;
  font-size: var(--text-l);
}
</style>
