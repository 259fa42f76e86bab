<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Labelled } from '../../knowledge/viewer'
import PickList from '../controls/PickList.vue'
import TextEntry from '../controls/TextEntry.vue'

/** A character in words. Picking a ready one fills them in, which also shows how they are written. */
const props = defineProps<{ label: string; words: string; ready: Labelled[]; save: (words: string) => unknown }>()
const { t } = useI18n()
const options = computed(() =>
  props.ready.some(({ id }) => id === props.words)
    ? props.ready
    : [{ id: props.words, label: t('workshop.bench.custom') }, ...props.ready],
)
</script>

<template>
  <span class="hint" aria-hidden="true">{{ label }}</span>
  <div class="character">
    <PickList :aria-label="label" :value="words" :options="options" :save="save" />
    <TextEntry
      class="words"
      live
      :aria-label="t('workshop.bench.inWords', { who: label })"
      :title="t('workshop.bench.wordsHint')"
      :value="words"
      :save="save"
    />
  </div>
</template>

<style scoped>
.character {
  display: grid;
  gap: 2px;
}

.words {
  --control: 24px;
  border-color: var(--line);
  color: var(--ink-soft);
  font: var(--text-xs) var(--font-code);
}
</style>
