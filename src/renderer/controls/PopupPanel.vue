<script setup lang="ts">
import { PopoverRoot, Slot } from 'reka-ui'
import { ref, useId, watch } from 'vue'
import PopupContent from './PopupContent.vue'

const {
  width = 300,
  side = 'bottom',
  align = 'start',
} = defineProps<{ width?: number; side?: 'top' | 'bottom' | 'right'; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open', { default: false })
const trigger = useId()

// Every card and every entry has a pop-up, so none is built before it is first opened.
const built = ref(open.value)
watch(open, () => (built.value = true))

/** It stays open after a refusal, so that what was typed can be mended. */
async function closeAfter(accepted: boolean | Promise<boolean>): Promise<void> {
  if (await accepted) open.value = false
}

// Focus left on the button that opened it would make the next Enter open it again, instead of rolling.
let byMouse = false
const leaveFocus = (event: Event): void => (byMouse ? event.preventDefault() : undefined)

function toggle({ detail }: MouseEvent): void {
  byMouse = detail > 0
  open.value = !open.value
}
</script>

<template>
  <Slot :id="trigger" type="button" aria-haspopup="dialog" :aria-expanded="open" @click="toggle">
    <slot name="trigger" />
  </Slot>
  <PopoverRoot v-if="built" v-model:open="open">
    <PopupContent :trigger="trigger" :side="side" :align="align" @close-auto-focus="leaveFocus">
      <div class="popover stack" :style="{ width: `${width}px` }"><slot :close-after="closeAfter" /></div>
    </PopupContent>
  </PopoverRoot>
</template>
