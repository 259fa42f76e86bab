<script setup lang="ts">
import { ChartColumn } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { onShortcuts } from '../app/keys'
import IconButton from '../controls/IconButton.vue'
import ForecastDialog from './ForecastDialog.vue'

/** For a prepared encounter; without one, for the fight that is on or that everyone would have. */
const props = defineProps<{ prepared?: { id: string; name: string }; disabled?: boolean }>()
const { t } = useI18n()
const open = ref(false)

if (!props.prepared) onShortcuts({ b: () => (open.value = !props.disabled) })
</script>

<template>
  <button v-if="prepared" class="button" :disabled="disabled" @click="open = true">
    <ChartColumn />{{ t('forecast.title') }}
  </button>
  <IconButton
    v-else
    :icon="ChartColumn"
    :label="`${t('forecast.title')} (B)`"
    :disabled="disabled"
    @click="open = true"
  />
  <ForecastDialog v-if="open" :prepared="prepared ?? null" @close="open = false" />
</template>
