<script setup lang="ts">
import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import { dateOf } from '../log/dates'
import { useNotebook } from './store'

const app = useApp()
const notebook = useNotebook()
const { t, locale } = useI18n()
const { answer: found, askAgain } = useLatest('search', () => ({ words: notebook.search }), {
  also: () => app.board.revision,
})

// A long log is searched a stretch at a time.
watch(found, () => found.value?.searching && askAgain())
</script>

<template>
  <div class="scroll hits" role="region" :aria-label="t('notebook.found')">
    <template v-for="{ kind, hits, more } in found?.groups" :key="kind">
      <h3 class="caption">{{ t(`notebook.in.${kind}`) }}</h3>
      <button
        v-for="({ place, title, excerpt, time }, index) in hits"
        :key="index"
        class="menu-item"
        @click="notebook.goTo(place)"
      >
        <strong class="clip">{{ time ? dateOf(time, locale) : title }}</strong>
        <span class="hint">{{ excerpt }}</span>
      </button>
      <p v-if="more" class="hint">{{ t('notebook.more') }}</p>
    </template>
    <p v-if="found?.searching" class="hint">{{ t('export.preparing') }}</p>
    <p v-else-if="found?.groups.length === 0" class="hint">{{ t('log.nothingFound') }}</p>
  </div>
</template>

<style scoped>
.hits {
  padding: var(--space-2) var(--space-3);
}

.caption {
  margin-top: var(--space-2);
}

.menu-item {
  display: grid;
  gap: 0;
  overflow-wrap: anywhere;
}
</style>
