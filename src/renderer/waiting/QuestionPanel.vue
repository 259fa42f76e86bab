<script setup lang="ts">
import { Ban, EyeOff, Hourglass, TriangleAlert, X } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { WaitingView } from '../../views/gm/waiting'
import { isDialogOpen, onKey } from '../app/keys'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { useAudienceLabel } from '../log/audience-label'
import LogLines from '../log/LogLines.vue'
import QuestionForm from './QuestionForm.vue'

const props = defineProps<{ waiting: WaitingView }>()
const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const labelOf = useAudienceLabel()

const { answer: needs } = useLatest('needs', () => (props.waiting.attack ? { waiting: props.waiting.id } : null), {
  also: () => app.board.revision,
})

const finish = (): Promise<boolean> =>
  app.command({ kind: 'answer', waiting: props.waiting.id, question: null, reply: null })

onKey(({ key, target }) => {
  if (
    key === 'Escape' &&
    !isDialogOpen() &&
    target instanceof HTMLElement &&
    (target === document.body || target.closest('main'))
  )
    focus.waiting = null
})
</script>

<template>
  <section class="scroll page" :aria-label="waiting.title">
    <h2>{{ waiting.title }}</h2>
    <p v-if="waiting.audience !== 'all'" class="row secret"><EyeOff />{{ labelOf(waiting.audience) }}</p>
    <p v-if="needs" class="hint">{{ t('waiting.needs', { needs }) }}</p>
    <p v-if="waiting.setAside" class="warning mild"><TriangleAlert />{{ waiting.setAside }}</p>
    <p v-if="waiting.refusal" class="warning"><Ban />{{ waiting.refusal }}</p>
    <!-- Each question gets a fresh form, even when it is the same roll twice running. -->
    <QuestionForm
      v-else-if="waiting.question"
      :key="`${waiting.question.identity} ${waiting.lines.length}`"
      :question="waiting.question"
      :waiting="waiting.id"
    />
    <div v-else class="row">
      <span class="grow">{{ t('waiting.ready') }}</span>
      <button class="button primary large" @click="finish">{{ t('waiting.finish') }}</button>
    </div>
    <LogLines
      :lines="waiting.lines.filter(({ kind }, index) => index > 0 || kind !== 'action')"
      :audience="waiting.audience"
    />
  </section>
  <div class="column-foot panel-foot">
    <button class="button" @click="focus.waiting = null"><Hourglass />{{ t('waiting.later') }} <kbd>Esc</kbd></button>
    <button class="button quiet last" @click="app.command({ kind: 'cancel', waiting: waiting.id })">
      <X />{{ t('waiting.cancel') }}
    </button>
  </div>
</template>

<style scoped>
.secret {
  color: var(--cool);
}
</style>
