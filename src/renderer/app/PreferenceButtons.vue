<script setup lang="ts">
import { CircleQuestionMark, Moon, Sun } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconButton from '../controls/IconButton.vue'
import { useMenu } from './menu'
import { useApp } from './store'

const app = useApp()
const choose = useMenu()
const { t, locale } = useI18n()
const dark = computed(() => app.view?.theme === 'dark')
</script>

<template>
  <!-- Named in its own language, for somebody who cannot read the current one. -->
  <button
    class="button quiet"
    :lang="locale === 'en' ? 'ru' : 'en'"
    :title="t('app.language')"
    @click="choose('language')"
  >
    {{ locale === 'en' ? 'Русский' : 'English' }}
  </button>
  <IconButton :icon="dark ? Sun : Moon" :label="t(dark ? 'app.light' : 'app.dark')" @click="choose('theme')" />
  <IconButton :icon="CircleQuestionMark" :label="`${t('keys.title')} (?)`" @click="choose('shortcuts')" />
</template>
