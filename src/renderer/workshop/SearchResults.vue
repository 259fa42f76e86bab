<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { fold } from '../../messages/suggestion'
import { useSession } from './session'

const MOST_LISTED = 200
/** How much of a line is shown before what was found. */
const LEAD_IN = 12

const props = defineProps<{ sought: string }>()
const session = useSession()
const { t } = useI18n()

const found = computed(() => {
  const wanted = fold(props.sought)
  const own = session.docs.value.map(({ file, text }) => ({ name: file, text }))
  return [...own, ...session.beneath.value].flatMap(({ name, text }) =>
    text.split('\n').flatMap((line, index) => {
      const start = fold(line).indexOf(wanted)
      if (start < 0) return []
      const [before, end] = [line.slice(0, start).trimStart(), start + wanted.length]
      return {
        at: { file: name, line: index + 1, column: start + 1 },
        before: before.length > LEAD_IN ? `…${before.slice(-LEAD_IN)}` : before,
        match: line.slice(start, end),
        after: line.slice(end),
      }
    }),
  )
})
</script>

<template>
  <div class="scroll results">
    <p class="hint count" role="status">{{ t('workshop.found', found.length) }}</p>
    <ul>
      <li v-for="({ at, before, match, after }, index) in found.slice(0, MOST_LISTED)" :key="index">
        <button class="menu-item result" @click="session.jump(at)">
          <span class="clip"
            >{{ before }}<mark>{{ match }}</mark
            >{{ after }}</span
          >
          <span class="hint clip">{{ session.spell(at) }}</span>
        </button>
      </li>
    </ul>
    <p v-if="found.length > MOST_LISTED" class="hint count">{{ t('workshop.firstFound', { n: MOST_LISTED }) }}</p>
  </div>
</template>

<style scoped>
.results {
  padding-inline: var(--space-1);
}

.count {
  padding: var(--space-2);
}

.result {
  display: grid;
  gap: 0;
  font-size: var(--text-s);
  outline-offset: -2px;
}

mark {
  background: var(--accent-wash);
  color: var(--accent-strong);
  font-weight: 600;
}
</style>
