<script setup lang="ts">
import { Dices, MonitorUp } from '@lucide/vue'
import { computed, useTemplateRef, watch, type FunctionalComponent } from 'vue'
import { useI18n } from 'vue-i18n'
import { fold } from '../../messages/suggestion'
import type { PageNode } from '../../notebook/markdown'
import type { PageView } from '../../views/gm/page'
import { useApp } from '../app/store'
import { giveLine } from '../board/give-line'
import IconButton from '../controls/IconButton.vue'
import { drawing } from './drawing'
import PageLinks from './PageLinks.vue'
import { useNotebook } from './store'

const props = defineProps<{ page: PageView }>()
const app = useApp()
const notebook = useNotebook()
const { t } = useI18n()
const frame = useTemplateRef('frame')

const draw = computed(() =>
  drawing(props.page, {
    follow: ({ name, heading }, place) => (place ? notebook.goTo(place, heading) : notebook.add(name)),
    press: (line) => giveLine(line, false),
    tick: (line, on) => app.send('editPage', { kind: 'tick', path: props.page.path, line, on }),
    show: (file, { name }) => (notebook.picture = { name, file }),
    words: (key) => t(`notebook.${key}`),
  }),
)
const DrawnNode: FunctionalComponent<{ node: PageNode }> = ({ node }) => draw.value(node)

const found = computed(() => {
  const { line, heading = '' } = notebook.spot ?? {}
  const { blocks } = props.page
  return line === undefined
    ? blocks.findIndex((block) => block.heading === fold(heading))
    : blocks.findLastIndex((block) => block.line <= line)
})

watch(
  () => [props.page.path, notebook.spot, frame.value],
  () => (found.value < 0 ? frame.value?.scrollTo({ top: 0 }) : frame.value?.children[found.value]?.scrollIntoView()),
  { flush: 'post' },
)
</script>

<template>
  <article ref="frame" class="scroll reader" tabindex="0" :aria-label="page.path">
    <div
      v-for="({ node, dice }, place) in page.blocks"
      :key="place"
      class="block prose"
      :class="{ found: place === found }"
    >
      <DrawnNode :node="node" />
      <button v-if="dice" class="button small" @click="app.send('rollTable', { path: page.path, place })">
        <Dices />{{ t('notebook.roll', { dice }) }}
      </button>
      <IconButton
        v-if="!('secret' in node)"
        small
        class="show"
        :icon="MonitorUp"
        :label="t('notebook.showPassage')"
        @click="app.send('showPage', { path: page.path, place })"
      />
    </div>
    <p v-if="page.blocks.length === 0" class="hint">{{ t('notebook.blank') }}</p>
    <PageLinks :pages="page.linkedFrom" />
  </article>
</template>

<style scoped src="./page.css" />
