<script setup lang="ts">
import type { FacesView } from '../../views/gm/waiting'
import { tinted } from '../log/tint'

defineProps<{ sorts: FacesView[] }>()
defineEmits<{ pick: [face: string] }>()
</script>

<template>
  <div v-for="({ label, tint, faces }, index) in sorts" :key="index" class="wrap faces" :style="tinted(tint)">
    <span v-if="label" class="hint">{{ label }}</span>
    <button
      v-for="face in faces"
      :key="face"
      type="button"
      class="face"
      @mousedown.prevent
      @click="$emit('pick', face)"
    >
      {{ face }}
    </button>
  </div>
</template>

<style scoped>
.faces {
  gap: var(--space-1);
}

.face {
  min-width: 40px;
  min-height: 28px;
  padding: 0 6px;
}

.face:hover {
  border-color: var(--accent);
}
</style>
