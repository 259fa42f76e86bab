<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { ref } from 'vue'

const {
  width = 300,
  side = 'bottom',
  align = 'start',
} = defineProps<{ width?: number; side?: 'top' | 'bottom' | 'right'; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open', { default: false })

/** It stays open after a refusal, so that what was typed can be mended. */
async function closeAfter(accepted: Promise<boolean>): Promise<void> {
  if (await accepted) open.value = false
}

// Focus left on the button that opened it would make the next Enter open it again, instead of rolling.
const byMouse = ref(false)
const leaveFocus = (event: Event): void => (byMouse.value ? event.preventDefault() : undefined)
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child @click="byMouse = $event.detail > 0"><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        as-child
        :side="side"
        :align="align"
        :side-offset="6"
        :collision-padding="8"
        @close-auto-focus="leaveFocus"
      >
        <div class="popover stack" :style="{ width: `${width}px` }"><slot :close-after="closeAfter" /></div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
