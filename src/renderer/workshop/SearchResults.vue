<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Place } from '../../dsl/problem'
import { fold } from '../../messages/suggestion'
import { useSession, type Position } from './session'

type Found = { at: Position } & Record<'before' | 'match' | 'after', string>

const MOST_LISTED = 200
/** How much of a line is shown before what was found. */
const LEAD_IN = 12

/** Some words, or the places of a name. */
const props = defineProps<{ sought: string | Place[] }>()
const session = useSession()
const { t } = useI18n()

function shown(file: string, text: string, line: number, start: number, length: number): Found {
  const before = text.slice(0, start).trimStart()
  return {
    at: { file, line, column: start + 1 },
    before: before.length > LEAD_IN ? `…${before.slice(-LEAD_IN)}` : before,
    match: text.slice(start, start + length),
    after: text.slice(start + length),
  }
}

const found = computed(() => {
  const { sought } = props
  const own = session.docs.value.map(({ file, text }) => ({ name: file, text }))
  return [...own, ...session.beneath.value].flatMap(({ name, text }) => {
    const lines = text.split('\n')
    if (typeof sought !== 'string')
      return sought
        .filter(({ file }) => file === name)
        .map(({ line, column, start, end }) => shown(name, lines[line - 1]!, line, column - 1, end - start))
    const wanted = fold(sought)
    return lines.flatMap((line, index) => {
      const start = fold(line).indexOf(wanted)
      return start < 0 ? [] : shown(name, line, index + 1, start, wanted.length)
    })
  })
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
