<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useNotebook } from './store'

const MOST_SHOWN = 50

defineProps<{ pages: string[] }>()
const notebook = useNotebook()
const { t } = useI18n()
</script>

<template>
  <p v-if="pages.length > 0" class="wrap hint links">
    {{ t('notebook.linkedFrom') }}
    <button v-for="page in pages.slice(0, MOST_SHOWN)" :key="page" :title="page" @click="notebook.turnTo(page)">
      {{ page.split('/').at(-1) }}
    </button>
    <template v-if="pages.length > MOST_SHOWN">+{{ pages.length - MOST_SHOWN }}</template>
  </p>
</template>

<style scoped>
.links > button {
  color: var(--accent-strong);
  text-decoration: underline;
}
</style>
