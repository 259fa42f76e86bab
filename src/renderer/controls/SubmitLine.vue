<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconButton from './IconButton.vue'

/** A line that is sent with Enter, and emptied once it has been accepted. */
const props = defineProps<{ label: string; submit: (typed: string) => Promise<boolean> }>()
const { t } = useI18n()
const typed = ref('')

async function send(): Promise<void> {
  if (await props.submit(typed.value)) typed.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="send">
    <input v-model="typed" class="input" :placeholder="label" :aria-label="label" />
    <IconButton type="submit" :icon="Plus" :label="t('app.add')" />
  </form>
</template>
