<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string; small?: boolean }>()
</script>

<template>
  <button type="button" class="button quiet icon" :class="{ small }" :title="label" :aria-label="label">
    <component :is="icon" />
  </button>
</template>
