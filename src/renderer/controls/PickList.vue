<script setup lang="ts">
import type { Labelled } from '../../knowledge/viewer'

const props = defineProps<{ value: string; options: Labelled[]; save: (id: string) => unknown }>()

async function pick({ target }: Event): Promise<void> {
  const list = target as HTMLSelectElement
  if ((await props.save(list.value)) === false) list.value = props.value
}
</script>

<template>
  <select class="input" :value="value" @change="pick">
    <option v-for="option in options" :key="option.id" :value="option.id">{{ option.label }}</option>
  </select>
</template>
