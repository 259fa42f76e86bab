<script setup lang="ts">
import { ArrowLeft, Pencil } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulebookView, RuleView } from '../../app/rulebook/view'
import { useLatest } from '../app/latest'
import IconButton from '../controls/IconButton.vue'
import '../workshop/editor/colours.css'
import FoldedRow from './FoldedRow.vue'
import { useHouseRule } from './house-rule'
import RuleList from './RuleList.vue'
import { useRules } from './store'
import LinkedFrom from '../notebook/LinkedFrom.vue'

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
const { answer: detail } = useLatest('ruleDetail', () => ({ key: props.rule.key }), { also: () => props.rule })

const related = computed(() =>
  Object.entries(detail.value?.related ?? {}).flatMap(([id, keys]) =>
    keys.length > 0 ? [{ id, list: props.book.rules.filter(({ key }) => keys.includes(key)) }] : [],
  ),
)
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
    <LinkedFrom :names="[rule.title, rule.name]" />
    <p v-if="detail" class="source">
      <span v-for="({ style, text }, index) in detail.pieces" :key="index" :class="style && `rule-${style}`">{{
        text
      }}</span>
    </p>
    <div>
      <FoldedRow
        v-for="{ id, list } in related"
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

.source {
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--sunken);
  font: var(--text-s) / 1.55 var(--font-code);
  text-indent: 8ch hanging each-line;
  white-space: pre-wrap;
}
</style>
