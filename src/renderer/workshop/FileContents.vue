<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { contentsOf, type FileSection } from '../../dsl/editor/contents'
import type { Language } from '../../messages/text'
import { useSession } from './session'

const MOST_LISTED = 200

const props = defineProps<{ file: string }>()
const session = useSession()
const { locale } = useI18n()
const sections = shallowRef<FileSection[]>([])

// Titles take the checker, which is too slow to run at every key. Examples have a list of their own.
watch(
  session.settled,
  (settled, before) => {
    if (settled || before === undefined)
      sections.value = contentsOf(session.library.value, props.file)
        .filter(({ keyword }) => keyword !== 'example')
        .slice(0, MOST_LISTED)
  },
  { immediate: true },
)

const isHere = ({ from, to }: FileSection): boolean => from <= session.cursor.offset && session.cursor.offset <= to
</script>

<template>
  <ul v-if="sections.length > 1" class="contents">
    <li v-for="section in sections" :key="section.from">
      <button
        class="section clip"
        :class="{ here: isHere(section) }"
        @click="session.show({ file, line: section.line })"
      >
        {{ section.title[locale as Language] }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.contents {
  margin: var(--space-1) 0 var(--space-1) var(--space-3);
  border-left: 1px solid var(--line-strong);
}

.section {
  display: block;
  width: 100%;
  height: 24px;
  padding-inline: var(--space-2);
  color: var(--ink-faint);
  font-size: var(--text-s);
  outline-offset: -2px;
}

.section:hover,
.here {
  color: var(--ink);
}

.here {
  box-shadow: inset 2px 0 0 var(--accent);
}
</style>
