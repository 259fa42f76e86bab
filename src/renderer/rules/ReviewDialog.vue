<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import { useWorkshop } from '../workshop/store'
import DifferenceList from './DifferenceList.vue'
import DiffLines from './DiffLines.vue'
import FoldedRow from './FoldedRow.vue'
import MoveQuestions from './MoveQuestions.vue'
import ProblemList from './ProblemList.vue'
import { useRules } from './store'
import WaitingFirst from './WaitingFirst.vue'

const EFFECTS = ['setAside', 'limited', 'retimed', 'returned'] as const
const PROBLEMS_SHOWN = 12

const app = useApp()
const rules = useRules()
const workshop = useWorkshop()
const { t } = useI18n()
const updateExamples = ref(true)

const { answer: review } = useLatest('reviewRules', () => rules.proposal, {
  also: () => rules.reads,
  onAnswer(found) {
    if (!found) rules.proposal = null
  },
})

const isOffer = computed(
  () => !(rules.proposal?.addOns ?? rules.proposal?.takeBack ?? rules.proposal?.edit ?? rules.proposal?.game),
)
const effects = computed(() =>
  EFFECTS.map((kind) => ({ kind, all: review.value?.effects.filter((one) => one.kind === kind) ?? [] })).filter(
    ({ all }) => all.length > 0,
  ),
)

function switchSources(): void {
  rules.proposal = { ...rules.proposal!, asPlayed: !rules.proposal!.asPlayed }
}

function answer(key: string, to: string | null): void {
  const { moves, ...rest } = rules.proposal!
  rules.proposal = { ...rest, moves: [...moves.filter(([other]) => other !== key), [key, to]] }
}
</script>

<template>
  <ModalDialog v-if="review" :title="t('rules.review.title')" :width="760" @close="rules.proposal = null">
    <label v-if="review.isMixed" class="row">
      <input type="checkbox" :checked="!rules.proposal?.asPlayed" @change="switchSources" />
      <strong>{{ t('rules.review.withSources') }}</strong>
    </label>
    <ProblemList
      :heading="t('rules.review.broken')"
      :problems="review.problems.map(({ text }) => text)"
      :most="PROBLEMS_SHOWN"
    >
      <template #default="{ index }">
        <button
          v-if="review.problems[index]!.place"
          class="button small"
          @click="workshop.open(review.problems[index]!.place!)"
        >
          {{ t('rules.open') }}
        </button>
      </template>
    </ProblemList>
    <template v-if="review.problems.length === 0">
      <WaitingFirst v-if="app.board.waiting.length > 0" />
      <ProblemList mild :heading="t('rules.clashes')" :problems="review.clashes" :most="PROBLEMS_SHOWN" />
    </template>
    <MoveQuestions v-if="review.moves.length > 0" :moves="review.moves" @answer="answer" />
    <section v-for="{ kind, all } in effects" :key="kind" class="stack">
      <h3 class="caption">{{ t(`rules.review.${kind}`) }}</h3>
      <ul>
        <li v-for="{ label, owners } in all" :key="label">
          <strong>{{ label }}</strong> <span class="hint">{{ owners }}</span>
        </li>
      </ul>
      <p v-if="kind !== 'returned'" class="hint">{{ t(`rules.review.${kind}Hint`) }}</p>
    </section>
    <section v-if="review.problems.length === 0" class="stack">
      <h3 class="caption">{{ t('rules.offer.what') }}</h3>
      <template v-for="(titles, how) in review.addOns" :key="how">
        <p v-if="titles.length > 0">{{ t(`rules.review.${how}`, { titles: titles.join(', ') }) }}</p>
      </template>
      <DifferenceList :differences="review.parts" :opened="review.parts.length === 1" />
      <FoldedRow
        v-if="review.examples.length > 0"
        :title="t('rules.sections.examples')"
        :note="`${review.examples.length}`"
      >
        <DifferenceList :differences="review.examples" />
      </FoldedRow>
      <template v-if="review.parts.length + review.examples.length === 0">
        <p class="hint">{{ t(review.files.length > 0 ? 'rules.review.onlyWording' : 'rules.review.nothing') }}</p>
        <DifferenceList :differences="review.files" />
      </template>
    </section>
    <section v-if="review.contradicted.length > 0" class="stack">
      <label class="row">
        <input v-model="updateExamples" type="checkbox" />
        <strong>{{ t('rules.review.updateExamples', review.contradicted.length) }}</strong>
      </label>
      <div>
        <FoldedRow
          v-for="({ title, how, why, lines }, index) in review.contradicted"
          :key="index"
          :title="title"
          :tag="updateExamples ? t(`rules.how.${how}`) : ''"
          :tone="how"
        >
          <p class="hint">{{ why ?? t('rules.review.stale') }}</p>
          <DiffLines :lines="lines" />
        </FoldedRow>
      </div>
    </section>
    <template #footer>
      <p class="hint grow">{{ review.problems.length === 0 ? t('rules.review.undoable') : '' }}</p>
      <button v-if="isOffer" class="button quiet" @click="rules.putOff()">{{ t('rules.later') }}</button>
      <button v-else class="button quiet" @click="rules.proposal = null">{{ t('app.cancel') }}</button>
      <button
        class="button primary"
        :disabled="review.problems.length > 0 || app.board.waiting.length > 0"
        @click="rules.apply(rules.proposal!, review.digest, updateExamples)"
      >
        {{ t('rules.apply') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
strong {
  font-weight: 600;
}

li .hint {
  margin-left: var(--space-1);
}
</style>
