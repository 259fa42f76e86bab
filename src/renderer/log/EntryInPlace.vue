<script setup lang="ts">
import { ArrowDown } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { dateOf } from './dates'
import LogEntry from './LogEntry.vue'

/** An entry that was found, among those around it. */
const props = defineProps<{ entry: number }>()
const app = useApp()
const focus = useFocus()
const { t, locale } = useI18n()
const list = useTemplateRef('list')
const { answer: page } = useLatest('logAround', () => ({ entry: props.entry }), { also: () => app.board.revision })

const found = (): number | undefined => page.value?.entries.findLast(({ id }) => id <= props.entry)?.id
watch(found, () => list.value?.querySelector('.found')?.scrollIntoView({ block: 'center' }), { flush: 'post' })
</script>

<template>
  <div ref="list" class="scroll grow" role="log" tabindex="0" :aria-label="t('log.title')">
    <div class="entries">
      <div v-for="one in page?.entries" :key="one.id" :class="{ found: one.id === found() }">
        <time v-if="one.id === found()" class="hint">{{ dateOf(one.time, locale) }}</time>
        <LogEntry :entry="one" />
      </div>
    </div>
  </div>
  <button class="button back" @click="focus.entry = null"><ArrowDown />{{ t('log.backToNow') }}</button>
</template>

<style scoped>
.found {
  background: var(--accent-wash);
}

.back {
  flex: none;
  margin: var(--space-1) var(--space-3);
}
</style>
