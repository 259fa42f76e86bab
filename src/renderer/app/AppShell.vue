<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import { watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import BoardScreen from '../board/BoardScreen.vue'
import IconButton from '../controls/IconButton.vue'
import HomeScreen from '../home/HomeScreen.vue'
import { commitEverything } from './closing'
import { useApp } from './store'

const TOAST_MS = 12_000

const app = useApp()
const { t, locale } = useI18n()

watchEffect(() => {
  if (!app.view) return
  document.documentElement.lang = locale.value = app.view.language
  document.documentElement.dataset['theme'] = app.view.theme
  document.title = app.view.screen === 'board' ? `${app.view.board.name} — ${t('app.name')}` : t('app.name')
})

watch(
  () => app.toast,
  (_, __, onNext) => {
    const timer = setTimeout(() => (app.toast = null), TOAST_MS)
    onNext(() => clearTimeout(timer))
  },
)

window.shirma.listen(async ({ kind }) => {
  if (kind === 'changed') return app.send('view', {})
  await commitEverything()
  return app.ask('readyToClose', {})
})
void app.send('view', {})
</script>

<template>
  <div class="shell column">
    <p v-if="app.view?.notice" class="warning mild" role="alert">
      <TriangleAlert />
      <span class="grow">{{ app.view.notice }}</span>
      <IconButton small :icon="X" :label="t('app.dismiss')" @click="app.send('dismissNotice', {})" />
    </p>
    <HomeScreen v-if="app.view?.screen === 'home'" :home="app.view.home" />
    <BoardScreen v-else-if="app.view" :key="app.view.id" :unsaved="app.view.unsaved" />
    <p v-if="app.toast" class="toast popover row" :class="{ refusal: app.toast.refusal }" role="alert">
      <component :is="app.toast.refusal ? TriangleAlert : Check" />
      <span class="grow">{{ app.toast.text }}</span>
      <IconButton small :icon="X" :label="t('app.dismiss')" @click="app.toast = null" />
    </p>
  </div>
</template>

<style scoped>
.shell {
  height: 100%;
}

.toast {
  position: fixed;
  bottom: 68px;
  left: 50%;
  z-index: 20;
  max-width: 600px;
  max-height: 40vh;
  translate: -50% 0;
}

.toast > svg {
  color: var(--good);
}

.refusal {
  border-color: var(--bad);
}

.refusal > svg {
  color: var(--bad);
}
</style>
