<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { shallowRef, watchEffect } from 'vue'

const props = defineProps<{ file: string; caption: string }>()
const address = shallowRef<string | null>()
/** The players' window is given only what has been shown. */
const request = location.hash === '#players' ? 'shownPicture' : 'picture'

watchEffect(async () => {
  const { file } = props
  const reply = await window.shirma.request(request, { file })
  if (file === props.file) address.value = reply.ok ? reply.value : null
})
</script>

<template>
  <img v-if="address" :src="address" :alt="caption" draggable="false" />
  <span v-else-if="address === null" class="row hint"><ImageOff />{{ caption }}</span>
</template>

<style scoped>
img {
  display: block;
  max-width: 100%;
  border-radius: var(--radius-s);
}
</style>
