<script setup lang="ts">
import { Moon, Sun } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconButton from '../controls/IconButton.vue'
import { useApp } from './store'

const app = useApp()
const { t } = useI18n()
const dark = computed(() => app.view?.theme === 'dark')
// Named in its own language, for somebody who cannot read the current one.
const other = computed(() =>
  app.view?.language === 'en' ? ({ id: 'ru', name: 'Русский' } as const) : ({ id: 'en', name: 'English' } as const),
)
</script>

<template>
  <button
    class="button quiet"
    :lang="other.id"
    :title="t('app.language')"
    @click="app.send('settings', { language: other.id })"
  >
    {{ other.name }}
  </button>
  <IconButton
    :icon="dark ? Sun : Moon"
    :label="t(dark ? 'app.light' : 'app.dark')"
    @click="app.send('settings', { theme: dark ? 'light' : 'dark' })"
  />
</template>
