<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import BookText from '../book/BookText.vue'
import IconButton from '../controls/IconButton.vue'
import { useWorkshop } from './store'

const { tutorial } = useWorkshop()
const { t } = useI18n()
const frame = useTemplateRef('frame')
const { answer: nodes } = useLatest('workshopTutorial', () => ({}))

watch(frame, () => frame.value?.scrollTo({ top: tutorial.scrolled }), { flush: 'post' })
</script>

<template>
  <aside class="column tutorial" :aria-label="t('workshop.tutorial')">
    <div class="top-bar row">
      <h2 class="caption grow">{{ t('workshop.tutorial') }}</h2>
      <IconButton :icon="X" :label="t('app.close')" @click="tutorial.shown = false" />
    </div>
    <article v-if="nodes" ref="frame" class="scroll" tabindex="0" @scroll="tutorial.scrolled = frame!.scrollTop">
      <BookText :nodes="nodes" />
    </article>
  </aside>
</template>

<style scoped>
.tutorial {
  flex: 0 0 clamp(300px, 25%, 460px);
  border-right: 1px solid var(--line-strong);
  background: var(--panel);
  font-size: 13px;
}

h2 {
  padding-left: var(--space-1);
}

article {
  padding: 0 var(--space-3) var(--space-5);
  outline-offset: -2px;
}
</style>
