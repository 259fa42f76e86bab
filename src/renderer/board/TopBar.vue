<script setup lang="ts">
import {
  AlarmClock,
  Check,
  MonitorUp,
  NotebookText,
  PencilRuler,
  Redo2,
  Swords,
  TriangleAlert,
  Undo2,
} from '@lucide/vue'
import { useI18n } from 'vue-i18n'
import { keyNames } from '../app/key-names'
import { useMenu } from '../app/menu'
import PreferenceButtons from '../app/PreferenceButtons.vue'
import ScreenLogo from '../app/ScreenLogo.vue'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import TextEntry from '../controls/TextEntry.vue'
import { useNotebook } from '../notebook/store'
import { useWorkshop } from '../workshop/store'
import ClockButton from './ClockButton.vue'
import CommandLine from './CommandLine.vue'

defineProps<{ id: string; saved: boolean }>()
const app = useApp()
const workshop = useWorkshop()
const { t } = useI18n()
const notebook = useNotebook()
const choose = useMenu()
</script>

<template>
  <header class="top-bar row">
    <button class="button quiet" :title="t('bar.home')" :aria-label="t('bar.home')" @click="choose('campaigns')">
      <ScreenLogo class="logo" />
    </button>
    <h1>
      <TextEntry
        class="name"
        :aria-label="t('home.name')"
        :title="app.board.game"
        :value="app.board.name"
        :save="(name) => app.send('renameCampaign', { id, name })"
      />
    </h1>
    <span v-if="app.board.encounter" class="round row"><Swords />{{ t('bar.round', app.board.encounter.round) }}</span>
    <ClockButton />
    <span
      v-if="app.board.scene.alarm"
      class="row hint alarm"
      :class="{ secret: app.board.scene.alarm.secret }"
      :title="app.board.scene.alarm.name"
    >
      <AlarmClock /><span class="clip">{{ app.board.scene.alarm.due }} {{ app.board.scene.alarm.name }}</span>
    </span>
    <button
      v-if="workshop.tried"
      class="button"
      :title="t('workshop.backTo')"
      :aria-label="t('workshop.backTo')"
      @click="workshop.open({ ruleset: workshop.tried })"
    >
      <PencilRuler /><span class="if-room">{{ t('workshop.backTo') }}</span>
    </button>
    <CommandLine class="line" />
    <IconButton
      :icon="Undo2"
      :label="`${t('bar.undo')} (${keyNames('Ctrl+Z')})`"
      :disabled="!app.board.canUndo"
      @click="choose('undo')"
    />
    <IconButton
      :icon="Redo2"
      :label="`${t('bar.redo')} (${keyNames('Ctrl+Shift+Z')})`"
      :disabled="!app.board.canRedo"
      @click="choose('redo')"
    />
    <span class="saved row hint" :class="{ failed: !saved }" role="status">
      <component :is="saved ? Check : TriangleAlert" />{{ t(saved ? 'bar.saved' : 'bar.unsaved') }}
    </span>
    <IconButton
      :icon="NotebookText"
      :label="`${t('notebook.title')} (J)`"
      :aria-pressed="notebook.isOpen"
      @click="notebook.isOpen = !notebook.isOpen"
    />
    <IconButton v-if="!app.board.forum.byPost" :icon="MonitorUp" :label="t('bar.players')" @click="choose('players')" />
    <PreferenceButtons />
  </header>
</template>

<style scoped>
.top-bar {
  gap: 6px;
}

.logo {
  width: 28px;
}

h1 {
  font-size: var(--text-l);
}

.name {
  width: auto;
  min-width: 80px;
  max-width: min(320px, 100%);
  field-sizing: content;
}

.name[aria-invalid='false']:not(:hover, :focus) {
  border-color: transparent;
  background: none;
}

.round {
  flex: none;
  gap: 6px;
  padding: var(--space-1) 10px;
  border-radius: 99px;
  background: var(--accent-wash);
  color: var(--accent-strong);
  font-weight: 600;
}

.line {
  flex: 0 1 340px;
  min-width: 200px;
  margin-left: auto;
}

@media (width < 1280px) {
  .if-room {
    display: none;
  }
}

.saved {
  flex: none;
  gap: var(--space-1);
  padding: 0 var(--space-2);
}

.saved > svg {
  color: var(--good);
}

.failed,
.failed > svg {
  color: var(--bad);
}

.alarm {
  gap: var(--space-1);
  min-width: 60px;
  max-width: 220px;
}

.secret {
  color: var(--cool);
}
</style>
