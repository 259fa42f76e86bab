<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { usePosting } from './post-store'

const posting = usePosting()
const { t } = useI18n()
const field = useTemplateRef('field')
onMounted(() => field.value?.focus())
</script>

<template>
  <div v-if="posting.draft" class="stack">
    <textarea
      ref="field"
      v-model="posting.draft.text"
      class="input"
      rows="3"
      :aria-label="t('export.post.narration')"
      @keydown.enter.exact.prevent="posting.keep()"
    />
    <div class="row">
      <p class="hint grow">{{ t('export.post.markup') }}</p>
      <button class="button quiet small" @click="posting.draft = null">{{ t('export.post.discard') }}</button>
      <button class="button small" @click="posting.keep()">{{ t('export.post.keep') }}</button>
    </div>
  </div>
</template>

<style scoped>
textarea {
  height: auto;
  min-height: 4lh;
  font-family: var(--font-story);
  field-sizing: content;
}
</style>
