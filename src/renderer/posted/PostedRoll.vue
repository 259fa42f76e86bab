<script setup lang="ts">
import type { PostedLineView } from '../../views/gm/posted'

defineProps<{ roll: PostedLineView; withFaces?: boolean }>()
</script>

<template>
  <span class="posted clip" :title="roll.comment || undefined">
    <template v-if="roll.total === null">
      <span class="hint">{{ `${roll.dice}: ` }}</span><span class="figure">{{ roll.faces.join(', ') }}</span>
    </template>
    <template v-else>
      <span class="hint">{{
        `${roll.dice}${withFaces && roll.faces.length > 0 ? ` (${roll.faces.join(', ')})` : ''} = `
      }}</span>
      <span class="figure">{{ roll.total }}</span>
    </template>
    <span v-if="roll.comment" class="comment">{{ ` ${roll.comment}` }}</span>
  </span>
</template>

<style scoped>
.comment {
  margin-left: var(--space-1);
  color: var(--ink-soft);
  font-weight: 400;
}
</style>
