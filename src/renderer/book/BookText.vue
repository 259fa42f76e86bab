<script setup lang="ts">
import { h, type FunctionalComponent } from 'vue'
import type { PageNode } from '../../notebook/markdown'
import { drawPlain, type Draw } from '../controls/prose'

/** With `follow`, a rule's title leads to the rule. */
const props = defineProps<{ nodes: PageNode[]; follow?: ((key: string) => unknown) | undefined }>()

const draw: Draw = (node) =>
  node.tag === 'link' && node.name === '' && props.follow
    ? h('button', { class: 'link', onClick: () => props.follow!(node.heading) }, node.text)
    : node.tag === 'br'
      ? ' '
      : drawPlain(node, draw)
const DrawnNode: FunctionalComponent<{ node: PageNode }> = ({ node }) => draw(node)
</script>

<template>
  <div v-if="nodes.length > 0" class="prose stack">
    <DrawnNode v-for="(node, place) in nodes" :key="place" :node="node" />
  </div>
</template>

<style scoped>
.prose {
  line-height: 1.5;
  overflow-wrap: break-word;
}

.prose :deep(thead:not(:has(th:not(:empty)))) {
  display: none;
}

.prose :deep(th) {
  color: var(--ink-faint);
  font-size: var(--text-s);
  font-weight: 500;
}

.prose :deep(.link) {
  text-decoration-color: var(--line-strong);
}

.prose :deep(pre) {
  padding: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--sunken);
  text-indent: 4ch hanging each-line;
}
</style>
