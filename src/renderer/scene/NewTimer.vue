<script setup lang="ts">
import { AlarmClock, ChartPie } from '@lucide/vue'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { SceneEdit } from '../../campaign/command'
import { useApp } from '../app/store'

const props = defineProps<{ closeAfter: (accepted: boolean | Promise<boolean>) => unknown }>()
const app = useApp()
const { t } = useI18n()
const [name, due, size] = [ref(''), ref(''), ref('4')]
const isSecret = ref(true)

const add = (edit: SceneEdit): unknown =>
  props.closeAfter(app.command({ kind: 'editScene', edit, audience: isSecret.value ? 'gm' : 'all' }))
</script>

<template>
  <h2 class="caption">{{ t('scene.timer') }}</h2>
  <input v-model="name" class="input" :aria-label="t('scene.coming')" :placeholder="t('scene.coming')" />
  <form class="row" @submit.prevent="add({ kind: 'alarm', name, due })">
    <input v-model="due" class="input" :aria-label="t('scene.due')" :placeholder="t('scene.due')" />
    <button class="button"><AlarmClock />{{ t('scene.setAlarm') }}</button>
  </form>
  <form class="row" @submit.prevent="add({ kind: 'clock', name, size })">
    <label class="row grow">{{ t('scene.segments') }}<input v-model="size" class="input" inputmode="numeric" /></label>
    <button class="button"><ChartPie />{{ t('scene.startClock') }}</button>
  </form>
  <label class="row"><input v-model="isSecret" type="checkbox" />{{ t('scene.keepSecret') }}</label>
</template>

<style scoped>
form > .button {
  flex: 0 0 150px;
}
</style>
