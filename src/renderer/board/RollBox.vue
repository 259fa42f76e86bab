<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { letterOf, onKey } from '../app/keys'
import { useApp } from '../app/store'

const app = useApp()
const { t } = useI18n()
const text = ref('')
const field = useTemplateRef('field')
let last = ''

onKey((event) => {
  if (!(event.ctrlKey || event.metaKey) || letterOf(event) !== 'k') return
  event.preventDefault()
  field.value?.select()
})

async function roll(): Promise<void> {
  last = text.value
  if ((await app.command({ kind: 'roll', text: last })) && text.value === last) text.value = ''
}
</script>

<template>
  <form class="box" @submit.prevent="roll">
    <Dices />
    <input
      ref="field"
      v-model="text"
      class="input"
      :placeholder="t('bar.dicePlaceholder')"
      :aria-label="t('bar.dice')"
      @keydown.up.prevent="text ||= last"
      @keydown.esc="field?.blur()"
    />
    <kbd v-if="!text">Ctrl+K</kbd>
  </form>
</template>

<style scoped>
.box {
  position: relative;
  display: flex;
  align-items: center;
}

.input {
  padding-left: 32px;
}

svg,
kbd {
  position: absolute;
  color: var(--ink-soft);
  pointer-events: none;
}

svg {
  left: 9px;
}

kbd {
  right: var(--space-2);
}
</style>
