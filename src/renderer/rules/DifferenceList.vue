<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { RuleDifference } from '../../app/rulebook/review'
import DiffLines from './DiffLines.vue'
import FoldedRow from './FoldedRow.vue'

defineProps<{ differences: RuleDifference[]; opened?: boolean }>()
const { t } = useI18n()
</script>

<template>
  <div>
    <FoldedRow
      v-for="{ key, how, title, kind, lines } in differences"
      :key="key"
      :title="title"
      :note="kind"
      :tag="t(`rules.how.${how}`)"
      :tone="how"
      :opened="opened"
    >
      <DiffLines :lines="lines" />
    </FoldedRow>
  </div>
</template>
