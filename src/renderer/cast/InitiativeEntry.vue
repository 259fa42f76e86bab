<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import { useApp } from '../app/store'
import PopupPanel from '../controls/PopupPanel.vue'
import SubmitLine from '../controls/SubmitLine.vue'

defineProps<{ card: BoardCard }>()
const app = useApp()
const { t } = useI18n()
</script>

<template>
  <PopupPanel side="right" :width="240">
    <template #trigger>
      <button
        class="hint figure"
        :title="t('cast.initiative')"
        :aria-label="`${t('cast.initiative')} ${card.initiative}`"
        @click.stop
      >
        {{ card.initiative }}
      </button>
    </template>
    <template #default="{ closeAfter }">
      <SubmitLine
        :label="t('cast.initiative')"
        :submit="(value) => closeAfter(app.command({ kind: 'initiative', who: card.id, value })).then(() => false)"
      />
    </template>
  </PopupPanel>
</template>
