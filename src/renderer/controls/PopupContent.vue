<script setup lang="ts">
import { injectPopoverRootContext, PopoverContent, PopoverPortal } from 'reka-ui'
import { onMounted } from 'vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ trigger: string }>()

// What reka-ui's own trigger would tell it: the button to name the pop-up by, to stand beside and to give the focus back to.
const popover = injectPopoverRootContext()
popover.triggerId = props.trigger
onMounted(() => (popover.triggerElement.value = document.getElementById(props.trigger)!))
</script>

<template>
  <PopoverPortal v-if="popover.triggerElement.value">
    <PopoverContent
      as-child
      v-bind="$attrs"
      :reference="popover.triggerElement.value"
      :side-offset="6"
      :collision-padding="8"
    >
      <slot />
    </PopoverContent>
  </PopoverPortal>
</template>
