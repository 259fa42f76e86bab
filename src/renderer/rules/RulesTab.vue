<script setup lang="ts">
import { PencilRuler } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import { useWorkshop } from '../workshop/store'
import AddOnPage from './AddOnPage.vue'
import BookPage from './BookPage.vue'
import CopyOffers from './CopyOffers.vue'
import HouseRulePage from './HouseRulePage.vue'
import OfferLine from './OfferLine.vue'
import OptionList from './OptionList.vue'
import RuleForm from './RuleForm.vue'
import RuleList from './RuleList.vue'
import RulePage from './RulePage.vue'
import { matching } from './search'
import { useRules, type RulesPage } from './store'
import UnsavedLine from './UnsavedLine.vue'

const app = useApp()
const rules = useRules()
const workshop = useWorkshop()
const { t } = useI18n()
const { answer: book } = useLatest('rulebook', () => (app.view?.screen === 'board' ? {} : null), {
  also: () => rules.reads,
})
const search = ref('')

watch(search, () => (rules.shown = null))

const pages = computed((): [RulesPage, number][] => [
  ['book', 0],
  ['options', 0],
  ['house', book.value?.houseRules.length ?? 0],
  ['addOns', book.value?.addOns.filter(({ used }) => used).length ?? 0],
  ...(book.value?.kept.length || rules.page === 'kept' ? [['kept', 0] as [RulesPage, number]] : []),
])
const shown = computed(() => book.value?.rules.find(({ key }) => key === rules.shown))
const found = computed(() => (search.value.trim() === '' ? null : matching(book.value?.rules ?? [], search.value)))
const page = computed(() => (shown.value || found.value ? 'book' : rules.page))

function turnTo(next: RulesPage): void {
  rules.page = next
  rules.shown = null
  search.value = ''
}
</script>

<template>
  <div class="scroll page">
    <header class="row">
      <h2 class="clip">{{ app.board.game }}</h2>
      <IconButton
        v-if="book?.gameFolder"
        :icon="PencilRuler"
        :label="t('rules.inWorkshop', { title: app.board.game })"
        @click="workshop.open({ ruleset: book.gameFolder })"
      />
      <input
        v-model="search"
        type="search"
        class="input search"
        :placeholder="t('rules.search')"
        :aria-label="t('rules.search')"
      />
    </header>
    <UnsavedLine v-if="rules.unsaved.length > 0 && rules.unsavedPutOff" />
    <OfferLine v-if="rules.offer?.putOff" :offer="rules.offer" />
    <CopyOffers />
    <RuleForm v-if="rules.form" v-bind="rules.form" />
    <div class="wrap" role="radiogroup" :aria-label="t('tabs.rules')">
      <label v-for="[id, count] in pages" :key="id" class="pill">
        <input
          type="radio"
          name="rules-page"
          :aria-label="t(`rules.pages.${id}`)"
          :checked="page === id"
          @click="turnTo(id)"
        />
        {{ t(`rules.pages.${id}`) }}<span v-if="count > 0" class="figure">{{ count }}</span>
      </label>
    </div>
    <OptionList v-if="page === 'options'" />
    <template v-else-if="book">
      <RulePage v-if="shown" :key="shown.key" :rule="shown" :book="book" />
      <p v-else-if="found?.length === 0" class="hint">{{ t('rules.notFound') }}</p>
      <RuleList v-else-if="found" :list="found" />
      <HouseRulePage v-else-if="page === 'house'" :book="book" />
      <AddOnPage v-else-if="page === 'addOns'" :book="book" />
      <div v-else-if="page === 'kept'" class="stack">
        <p class="hint">{{ t('rules.review.setAsideHint') }}</p>
        <p v-for="({ owner, things }, index) in book.kept" :key="index">
          <strong>{{ owner }}</strong> — {{ things.join(', ') }}
        </p>
      </div>
      <!-- It stays drawn behind a rule, so that going back finds the same sections open. -->
      <BookPage v-show="page === 'book' && !shown && !found" :book="book" />
    </template>
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-3);
}

.search {
  flex: none;
  width: 210px;
  margin-left: auto;
}
</style>
