<script setup lang="ts">
import { Copy, CornerUpLeft, Lock, Puzzle, RotateCcw, TextSearch, WandSparkles } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { formatRules } from '../../dsl/editor/format'
import type { Language } from '../../messages/text'
import { BACK_MODIFIERS, keyNames } from '../app/key-names'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import ConflictPane from './ConflictPane.vue'
import { isInConflict, isUnsaved } from './documents'
import ProblemPane from './ProblemPane.vue'
import RenameDialog from './RenameDialog.vue'
import ReplaceButton from './ReplaceButton.vue'
import RuleEditor from './RuleEditor.vue'
import { useSession } from './session'
import { useWorkshop } from './store'
import { onWorkshopKey } from './workshop-keys'

const app = useApp()
const workshop = useWorkshop()
const session = useSession()
const { doc, shipped } = session
const { t, locale } = useI18n()
const editor = useTemplateRef('editor')
const beneath = computed(() => session.beneath.value.find(({ name }) => name === session.cursor.file))
const conflict = computed(() => (doc.value && isInConflict(doc.value) ? doc.value : null))
const writable = computed(() => (shipped.value || conflict.value ? undefined : doc.value))

function tidy(): void {
  if (!writable.value) return
  const { file, text } = writable.value
  const formatted = formatRules(file, text)
  if ('text' in formatted) return session.type(file, formatted.text)
  const { at, message } = formatted.problem
  app.warn(`${t('workshop.cannotTidy')} ${message[locale.value as Language]}`)
  session.show(at)
}

onWorkshopKey('Shift+Alt+f', tidy)
onWorkshopKey('Ctrl+f', () => editor.value?.find())
</script>

<template>
  <main class="column text">
    <div class="column-head">
      <IconButton
        v-if="session.trail.length > 0"
        :icon="CornerUpLeft"
        :label="`${t('workshop.keys.back')} (${keyNames(BACK_MODIFIERS + '+←')})`"
        @click="session.back()"
      />
      <strong class="grow clip">{{ beneath?.path ?? doc?.file }}</strong>
      <IconButton
        v-if="writable && isUnsaved(writable) && writable.saved !== null"
        :icon="RotateCcw"
        :label="t('workshop.revert')"
        @click="session.type(writable.file, writable.saved)"
      />
      <button
        v-if="writable"
        class="button quiet"
        :title="`${t('workshop.keys.tidy')} (${keyNames('Shift+Alt+F')})`"
        @click="tidy"
      >
        <WandSparkles />{{ t('workshop.tidy') }}
      </button>
      <IconButton
        v-if="!conflict"
        :icon="TextSearch"
        :label="`${t('workshop.keys.find')} (${keyNames('Ctrl+F')})`"
        @click="editor?.find()"
      />
    </div>
    <div v-if="shipped || beneath" class="locked wrap">
      <Lock />
      <p class="grow">{{ shipped ? t('workshop.shipped') : t('workshop.beneath', { game: beneath!.layer }) }}</p>
      <template v-if="shipped">
        <button class="button primary" @click="workshop.start('addOn', session.ruleset)">
          <Puzzle />{{ t('workshop.newAddOn') }}
        </button>
        <button class="button" @click="workshop.start('copy', session.ruleset)">
          <Copy />{{ t('workshop.copy') }}
        </button>
      </template>
      <ReplaceButton v-else />
    </div>
    <ConflictPane v-if="conflict" :doc="conflict" />
    <p v-else-if="!doc && !beneath" class="page hint grow">{{ t('workshop.noFiles') }}</p>
    <RuleEditor v-show="!conflict && (doc || beneath)" ref="editor" />
    <ProblemPane />
    <RenameDialog v-if="session.renaming.value" :at="session.renaming.value" />
  </main>
</template>

<style scoped>
.text {
  border-inline: 1px solid var(--line);
  background: var(--panel);
}

.locked {
  flex: none;
  gap: var(--space-2);
  min-height: 52px;
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
  background: var(--accent-wash);
  font-size: var(--text-s);
}

.locked > svg {
  color: var(--accent-strong);
}

.locked > p {
  min-width: 180px;
}
</style>
