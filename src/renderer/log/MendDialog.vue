<script setup lang="ts">
import { Check, Dices } from '@lucide/vue'
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { MendingView } from '../../app/board/mending'
import { whileOpening } from '../app/keys'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import LogLines from './LogLines.vue'

/** With no `answer`, the entry is struck out. */
const props = defineProps<{ entry: number; answer: number | null }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()
const view = shallowRef<MendingView>()
const typed = ref('')
const asked = ref(0)

void whileOpening(async () => {
  view.value = await app.ask('beginMending', { entry: props.entry, answer: props.answer })
  if (!view.value) emit('close')
})

async function reply(words: string | null): Promise<void> {
  const next = await app.ask('answerMending', { reply: words })
  if (!next) return
  view.value = next
  typed.value = ''
  asked.value++
}

async function accept(): Promise<void> {
  if (await app.send('acceptMending', {})) emit('close')
}

const form = useTemplateRef('form')
watch(form, () => form.value?.querySelector<HTMLElement>('input, button')?.focus(), { flush: 'post' })
</script>

<template>
  <ModalDialog
    v-if="view"
    :title="t(answer === null ? 'log.striking' : 'log.replaying')"
    :width="860"
    @close="emit('close')"
  >
    <template v-if="view.status === 'asking'">
      <LogLines :lines="view.lines" />
      <form ref="form" :key="asked" class="stack" @submit.prevent="reply(typed)">
        <h3>
          {{ view.question.who && `${view.question.who}:` }}
          {{
            view.question.kind === 'roll'
              ? `${view.question.roll.label}, ${view.question.roll.dice}`
              : view.question.prompt
          }}
        </h3>
        <div v-if="view.question.kind === 'choice'" class="wrap">
          <button
            v-for="{ id, label } in view.question.answers"
            :key="id"
            type="button"
            class="button"
            @click="reply(id)"
          >
            {{ label }}
          </button>
        </div>
        <div v-else class="row">
          <input
            v-model="typed"
            autofocus
            class="input"
            :aria-label="t('log.newAnswer')"
            :placeholder="t('log.newAnswer')"
          />
          <button class="button primary"><Check /><kbd>⏎</kbd></button>
          <button v-if="view.question.kind === 'roll'" type="button" class="button" @click="reply(null)">
            <Dices />{{ t('act.roll') }}
          </button>
        </div>
      </form>
    </template>
    <template v-else>
      <LogLines :lines="view.lines" />
      <div v-if="view.entries.length > 0" class="compared">
        <h3 class="caption">{{ t('log.was') }}</h3>
        <h3 class="caption">{{ t('log.willBe') }}</h3>
        <template v-for="({ was, is }, index) in view.entries" :key="index">
          <LogLines :lines="was" />
          <LogLines :lines="is" />
        </template>
      </div>
    </template>
    <template v-if="view.status === 'done'" #footer>
      <button class="button primary large" @click="accept">
        <Check />{{ t(answer === null ? 'log.confirmStrike' : 'log.confirmReplay') }}
      </button>
      <span class="hint">{{ t('log.oneStep') }}</span>
    </template>
  </ModalDialog>
</template>

<style scoped>
.compared {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-3) var(--space-4);
}
</style>
