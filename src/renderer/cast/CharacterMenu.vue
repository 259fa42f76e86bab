<script setup lang="ts">
import {
  ArrowDown,
  ArrowUp,
  BookPlus,
  ClipboardPaste,
  ClipboardType,
  Ellipsis,
  Eye,
  EyeOff,
  FileUp,
  Hourglass,
  LogIn,
  LogOut,
  Trash2,
  UserRound,
} from '@lucide/vue'
import { computed, ref, type Component } from 'vue'
import { useI18n } from 'vue-i18n'
import type { WindowCommand } from '../../campaign/command'
import type { CardView } from '../../knowledge/card'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import ShortName from '../controls/ShortName.vue'
import { useExport } from '../export/store'
import { usePasting } from '../posted/store'
import { useTransfer } from '../transfer/store'

const props = defineProps<{ card: CardView }>()
const app = useApp()
const transfer = useTransfer()
const exporting = useExport()
const pasting = usePasting()
const { t } = useI18n()
const open = ref(false)

const items = computed(() => {
  const { encounter, cards } = app.board
  const who = props.card.id
  const order = cards.filter(({ turn }) => turn !== 'outside')
  const place = order.findIndex(({ id }) => id === who)
  const hidden = cards.some((card) => card.id === who && card.hidden)
  const npc = cards.some((card) => card.id === who && card.npc)
  const ordered = encounter?.order === 'fixed' && place >= 0
  const all: [boolean, string, Component, WindowCommand][] = [
    [ordered && place > 0, 'earlier', ArrowUp, { kind: 'reorder', who, place: place - 1 }],
    [ordered && place < order.length - 1, 'later', ArrowDown, { kind: 'reorder', who, place: place + 1 }],
    [true, hidden ? 'show' : 'hide', hidden ? Eye : EyeOff, { kind: 'hide', who, hidden: !hidden }],
    [!props.card.friendly, npc ? 'asFoe' : 'asNpc', UserRound, { kind: 'npc', who, on: !npc }],
    [true, 'keepTemplate', BookPlus, { kind: 'keepTemplate', who }],
    [place >= 0, 'leave', LogOut, { kind: 'leave', who }],
    [encounter !== null && place < 0, 'join', LogIn, { kind: 'join', who }],
    [true, 'remove', Trash2, { kind: 'remove', who }],
  ]
  return all.filter(([offered]) => offered)
})

const later = computed(() =>
  props.card.turn === 'acting' && app.board.encounter?.order === 'fixed'
    ? app.board.cards.filter(({ turn, state }) => turn === 'later' && state === 'able')
    : [],
)

async function choose(command: WindowCommand): Promise<boolean> {
  const accepted = await app.command(command)
  if (accepted && command.kind === 'keepTemplate') app.tell(t('cast.kept', { name: props.card.name }))
  return accepted
}

function leaveFor(next: (who: string) => unknown): void {
  open.value = false
  next(props.card.id)
}
</script>

<template>
  <PopupPanel v-model:open="open" align="end" :width="290">
    <template #trigger><IconButton :icon="Ellipsis" :label="t('cast.menu', { name: card.name })" /></template>
    <template #default="{ closeAfter }">
      <div>
        <button v-if="app.board.forum.byPost" class="menu-item" @click="leaveFor(pasting.open)">
          <ClipboardPaste />{{ t('posted.paste') }}
        </button>
        <button v-if="card.friendly" class="menu-item" @click="leaveFor(exporting.openSheet)">
          <ClipboardType />{{ t('export.copySheet') }}
        </button>
        <button class="menu-item" @click="leaveFor((who) => transfer.exportCharacters([who]))">
          <FileUp />{{ t('transfer.exportCharacter') }}
        </button>
        <button
          v-for="[, key, icon, command] in items"
          :key="key"
          class="menu-item"
          @click="command.kind === 'reorder' ? choose(command) : closeAfter(choose(command))"
        >
          <component :is="icon" />{{ t(`cast.${key}`) }}
        </button>
      </div>
      <div v-if="later.length > 0">
        <h3 class="caption">{{ t('cast.delay') }}</h3>
        <button
          v-for="{ id, name } in later"
          :key="id"
          class="menu-item"
          @click="closeAfter(choose({ kind: 'delay', who: card.id, after: id }))"
        >
          <Hourglass /><ShortName :name="name" />
        </button>
      </div>
    </template>
  </PopupPanel>
</template>
