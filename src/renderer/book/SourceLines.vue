<script setup lang="ts">
import type { SourceLine } from '../../views/book/source'
import type { WhyLine } from '../../views/gm/why'
import '../workshop/editor/colours.css'

/** Rule text in colour, perhaps with the way that a run took through it. */
defineProps<{ lines: (SourceLine & Partial<WhyLine>)[] }>()
</script>

<template>
  <div class="source">
    <p
      v-for="{ number, pieces, mark, values } in lines"
      :key="number"
      :class="mark"
      :aria-current="mark === 'led' || undefined"
    >
      <span v-for="({ style, text }, index) in pieces" :key="index" :class="style && `rule-${style}`">{{ text }}</span>
      <span v-for="value in values" :key="value" class="value">{{ value }}</span>
    </p>
  </div>
</template>

<style scoped>
.source {
  padding-block: var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--sunken);
  font: var(--text-s) / 1.55 var(--font-code);
}

p {
  position: relative;
  min-height: 1lh;
  padding: 0 var(--space-2) 0 var(--space-5);
  text-indent: 6ch hanging;
  white-space: pre-wrap;
}

p::before {
  position: absolute;
  left: var(--space-2);
  text-indent: 0;
}

.led {
  background: var(--accent-wash);
}

.led::before {
  color: var(--accent-strong);
  content: '▶';
}

.held {
  background: var(--good-wash);
}

.held::before {
  color: var(--good);
  content: '✓';
}

.failed::before {
  color: var(--ink-faint);
  content: '✕';
}

.value {
  display: inline-block;
  margin-left: var(--space-2);
  padding: 0 6px;
  border-radius: 99px;
  background: var(--hover);
  color: var(--ink);
  font: var(--text-xs) / 1.5 var(--font);
  text-indent: 0;
}
</style>
