<script setup lang="ts">
defineProps<{ label: string; done: number; total: number }>()
</script>

<template>
  <progress :value="done" :max="total || 1" :aria-label="label" />
</template>

<style scoped>
progress {
  display: block;
  width: 100%;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--line);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
