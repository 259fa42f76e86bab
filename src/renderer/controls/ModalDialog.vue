<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconButton from './IconButton.vue'

/** Open for as long as it is mounted. A `wide` one has a fixed height, and leaves padding and scrolling to its content. */
const { width = 560 } = defineProps<{ title: string; width?: number; wide?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const frame = useTemplateRef('frame')

/** Not the first button, which a stray Enter would press. */
function takeFocus(event: Event): void {
  event.preventDefault()
  const first = frame.value?.querySelector<HTMLElement>('[autofocus]') ?? frame.value
  first?.focus()
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="backdrop" />
      <!-- A click beside it must not throw away what was typed in it. -->
      <DialogContent as-child :aria-describedby="undefined" @open-auto-focus="takeFocus" @interact-outside.prevent>
        <div ref="frame" class="dialog column" :class="{ wide }" :style="{ '--width': `${width}px` }" aria-modal="true">
          <div class="head row">
            <DialogTitle class="grow clip">{{ title }}</DialogTitle>
            <IconButton :icon="X" :label="t('app.close')" @click="emit('close')" />
          </div>
          <div class="body" :class="wide ? 'column' : 'scroll page'"><slot /></div>
          <div v-if="$slots['footer']" class="column-foot panel-foot"><slot name="footer" /></div>
        </div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.backdrop,
.dialog {
  position: fixed;
  inset: 0;
  z-index: 9;
}

.backdrop {
  background: color-mix(in srgb, var(--page) 70%, transparent);
}

.dialog {
  width: min(var(--width), 100% - 2 * var(--space-4));
  height: fit-content;
  max-height: calc(100% - 2 * var(--space-4));
  margin: auto;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: var(--panel);
  box-shadow: var(--shadow);
  outline: none;
}

.wide {
  width: min(1240px, 100% - 2 * var(--space-4));
  height: 860px;
}

.head {
  flex: none;
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5);
  border-bottom: 1px solid var(--line);
}

.head h2 {
  font-size: var(--text-l);
  line-height: 1.4;
}

.body {
  flex: 1 1 auto;
}

.panel-foot {
  justify-content: flex-end;
}
</style>
