<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { ExportPreview } from '../../app/export/tasks'
import type { FormatId } from '../../export/formats'
import MessageList from './MessageList.vue'
import PagePreview from './PagePreview.vue'

defineProps<{ preview: ExportPreview | null; refusal: string | null; stale: boolean; format: FormatId }>()
const { t } = useI18n()
</script>

<template>
  <section class="column pane" :aria-label="t('export.preview')" :aria-busy="stale">
    <p v-if="preview?.only" class="warning mild"><Info />{{ t('export.only', { count: preview.only }) }}</p>
    <div class="scroll" :class="{ stale }" tabindex="0">
      <p v-if="refusal" class="warning refusal" role="alert"><TriangleAlert />{{ refusal }}</p>
      <PagePreview v-else-if="preview?.kind === 'page'" :sheet="preview.style" :body="preview.body" />
      <template v-else-if="preview?.kind === 'messages'">
        <MessageList :messages="preview.messages" />
        <MessageList v-for="{ to, parts } in preview.privately" :key="to" :messages="parts" :to="to" />
      </template>
      <pre v-else-if="preview" :class="format">{{ preview.text }}</pre>
    </div>
    <p v-if="stale" class="hint preparing" role="status">{{ t('export.preparing') }}</p>
  </section>
</template>

<style scoped>
.pane {
  position: relative;
  background: var(--sunken);
}

.scroll {
  overflow: auto;
  outline-offset: -2px;
}

.mild {
  border-radius: 0;
}

.refusal {
  margin: var(--space-5);
}

pre {
  padding: var(--space-4) var(--space-5);
  font: inherit;
  white-space: pre-wrap;
}

.csv,
.json {
  width: max-content;
  font: var(--text-s) / 1.6 monospace;
}

/* Most previews come at once, so it is a moment before anything says that this one has not. */
.stale {
  opacity: 0.3;
  transition: opacity 0.2s 0.3s;
}

.preparing {
  position: absolute;
  inset: 45% 0 auto;
  text-align: center;
  transition: opacity 0.2s 0.3s;

  @starting-style {
    opacity: 0;
  }
}
</style>
