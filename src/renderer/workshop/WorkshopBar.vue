<script setup lang="ts">
import { ArrowLeft, GraduationCap } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import PreferenceButtons from '../app/PreferenceButtons.vue'
import { useApp } from '../app/store'
import { useWorkshop } from './store'

const props = defineProps<{ unsaved?: boolean }>()
const app = useApp()
const workshop = useWorkshop()
const { t } = useI18n()

async function leave(): Promise<void> {
  const remark = props.unsaved ? t('workshop.keptUnsaved') : null
  await app.send('view', {})
  workshop.close()
  if (remark) app.tell(remark)
}
</script>

<template>
  <header class="top-bar row">
    <button class="button quiet" @click="leave">
      <ArrowLeft />{{ t(app.view?.screen === 'board' ? 'workshop.toBoard' : 'workshop.toHome') }}
    </button>
    <slot />
    <button v-if="!workshop.tutorial.shown" class="button quiet" @click="workshop.tutorial.shown = true">
      <GraduationCap />{{ t('workshop.tutorial') }}
    </button>
    <PreferenceButtons />
  </header>
</template>

<style scoped>
.top-bar :slotted(h1) {
  font-size: var(--text-l);
  line-height: 1.5;
}
</style>
