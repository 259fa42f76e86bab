<script setup lang="ts">
import { BookOpen, ListChecks } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { EntryView } from '../../views/gm/log'
import { useLatest } from '../app/latest'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import { useRules } from '../rules/store'
import { useKeepExample } from './keep-example'
import SourceLines from './SourceLines.vue'

const props = defineProps<{ entry: EntryView; line: number }>()
const emit = defineEmits<{ close: [] }>()
const focus = useFocus()
const rules = useRules()
const keepExample = useKeepExample()
const { t } = useI18n()
const line = ref(props.line)
const frame = useTemplateRef('frame')
const lines = computed(() => props.entry.lines.filter(({ place }) => place !== null))
const { answer: why, refusal } = useLatest('why', () => ({ entry: props.entry.id, line: line.value }), {
  showsRefusal: true,
})

watch(
  [why, frame],
  () => {
    frame.value?.scrollTo({ top: 0 })
    frame.value?.querySelector('section:first-of-type :is(.led, .held)')?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)

function openRule(key: string): void {
  rules.shown = key
  focus.show('rules')
  emit('close')
}

async function keep(): Promise<void> {
  if (await keepExample(props.entry.id)) emit('close')
}
</script>

<template>
  <ModalDialog wide :title="t('book.why')" @close="emit('close')">
    <div class="both grow">
      <div class="scroll lines">
        <p class="hint">{{ t('book.whyHint') }}</p>
        <button
          v-for="one in lines"
          :key="one.place!"
          class="menu-item"
          :aria-current="one.place === line"
          @click="line = one.place!"
        >
          {{ one.text }}
        </button>
      </div>
      <div ref="frame" class="scroll page" role="region" tabindex="0" :aria-label="t('tabs.rules')">
        <p v-if="refusal ?? why?.remark">{{ refusal ?? why?.remark }}</p>
        <section v-for="(rule, place) in why?.rules" :key="place" class="stack" :aria-label="rule.title">
          <div class="row">
            <h3>{{ rule.title }}</h3>
            <IconButton small :icon="BookOpen" :label="t('book.openRule')" @click="openRule(rule.key)" />
          </div>
          <SourceLines :lines="rule.lines" />
        </section>
      </div>
    </div>
    <template #footer>
      <p class="hint grow">{{ t('book.legend') }}</p>
      <button v-if="entry.isAction" class="button" @click="keep"><ListChecks />{{ t('book.keepExample') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.both {
  display: grid;
  grid-template: 100% / 340px 1fr;
  min-height: 0;
}

.lines {
  padding: var(--space-3);
  border-right: 1px solid var(--line);
  font-size: var(--text-s);
}

.lines > .hint {
  padding: 0 var(--space-2) var(--space-2);
}

[aria-current='true'] {
  background: var(--accent-wash);
  box-shadow: inset 2px 0 0 var(--accent);
}
</style>
