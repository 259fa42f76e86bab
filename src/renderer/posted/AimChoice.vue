<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Labelled } from '../../knowledge/viewer'
import type { AimView } from '../../views/gm/posted'
import { useApp } from '../app/store'

/** Joins several ids in one option's value. */
const BETWEEN = '\n'

const props = defineProps<{ who: string; aim: AimView; roll: string; disabled?: boolean }>()
const emit = defineEmits<{ change: [aim: AimView] }>()
const app = useApp()
const { t } = useI18n()

/** What was read from the note is on the list, even if it is a stat or several people. */
function listed(ids: string[], label: string, none: string, all: Labelled[]): Labelled[] {
  const read = { id: ids.join(BETWEEN), label }
  const options = [{ id: '', label: none }, ...all]
  return options.some(({ id }) => id === read.id) ? options : [read, ...options]
}

const lists = computed(() => {
  const { purposes, purpose, targets, target } = props.aim
  const others = app.board.cards.filter(({ id }) => id !== props.who).map(({ id, name }) => ({ id, label: name }))
  return {
    purpose: listed(purposes, purpose, t('posted.noPurpose'), app.board.posts.purposes),
    target: listed(targets, target, t('posted.noTarget'), others),
  }
})

function change(part: 'purpose' | 'target', event: Event): void {
  const { value } = event.target as HTMLSelectElement
  const label = value && lists.value[part].find(({ id }) => id === value)!.label
  emit('change', { ...props.aim, [part]: label, [`${part}s`]: value ? value.split(BETWEEN) : [], doubtful: false })
}
</script>

<template>
  <span class="aim" :class="{ doubtful: aim.doubtful }" :title="aim.doubtful ? t('posted.why.doubtful') : undefined">
    <select
      v-for="part in ['purpose', 'target'] as const"
      :key="part"
      class="input"
      :class="{ unstated: aim[`${part}s`].length === 0 }"
      :aria-label="t(`posted.${part}Of`, { roll })"
      :disabled="disabled"
      :value="aim[`${part}s`].join(BETWEEN)"
      @change="change(part, $event)"
    >
      <option v-for="{ id, label } in lists[part]" :key="id" :value="id">{{ label }}</option>
    </select>
    <strong v-if="aim.doubtful" role="img" :aria-label="t('posted.why.doubtful')">?</strong>
  </span>
</template>

<style scoped>
.aim {
  --control: 26px;
  display: grid;
  flex: none;
  grid-template-columns: 140px 130px 8px;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--text-s);
}

.unstated {
  color: var(--ink-faint);
}

.doubtful {
  color: var(--accent-strong);
}

.doubtful > select {
  border-color: var(--accent);
}
</style>
