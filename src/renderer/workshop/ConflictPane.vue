<script setup lang="ts">
import { history, historyKeymap } from '@codemirror/commands'
import { MergeView } from '@codemirror/merge'
import { EditorState } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { TriangleAlert } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Language } from '../../messages/text'
import type { Doc } from './documents'
import { looks } from './editor/basics'
import { element } from './editor/help-card'
import { phrases } from './editor/phrases'
import { useSession } from './session'

const props = defineProps<{ doc: Doc }>()
const session = useSession()
const { t, locale } = useI18n()
const frame = useTemplateRef('frame')

watch(
  [frame, () => props.doc.file, () => props.doc.saved, locale],
  ([parent, file, saved], _, onNext) => {
    if (!parent) return
    const words = phrases(locale.value as Language)
    const typing = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) session.type(file, state.doc.toString())
    })
    const both = new MergeView({
      parent,
      a: { doc: saved ?? '', extensions: [looks(t('workshop.conflict.theirs')), words, EditorState.readOnly.of(true)] },
      b: {
        doc: props.doc.text,
        extensions: [looks(t('workshop.conflict.mine')), words, history(), keymap.of(historyKeymap), typing],
      },
      revertControls: 'a-to-b',
      renderRevertControl: () =>
        Object.assign(element('button', 'take', '→'), {
          title: t('workshop.conflict.takeOne'),
          ariaLabel: t('workshop.conflict.takeOne'),
        }),
      gutter: false,
      collapseUnchanged: { margin: 2 },
    })
    onNext(() => both.destroy())
  },
  { flush: 'post' },
)

function takeTheirs(): void {
  const { file, saved } = props.doc
  if (saved === null) session.change(file, null)
  else session.type(file, saved)
}
</script>

<template>
  <section class="column grow" :aria-label="t('workshop.conflict.title')">
    <p class="warning mild notice" role="alert">
      <TriangleAlert />{{ t(doc.saved === null ? 'workshop.conflict.deleted' : 'workshop.conflict.changed') }}
    </p>
    <div class="sides">
      <div class="wrap">
        <h2 class="caption grow">{{ t('workshop.conflict.theirs') }}</h2>
        <button class="button" @click="takeTheirs">
          {{ t(doc.saved === null ? 'workshop.conflict.letGo' : 'workshop.conflict.takeTheirs') }}
        </button>
      </div>
      <div class="wrap">
        <h2 class="caption grow">{{ t('workshop.conflict.mine') }}</h2>
        <button class="button" @click="session.saveMine(doc)">{{ t('workshop.conflict.keepMine') }}</button>
      </div>
    </div>
    <div ref="frame" class="scroll both" />
  </section>
</template>

<style scoped>
.notice {
  flex: none;
  border-radius: 0;
}

.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-6);
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}

.caption {
  white-space: nowrap;
}

.both {
  background: var(--sunken);
}

.both :deep(.cm-merge-revert) {
  width: var(--space-5);
}

.both :deep(.cm-merge-revert .take) {
  height: var(--space-5);
  border-radius: var(--radius-s);
  background: var(--hover);
  color: var(--accent-strong);
}
</style>
