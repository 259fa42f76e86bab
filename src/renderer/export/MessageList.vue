<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'

/** `to` names the readers of a private message. */
defineProps<{ messages: string[]; to?: string }>()
const app = useApp()
const { t } = useI18n()
const copied = reactive(new Set<string>())

async function copy(text: string): Promise<void> {
  if (await app.ask('copyMessage', { text })) copied.add(text)
}
</script>

<template>
  <ol class="page">
    <li v-for="(message, index) in messages" :key="index" class="message">
      <div class="row head">
        <h3 class="caption grow">
          {{ to ? `${t('export.post.to', { to })} · ` : ''
          }}{{ t('export.message', { number: index + 1, count: messages.length }) }}
        </h3>
        <span v-if="copied.has(message)" class="row hint done" role="status"><Check />{{ t('export.done') }}</span>
        <button
          class="button"
          :aria-label="[t('export.copyMessage', { number: index + 1 }), to ?? []].flat().join(': ')"
          @click="copy(message)"
        >
          <Copy />{{ t('export.copy') }}
        </button>
      </div>
      <pre tabindex="0">{{ message }}</pre>
    </li>
  </ol>
</template>

<style scoped>
.message {
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.head {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}

.done {
  gap: var(--space-1);
  color: var(--good);
}

pre {
  padding: var(--space-3);
  font: inherit;
  white-space: pre-wrap;
}

/* With several, their buttons matter more than their words. */
.message:not(:only-child) pre {
  max-height: 11lh;
  overflow-y: auto;
}
</style>
