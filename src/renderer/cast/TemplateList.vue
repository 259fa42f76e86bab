<script setup lang="ts">
import { ClipboardPaste, FileDown, FileUp, Plus, ScrollText, Table, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useBestiary } from '../prepare/bestiary'

import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import IconButton from '../controls/IconButton.vue'
import NumberEntry from '../controls/NumberEntry.vue'
import { useTransfer } from '../transfer/store'
import SharedEntries from '../prepare/SharedEntries.vue'

defineProps<{ wide?: boolean }>()
/** `left` is for when the GM has gone on to a sheet or a dialog. */
const emit = defineEmits<{ left: [] }>()

const app = useApp()
const focus = useFocus()
const transfer = useTransfer()
const { t } = useI18n()
const search = ref('')
const count = ref('1')
const hidden = ref(false)
const npc = ref(false)

const { answer: bestiary, askAgain } = useBestiary(() => search.value)
const found = computed(() => bestiary.value?.templates ?? [])
const sides = computed(() =>
  app.board.sides
    .map((side, index) => ({
      ...side,
      blank: index === 0 && search.value === '',
      templates: found.value.filter((template) => template.side === side.id),
    }))
    .filter(({ blank, templates }) => blank || templates.length > 0),
)

/** A newcomer to the party needs a name and a sheet; a foe is ready as it is. */
async function add(template: string | null): Promise<void> {
  if (!/^[1-9]\d{0,5}$/.test(count.value.trim())) {
    app.warn(t('prepare.wholeCount'))
    return
  }
  const known = new Set(app.board.cards.map(({ id }) => id))
  await app.command({
    kind: 'add',
    template,
    count: Number(count.value),
    hidden: hidden.value,
    ...(npc.value && { npc: true }),
  })
  const added = app.board.cards.find(({ id }) => !known.has(id))
  if (!added || (!added.npc && (!added.friendly || app.board.encounter))) return
  focus.show('sheet', added.id)
  emit('left')
}

async function addFirst(): Promise<void> {
  await askAgain()
  if (search.value && found.value[0]) await add(found.value[0].id)
}

function read(id: string): void {
  focus.show('prepare')
  focus.template = id
}

function leaveFor(next: () => unknown): void {
  emit('left')
  next()
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <input
        v-model="search"
        class="input"
        :aria-label="t('cast.search')"
        :placeholder="t('cast.search')"
        @keydown.enter="addFirst"
      />
      <NumberEntry
        live
        class="count"
        :title="t('cast.howMany')"
        :label="t('cast.howMany')"
        :value="count"
        :save="(typed) => (count = typed === '0' ? '1' : typed)"
      />
      <label class="row hidden"><input v-model="hidden" type="checkbox" />{{ t('cast.hidden') }}</label>
      <label class="row hidden"><input v-model="npc" type="checkbox" />{{ t('cast.npc') }}</label>
    </div>
    <div class="wrap">
      <button v-if="app.board.blocks" class="button small" @click="leaveFor(transfer.openBlocks)">
        <ClipboardPaste />{{ t('blocks.open') }}
      </button>
      <button class="button small" @click="leaveFor(transfer.openTable)"><Table />{{ t('transfer.fromTable') }}</button>
      <button class="button small" @click="leaveFor(() => transfer.open(null))">
        <FileDown />{{ t('transfer.fromFile') }}
      </button>
      <button v-if="bestiary && bestiary.ownCount > 1" class="button small" @click="transfer.exportCharacters(null)">
        <FileUp />{{ t('transfer.exportTemplates') }}
      </button>
    </div>
    <p v-if="bestiary && sides.length === 0" class="hint">{{ t('log.nothingFound') }}</p>
    <template v-for="side in sides" :key="side.id">
      <h3 class="caption">{{ side.label }}</h3>
      <div :class="{ wide }">
        <div v-for="{ id, label, about, own } in side.templates" :key="id" class="row template">
          <button class="menu-item" @click="add(id)">
            <Plus />
            <span
              ><strong>{{ label }}</strong>
              <span v-if="about || own" class="hint about">{{ about ?? t('prepare.own') }}</span></span
            >
          </button>
          <IconButton
            :icon="ScrollText"
            :label="t('prepare.open', { name: label })"
            @click="leaveFor(() => read(id))"
          />
          <IconButton
            v-if="own"
            :icon="FileUp"
            :label="t('transfer.exportTemplate', { name: label })"
            @click="transfer.exportCharacters([id])"
          />
          <IconButton
            v-if="own"
            :icon="Trash2"
            :label="t('app.remove', { what: label })"
            @click="app.command({ kind: 'dropTemplate', id })"
          />
        </div>
        <div v-if="side.blank" class="row template">
          <button class="menu-item" @click="add(null)"><Plus />{{ t('cast.blank') }}</button>
        </div>
      </div>
    </template>
    <p v-if="bestiary?.more" class="hint">{{ t('prepare.more', bestiary.more) }}</p>
    <SharedEntries :search="search" />
  </div>
</template>

<style scoped>
.count {
  flex: 0 0 88px;
}

.hidden {
  flex: none;
  gap: 6px;
}

.about {
  display: block;
}

.template {
  gap: 0;
}

.menu-item > svg {
  color: var(--accent);
}

.wide {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}

.wide .template {
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
}

.wide .menu-item {
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-2) var(--space-3);
}
</style>
