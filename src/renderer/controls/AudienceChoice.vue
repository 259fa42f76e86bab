<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Audience } from '../../engine/events'
import { useApp } from '../app/store'

const audience = defineModel<Audience>({ required: true })
const app = useApp()
const { t } = useI18n()
const party = computed(() => app.board.cards.filter(({ friendly }) => friendly))
const named = computed(() => (Array.isArray(audience.value) ? audience.value : []))

function toggle(who: string): void {
  const next = named.value.includes(who) ? named.value.filter((other) => other !== who) : [...named.value, who]
  audience.value = next.length > 0 ? next : 'gm'
}
</script>

<template>
  <div>
    <button class="menu-item" :aria-pressed="audience === 'all'" @click="audience = 'all'">
      <Eye />{{ t('audience.all') }}
    </button>
    <button class="menu-item" :aria-pressed="audience === 'gm'" @click="audience = 'gm'">
      <EyeOff />{{ t('audience.gm') }}
    </button>
    <label v-for="{ id, name } in party" :key="id" class="menu-item">
      <input type="checkbox" :checked="named.includes(id)" @change="toggle(id)" /><span class="clip">{{
        t('audience.for', { names: name })
      }}</span>
    </label>
  </div>
</template>

<style scoped>
[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent-strong);
  font-weight: 600;
}
</style>
