<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import ModalDialog from '../controls/ModalDialog.vue'
import BookText from './BookText.vue'
import SaveBook from './SaveBook.vue'

/** The book of some rules in the workshop, as they have been typed. */
const props = defineProps<{ ruleset: string }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const text = useTemplateRef('text')
const { answer: book } = useLatest('book', () => ({ ruleset: props.ruleset }), {
  onAnswer: (found) => found ?? emit('close'),
})
</script>

<template>
  <ModalDialog v-if="book" wide :title="t('book.title')" @close="emit('close')">
    <div class="both grow">
      <nav class="scroll contents" :aria-label="t('book.contents')">
        <SaveBook :ruleset="ruleset" with-foes />
        <button
          v-for="({ title }, place) in book.chapters"
          :key="place"
          class="menu-item"
          @click="text!.querySelectorAll('section')[place]!.scrollIntoView()"
        >
          {{ title }}
        </button>
      </nav>
      <article ref="text" class="scroll page" tabindex="0" :aria-label="t('book.title')">
        <BookText :nodes="book.preface" />
        <section v-for="({ title, prose }, place) in book.chapters" :key="place" class="stack">
          <h2>{{ title }}</h2>
          <BookText :nodes="prose" />
        </section>
      </article>
    </div>
  </ModalDialog>
</template>

<style scoped>
.both {
  display: grid;
  grid-template: 100% / 260px 1fr;
  min-height: 0;
}

.contents {
  padding: var(--space-3);
  border-right: 1px solid var(--line);
}

.contents > :deep(.button) {
  margin-bottom: var(--space-2);
}

.page > * {
  max-width: 820px;
}
</style>
