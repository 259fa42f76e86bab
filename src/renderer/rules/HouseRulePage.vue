<script setup lang="ts">
import { BookOpen, Pencil, Share2, Undo2 } from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import type { RulebookView } from '../../app/rulebook/view'
import { useInstall } from '../install/store'
import { useHouseRule } from './house-rule'
import { useRules } from './store'

defineProps<{ book: RulebookView }>()
const rules = useRules()
const installer = useInstall()
const houseRule = useHouseRule()
const { t } = useI18n()
</script>

<template>
  <div class="stack">
    <p class="hint">{{ t(book.houseRules.length > 0 ? 'rules.house.hint' : 'rules.house.none') }}</p>
    <ul class="stack">
      <li v-for="(rule, index) in book.houseRules" :key="index" class="row" :aria-label="rule.title">
        <div class="grow">
          <p class="clip title">{{ rule.title }}</p>
          <p class="hint">
            {{ [rule.kind, t(`rules.house.${rule.verb}`)].filter(Boolean).join(' · ') }}
            <span v-if="!rule.applied" class="pending">· {{ t('rules.house.pending') }}</span>
          </p>
        </div>
        <button class="button quiet" @click="houseRule(rule.key)"><Pencil />{{ t('rules.edit') }}</button>
        <button class="button quiet" @click="rules.review({ takeBack: [rule.key] })">
          <Undo2 />{{ t('rules.house.takeBack') }}
        </button>
      </li>
    </ul>
    <div class="wrap">
      <button class="button" @click="rules.page = 'book'"><BookOpen />{{ t('rules.house.pick') }}</button>
      <template v-if="book.houseRules.length > 0">
        <button class="button" @click="installer.share(book.houseFolder)"><Share2 />{{ t('install.export') }}</button>
        <button
          v-if="book.houseRules.length > 1"
          class="button"
          @click="rules.review({ takeBack: book.houseRules.map(({ key }) => key) })"
        >
          <Undo2 />{{ t('rules.house.takeBackAll') }}
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
li {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

.title {
  font-weight: 600;
}

.pending {
  color: var(--accent);
}
</style>
