<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RivalView } from '../../app/saving/rival'
import { useApp } from '../app/store'
import RivalDialog from './RivalDialog.vue'

const props = defineProps<{ hasRival: boolean }>()
const app = useApp()
const { t } = useI18n()
const rival = shallowRef<RivalView | null>(null)

async function compare(): Promise<void> {
  rival.value = (await app.ask('rival', {})) ?? null
}

/** An answer that comes after the dialog was closed must not open it again. */
async function lookAgain(): Promise<void> {
  const fresh = await app.ask('rival', {})
  if (rival.value) rival.value = fresh ?? null
}

// As a campaign opens the GM is asked at once. In the middle of play the bar is enough.
onMounted(() => props.hasRival && compare())
</script>

<template>
  <div v-if="hasRival" class="warning">
    <TriangleAlert />
    <p class="grow" role="alert">{{ t('rival.bar') }}</p>
    <button class="button small" @click="compare">{{ t('rival.compare') }}</button>
  </div>
  <RivalDialog v-if="hasRival && rival" :rival="rival" @look-again="lookAgain" @close="rival = null" />
</template>

<style scoped>
.warning {
  align-items: center;
  border-radius: 0;
}
</style>
