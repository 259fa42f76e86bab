<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { fold } from '../../messages/suggestion'
import { useApp } from '../app/store'
import { useBestiary } from './bestiary'

const emit = defineEmits<{ pick: [template: string] }>()
const app = useApp()
const { t } = useI18n()

const search = ref('')
const { answer: bestiary, askAgain } = useBestiary(() => search.value)
const found = computed(() => [
  ...app.board.cards
    .filter(({ friendly, name }) => !friendly && fold(name).includes(fold(search.value.trim())))
    .map(({ id, name }) => ({ id, label: name })),
  ...(bestiary.value?.templates ?? []),
])

async function pickFirst(): Promise<void> {
  await askAgain()
  if (found.value[0]) emit('pick', found.value[0].id)
}
</script>

<template>
  <input
    v-model="search"
    class="input"
    :aria-label="t('cast.search')"
    :placeholder="t('cast.search')"
    @keydown.enter="pickFirst"
  />
  <div class="list">
    <button v-for="{ id, label } in found" :key="id" class="menu-item" @click="emit('pick', id)">{{ label }}</button>
    <p v-if="bestiary?.more" class="hint">{{ t('prepare.more', bestiary.more) }}</p>
  </div>
</template>

<style scoped>
.list {
  max-height: 40vh;
  overflow: auto;
}
</style>
