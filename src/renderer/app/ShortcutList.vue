<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { keyNames } from './key-names'
import ModalDialog from '../controls/ModalDialog.vue'
import { useApp } from './store'

// prettier-ignore
const KEYS = [
  ['Enter', 'enter'], ['Shift+Enter', 'typed'], ['1 … 9', 'digits'], ['← →', 'target'], ['↑ ↓', 'character'],
  ['N', 'next'], ['R', 'repeat'], ['M', 'mob'], ['E', 'encounter'], ['W', 'waiting'], ['A S P', 'tabs'], ['G', 'secret'],
  ['H', 'hand'], ['J', 'notebook'], ['/', 'searchAll'], ['O', 'odds'], ['B', 'forecast'], ['F', 'find'], ['T', 'note'], ['C', 'copyNew'], ['X', 'export'],
  ['Ctrl+K', 'line'], ['Ctrl+V', 'paste'], ['Ctrl+Z', 'undo'], ['Ctrl+S', 'save'], ['Ctrl + − 0', 'zoom'],
] as const

const SAMPLES = ['dice', 'action', 'input', 'add', 'hidden', 'condition', 'value', 'anyway'] as const

const app = useApp()
const { t } = useI18n()
</script>

<template>
  <ModalDialog :title="t('keys.title')" :width="960" @close="app.showingKeys = false">
    <div class="columns">
      <dl>
        <template v-for="[keys, id] in KEYS" :key="id">
          <dt>
            <kbd>{{ keyNames(keys) }}</kbd>
          </dt>
          <dd>{{ t(`keys.${id}`) }}</dd>
        </template>
      </dl>
      <div class="stack">
        <h3 class="caption">{{ t('bar.line') }}</h3>
        <p v-for="id in SAMPLES" :key="id">
          <code>{{ t(`samples.${id}`) }}</code><span class="hint">{{ t(`samples.${id}Does`) }}</span>
        </p>
        <p class="hint">{{ t('keys.anyLayout') }}</p>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: var(--space-5);
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-3);
}

dt {
  text-align: right;
}

code {
  display: block;
  color: var(--accent-strong);
  font: inherit;
}
</style>
