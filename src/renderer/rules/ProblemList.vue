<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useI18n } from 'vue-i18n'

const { most = 3 } = defineProps<{ heading: string; problems: string[]; mild?: boolean; most?: number }>()
const { t } = useI18n()
</script>

<template>
  <div v-if="problems.length > 0" class="warning" :class="{ mild }">
    <TriangleAlert />
    <div class="stack grow">
      <p>{{ heading }}</p>
      <div v-for="(problem, index) in problems.slice(0, most)" :key="index" class="problem row">
        <span class="grow">{{ problem }}</span><slot :index="index" />
      </div>
      <p v-if="problems.length > most">{{ t('rules.more', { n: problems.length - most }) }}</p>
    </div>
  </div>
</template>

<style scoped>
.problem {
  color: var(--ink);
  font-size: var(--text-s);
}
</style>
