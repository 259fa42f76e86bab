<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { SourceView } from '../../views/gm/posted'
import PostedRoll from './PostedRoll.vue'

defineProps<{ source: SourceView }>()
const { t } = useI18n()
</script>

<template>
  <p class="wrap source" role="status">
    {{ t(`posted.source.${source.from}`) }}
    <template v-if="source.from === 'post'">
      <PostedRoll v-for="(line, index) in source.lines" :key="index" :roll="line" />
    </template>
  </p>
</template>

<style scoped>
.source {
  align-items: baseline;
  color: var(--accent-strong);
}
</style>
