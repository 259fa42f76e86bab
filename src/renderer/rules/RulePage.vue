<script setup lang="ts">
import { ArrowLeft, CopyPlus, Pencil, SlidersHorizontal, Trash2 } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RulebookView, RuleView } from '../../app/rulebook/view'
import { useLatest } from '../app/latest'
import BookText from '../book/BookText.vue'
import SourceLines from '../book/SourceLines.vue'
import IconButton from '../controls/IconButton.vue'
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
    </div>
    <div v-if="detail" class="wrap">
      <button v-if="detail.canChange" class="button primary" @click="rules.form = { kind: 'change', rule }">
        <SlidersHorizontal />{{ t('rules.form.change') }}
      </button>
      <button v-if="detail.canAddLike" class="button" @click="rules.form = { kind: 'addLike', rule }">
        <CopyPlus />{{ t('rules.form.addLike') }}
      </button>
      <button class="button" @click="houseRule(rule.key)">
        <Pencil />{{ t(isWritten ? 'rules.house.edit' : 'rules.house.make') }}
      </button>
      <button v-if="rule.name" class="button" @click="rules.form = { kind: 'remove', rule }">
        <Trash2 />{{ t('rules.form.remove') }}
      </button>
    </div>
    <BookText v-if="detail" :nodes="detail.prose" :follow="(key) => (rules.shown = key)" />
    <LinkedFrom :names="[rule.title, rule.name]" />
    <div v-if="detail">
      <FoldedRow :title="t('rules.source')" :opened="detail.prose.length === 0">
        <SourceLines v-for="(lines, place) in detail.source" :key="place" :lines="lines" />
      </FoldedRow>
      <FoldedRow
        v-for="{ id, list } in related"
        :key="id"
        :title="t(`rules.related.${id}`)"
        :note="`${list.length}`"
        :opened="id === 'pages'"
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
