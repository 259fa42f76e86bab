<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import IconButton from './IconButton.vue'
import TextEntry from './TextEntry.vue'

/** With `takesChanges`, a typed sign means a change, so a step below 0 is sent after `=`. */
const props = defineProps<{
  label: string
  value: string
  save: (typed: string) => unknown
  live?: boolean
  takesChanges?: boolean
}>()
const { t } = useI18n()

const step = (by: number): unknown => props.save(`${props.takesChanges ? '=' : ''}${(Number(props.value) || 0) + by}`)
</script>

<template>
  <span class="stepper">
    <IconButton
      tabindex="-1"
      :icon="Minus"
      :label="t('app.less', { what: label })"
      @mousedown.prevent
      @click="step(-1)"
    />
    <TextEntry
      class="figure"
      inputmode="numeric"
      :aria-label="label"
      :value="value"
      :save="save"
      :live="live"
      @focus="$event.target.select()"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <IconButton
      tabindex="-1"
      :icon="Plus"
      :label="t('app.more', { what: label })"
      @mousedown.prevent
      @click="step(1)"
    />
  </span>
</template>

<style scoped>
.stepper {
  display: flex;
  border-radius: var(--radius-s);
  background: var(--sunken);
  box-shadow: inset 0 0 0 1px var(--line-strong);
}

.stepper > .button {
  width: 26px;
}

.stepper > .input {
  padding: 0;
  text-align: center;
}

.stepper > .input[aria-invalid='false'] {
  border-color: transparent;
  background: none;
}
</style>
