<script setup lang="ts">
import { provideCovered } from '../app/covered'

/** While `covered` it keeps its layout, so it is quick to show again, and it hears no keys. */
const props = defineProps<{ covered: boolean }>()

provideCovered(() => props.covered)
</script>

<template>
  <div class="column" :class="{ covered }"><slot /></div>
</template>

<style scoped>
.covered {
  content-visibility: hidden;
  pointer-events: none;
}
</style>
