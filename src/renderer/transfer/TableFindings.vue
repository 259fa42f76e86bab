<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'

const SHOWN = 50

const props = defineProps<{ problems: string[]; doubts: string[]; remarks: string[] }>()
const { t } = useI18n()

const lists = computed(() =>
  [
    { lines: props.problems, icon: TriangleAlert, mild: false },
    { lines: props.doubts, icon: TriangleAlert, mild: true },
    { lines: props.remarks, icon: Info, mild: true },
  ].filter(({ lines }) => lines.length > 0),
)
</script>

<template>
  <div v-if="lists.length > 0" class="stack findings" role="status" tabindex="0">
    <div v-for="({ lines, icon, mild }, place) in lists" :key="place" class="warning" :class="{ mild }">
      <component :is="icon" />
      <div>
        <p v-for="(line, index) in lines.slice(0, SHOWN)" :key="index">{{ line }}</p>
        <p v-if="lines.length > SHOWN">{{ t('transfer.more', lines.length - SHOWN) }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.findings {
  max-height: 160px;
  overflow-y: auto;
}

.findings > * {
  flex: none;
}
</style>
