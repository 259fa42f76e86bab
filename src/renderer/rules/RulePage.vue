<script setup lang="ts">
import { ArrowLeft, Pencil } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulebookView, RuleView } from '../../ipc/rulebook'
import IconButton from '../controls/IconButton.vue'
import FoldedRow from './FoldedRow.vue'
import { useHouseRule } from './house-rule'
import RuleList from './RuleList.vue'
import RuleSource from './RuleSource.vue'
import { namesIn } from './source'
import { useRules } from './store'

const props = defineProps<{ rule: RuleView; book: RulebookView }>()
const rules = useRules()
const houseRule = useHouseRule()
const { t } = useI18n()
const heading = useTemplateRef('heading')

// The button that led here is gone, and would take the keyboard's place with it.
onMounted(() => heading.value?.focus())

const isWritten = computed(
  () => props.rule.isHouseRule || props.book.houseRules.some(({ key }) => key === props.rule.key),
)
const others = computed(() => props.book.rules.filter(({ key }) => key !== props.rule.key))
const related = computed(() => {
  const own = namesIn(props.rule.source)
  const users = others.value.filter(
    ({ source }) => source.includes(props.rule.name) && namesIn(source).has(props.rule.name),
  )
  return Object.entries({
    uses: others.value.filter(
      ({ name, keyword }) => own.has(name) && (keyword !== 'action' || props.rule.keyword === 'example'),
    ),
    usedBy: users.filter(({ keyword }) => keyword !== 'example'),
    shownBy: users.filter(({ keyword }) => keyword === 'example'),
  }).filter(([, list]) => list.length > 0)
})
</script>

<template>
  <article class="stack" :aria-label="rule.title">
    <div class="row">
      <IconButton :icon="ArrowLeft" :label="t('rules.back')" @click="rules.shown = null" />
      <div class="grow">
        <h3 ref="heading" tabindex="-1">{{ rule.title }}</h3>
        <p class="hint">{{ [rule.kind, rule.from].filter(Boolean).join(' · ') }}</p>
      </div>
      <button class="button primary" @click="houseRule(rule.key)">
        <Pencil />{{ t(isWritten ? 'rules.house.edit' : 'rules.house.make') }}
      </button>
    </div>
    <p v-if="rule.about">{{ rule.about }}</p>
    <RuleSource :source="rule.source" />
    <div>
      <FoldedRow
        v-for="[id, list] in related"
        :key="id"
        :title="t(`rules.${id}`)"
        :note="`${list.length}`"
        :opened="id === 'uses'"
      >
        <RuleList :list="list" />
      </FoldedRow>
    </div>
  </article>
</template>

<style scoped>
h3 {
  font: 600 var(--text-l) / 1.3 var(--font-story);
  outline: none;
}
</style>
