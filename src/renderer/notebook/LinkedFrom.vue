<script setup lang="ts">
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import PageLinks from './PageLinks.vue'

const props = defineProps<{ names: string[] }>()
const app = useApp()
const { answer: pages } = useLatest('linkedFrom', () => (app.board.notebook ? { names: props.names } : null), {
  also: () => app.board.notebook,
})
</script>

<template>
  <PageLinks :pages="pages ?? []" />
</template>
