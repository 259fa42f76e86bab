<script setup lang="ts">
import type { FieldView } from '../../views/gm/fields'
import FieldControl from '../controls/FieldControl.vue'

defineProps<{ action: string; fields: FieldView[]; typed: Map<string, string> }>()
</script>

<template>
  <FieldControl
    v-for="field in fields"
    :key="`${action} ${field.id}`"
    live
    :field="{ ...field, value: typed.get(field.id) ?? field.value }"
    :save="(value) => typed.set(field.id, value)"
  />
</template>
