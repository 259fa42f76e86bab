<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulebookView, RuleView } from '../../app/rulebook/view'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import BookText from '../book/BookText.vue'
import SaveBook from '../book/SaveBook.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import { useWorkshop } from '../workshop/store'
import FoldedRow from './FoldedRow.vue'
import RuleList from './RuleList.vue'
import { bySection } from './search'
import { useRules } from './store'

const props = defineProps<{ book: RulebookView }>()
const app = useApp()
const rules = useRules()
const workshop = useWorkshop()
const { t } = useI18n()
const { answer: written } = useLatest('book', () => ({ ruleset: null }), {
  also: () => JSON.stringify([app.board.rules, app.board.options]),
})
const choosing = ref(false)
const byKey = computed(() => new Map(props.book.rules.map((rule) => [rule.key, rule])))
const listOf = (keys: string[]): RuleView[] => keys.flatMap((key) => byKey.value.get(key) ?? [])

async function writeNew(): Promise<void> {
  const place = await app.ask('newHouseRule', {})
  if (place) workshop.open(place)
}
</script>

<template>
  <div v-if="written" class="stack">
    <p v-if="!book.gameFolder" class="hint">{{ t('rules.gameGone') }}</p>
    <div class="wrap">
      <SaveBook :ruleset="null" :with-foes="app.board.forum.foeNumbers" />
      <PopupPanel v-model:open="choosing" :width="330">
        <template #trigger
          ><button class="button"><Plus />{{ t('rules.form.new') }}</button></template
        >
        <div @click="choosing = false">
          <button class="menu-item" @click="rules.form = { kind: 'change', rule: null }">
            <Dices />{{ t('rules.form.newTable') }}
          </button>
          <button class="menu-item" @click="writeNew"><Plus />{{ t('rules.form.newRule') }}</button>
        </div>
        <p class="hint">{{ t('rules.form.newHint') }}</p></PopupPanel
      >
    </div>
    <div>
      <FoldedRow v-for="{ title, prose, parts } in written.chapters" :key="title.replace('†', '')" :title="title">
        <BookText :nodes="prose" :follow="(key) => (rules.shown = key)" />
        <FoldedRow v-if="parts.length > 0" :title="t('rules.behind')" :note="`${parts.length}`">
          <RuleList :list="listOf(parts)" />
        </FoldedRow>
      </FoldedRow>
      <FoldedRow :title="t('rules.index')" :note="`${book.rules.length}`">
        <div>
          <FoldedRow
            v-for="section in bySection(book.rules)"
            :key="section.id"
            :title="t(`rules.sections.${section.id}`)"
            :note="`${section.rules.length}`"
          >
            <RuleList :list="section.rules" />
          </FoldedRow>
        </div>
      </FoldedRow>
    </div>
    <BookText class="hint" :nodes="written.preface" />
  </div>
</template>
