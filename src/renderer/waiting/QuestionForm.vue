<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OddsView } from '../../views/gm/odds/view'
import type { QuestionView } from '../../views/gm/waiting'
import RollPreview from '../action/RollPreview.vue'
import { isDialogOpen, isTyping, onKey } from '../app/keys'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import FactLine from '../odds/FactLine.vue'
import PlayerPost from '../posted/PlayerPost.vue'
import RollOffers from '../posted/RollOffers.vue'
import { usePasting } from '../posted/store'
import FaceButtons from './FaceButtons.vue'

/** So many answers have a key each. More are laid out side by side. */
const MOST_NUMBERED = 9

const props = defineProps<{ waiting: number; question: QuestionView }>()
const { t } = useI18n()
const app = useApp()
const pasting = usePasting()
const typed = ref(props.question.kind === 'number' ? props.question.usual : '')
const always = ref(false)
const form = useTemplateRef('form')

const { answer: choices } = useLatest(
  'choiceOdds',
  () => (props.question.kind === 'choice' ? { waiting: props.waiting } : null),
  { also: () => app.board.revision },
)
const oddsOf = (id: string): OddsView | null => choices.value?.find((choice) => choice.answer === id)?.odds ?? null
const assumptions = computed(() => [
  ...new Set(choices.value?.flatMap(({ odds }) => (odds && !odds.certain ? odds.assumptions : []))),
])

/** A second press must not answer the next question, which the GM has not seen yet. */
let answered = false
async function once(send: (asked: { waiting: number; question: string }) => Promise<boolean>): Promise<void> {
  if (answered) return
  answered = true
  answered = await send({ waiting: props.waiting, question: props.question.identity })
  if (!answered && props.question.kind !== 'choice') form.value?.querySelector('input')?.select()
}

const answer = (reply: string | null): Promise<void> =>
  once(async (asked) => {
    const { question } = props
    if (always.value && question.kind === 'choice' && question.standing)
      await app.edit(question.standing.who, {
        kind: 'standingAnswer',
        question: question.standing.question,
        answer: reply,
      })
    return app.command({ kind: 'answer', ...asked, reply })
  })

const take = (rolls: string[]): Promise<void> =>
  once((asked) => app.command({ kind: 'answerWithRolls', ...asked, rolls }))

/** The field holds one line, so several go to the character as a post. */
function takePost(event: ClipboardEvent, roller: string | null): void {
  const text = event.clipboardData?.getData('text/plain').trim() ?? ''
  if (!app.board.forum.byPost || roller === null || !text.includes('\n') || !/\p{L}/u.test(text)) return
  event.preventDefault()
  pasting.open(roller, text)
}

function addFace(face: string, isCard: boolean): void {
  if (isCard) void answer(face)
  else typed.value = [typed.value.replace(/[\s,]+$/, ''), face].filter(Boolean).join(', ')
}

/** What may be typed. */
const hint = computed((): string => {
  const { question } = props
  if (question.kind === 'number') {
    const { min, max } = question
    return t(`waiting.number.${min === null ? (max === null ? 'any' : 'most') : max === null ? 'least' : 'between'}`, {
      min,
      max,
    })
  }
  if (question.kind !== 'roll') return ''
  const { roll, worded, faceCount, min, max } = question
  if (roll.drawn) return t('waiting.cardHint')
  if (worded.length > 0) return t('waiting.symbolsHint', { n: faceCount })
  const what = question.called
    ? t('waiting.calledHint')
    : faceCount === null
      ? t('waiting.typedHint', { min, max })
      : t('waiting.facesHint', { n: faceCount })
  return app.board.forum.byPost ? `${what} ${t('posted.orLine')}` : what
})

onMounted(() => {
  const first = form.value?.querySelector<HTMLElement>('input, button')
  first?.focus()
  if (first instanceof HTMLInputElement) first.select()
})

onKey((event) => {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
  const numbered =
    props.question.kind === 'choice' &&
    !isTyping(event) &&
    !isDialogOpen() &&
    !event.repeat &&
    props.question.answers[Number(event.key) - 1]
  if (numbered) void answer(numbered.id)
})
</script>

<template>
  <form ref="form" class="question stack" @submit.prevent="answer(typed)">
    <template v-if="question.kind === 'roll'">
      <RollPreview :roll="question.roll" />
      <div class="row">
        <input
          v-model="typed"
          class="input figure"
          :aria-label="t(question.roll.drawn ? 'waiting.card' : 'waiting.typed')"
          :placeholder="t(question.roll.drawn ? 'waiting.card' : 'waiting.typed')"
          @paste="takePost($event, question.roller)"
        />
        <button class="button primary">{{ t('waiting.accept') }} <kbd>⏎</kbd></button>
        <button type="button" class="button" @click="answer(null)">
          <Dices />{{ t(question.roll.drawn ? 'waiting.drawForMe' : 'waiting.rollForMe') }}
        </button>
      </div>
      <FaceButtons :sorts="question.worded" @pick="addFace($event, question.roll.drawn)" />
      <p class="hint">{{ hint }}</p>
      <RollOffers :question="question" @take="take" />
      <PlayerPost v-if="question.roller && app.board.forum.byPost" :who="question.roller" />
    </template>
    <template v-else>
      <p class="caption">{{ question.who ?? t('waiting.gm') }}</p>
      <h3>{{ question.prompt }}</h3>
      <template v-if="question.kind === 'choice'">
        <div class="answers" :class="{ many: question.answers.length > MOST_NUMBERED }">
          <button
            v-for="({ id, label }, index) in question.answers"
            :key="id"
            type="button"
            class="answer"
            :aria-describedby="`odds-${index}`"
            @click="answer(id)"
          >
            <kbd :class="{ none: index >= MOST_NUMBERED }" aria-hidden="true">{{ index + 1 }}</kbd>
            <span>{{ label }}</span>
            <span :id="`odds-${index}`" class="chances" aria-hidden="true"
              ><FactLine v-if="oddsOf(id)" :odds="oddsOf(id)!"
            /></span>
          </button>
        </div>
        <p v-if="assumptions.length > 0" class="hint">{{ t('odds.assumes') }}: {{ assumptions.join('; ') }}</p>
        <label v-if="question.standing" class="row hint"
          ><input v-model="always" type="checkbox" />{{ t('waiting.always', { name: question.who }) }}</label
        >
      </template>
      <div v-else class="row">
        <input
          v-model="typed"
          class="input"
          :aria-label="question.prompt"
          :inputmode="question.kind === 'number' ? 'numeric' : undefined"
          :placeholder="question.kind === 'text' && question.optional ? t('waiting.optional') : undefined"
        />
        <button class="button primary">{{ t('waiting.accept') }} <kbd>⏎</kbd></button>
      </div>
      <p v-if="hint" class="hint">{{ hint }}</p>
    </template>
  </form>
</template>

<style scoped>
.question {
  --control: 38px;
  padding: var(--space-4);
  border: 1px solid var(--accent);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.caption {
  color: var(--accent);
}

h3 {
  margin-top: calc(-1 * var(--space-1));
  font: 600 var(--text-l) / 1.4 var(--font-story);
}

.answers {
  display: grid;
  gap: var(--space-2);
}

.many {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: var(--space-1);
}

.many .chances {
  min-height: 0;
}

.none {
  display: none;
}

.none + span {
  grid-column: 2;
}

.answer {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0 var(--space-3);
  min-height: var(--control);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--raised);
  font-weight: 500;
}

/* A line is kept for them from the start, so that the answers seldom move when the odds come. */
.chances {
  grid-column: 2;
  min-height: 18px;
}

.answer > kbd {
  grid-row: span 2;
}

.answer:hover,
.answer:focus {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
