<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ name: string }>()
/** A long name is cut before its number, which tells copies apart or counts what is left. */
const parts = computed(() => /^(.*?)( \d{1,4}(?:\/\d+)?)?$/s.exec(props.name)!)
</script>

<template>
  <span class="short" :title="name"
    ><span class="clip">{{ parts[1] }}</span
    ><span class="number">{{ parts[2] }}</span></span
  >
</template>

<style scoped>
.short {
  display: inline-flex;
  max-width: 100%;
  vertical-align: bottom;
}

.number {
  flex: none;
  white-space: pre;
}
</style>
