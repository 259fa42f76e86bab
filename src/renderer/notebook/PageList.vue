<script setup lang="ts">
import { ChevronDown, ChevronRight, FileText, FolderInput, FolderOutput, Image, Trash2 } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import SubmitLine from '../controls/SubmitLine.vue'
import PathMenu from './PathMenu.vue'
import { useNotebook } from './store'

/** With more pages than this, folders start shut. */
const FEW = 30
const byName = new Intl.Collator(undefined, { numeric: true }).compare

const app = useApp()
const notebook = useNotebook()
const { t } = useI18n()
const { answer: contents } = useLatest('notebook', () => ({}), { also: () => app.board.notebook })
const toggled = reactive(new Set<string>())

interface Row {
  kind: 'folder' | 'page' | 'picture'
  path: string
  name: string
  depth: number
  isOpen?: boolean
}

const pictures = computed(() => new Map(contents.value?.pictures))

function rowsIn(folder: string, all: Pick<Row, 'kind' | 'path'>[], depth: number): Row[] {
  const inside = new Map<string, typeof all>()
  for (const one of all) {
    const [name] = /^[^/]*\/|/.exec(one.path.slice(folder.length))!
    if (!inside.get(name)?.push(one)) inside.set(name, [one])
  }
  const files = (inside.get('') ?? []).map((one) => ({ ...one, name: one.path.slice(folder.length), depth }))
  const folders = [...inside.keys()]
    .filter(Boolean)
    .sort(byName)
    .flatMap((name): Row[] => {
      const [path, held] = [folder + name, inside.get(name)!]
      const isOpen =
        (contents.value!.pages.length <= FEW && held.some(({ kind }) => kind === 'page')) !== toggled.has(path)
      return [
        { kind: 'folder', path: path.slice(0, -1), name: name.slice(0, -1), depth, isOpen },
        ...(isOpen ? rowsIn(path, held, depth + 1) : []),
      ]
    })
  return [...files.sort((a, b) => byName(a.name, b.name)), ...folders]
}

const rows = computed(() => {
  const pages = (contents.value?.pages ?? []).map((path) => ({ kind: 'page' as const, path }))
  return rowsIn('', [...pages, ...[...pictures.value.keys()].map((path) => ({ kind: 'picture' as const, path }))], 0)
})

function open({ kind, path, name }: Row): unknown {
  if (kind === 'page') return notebook.turnTo(path)
  if (kind === 'folder') return toggled.delete(`${path}/`) || toggled.add(`${path}/`)
  return (notebook.picture = { name, file: pictures.value.get(path)! })
}

async function exportFolder(): Promise<void> {
  const folder = await app.ask('exportVault', {})
  if (folder) app.tell(t('notebook.exported', { folder }))
}
</script>

<template>
  <div class="scroll list stack">
    <SubmitLine :label="t('notebook.newPage')" :submit="notebook.add" />
    <p v-if="contents?.trouble" class="warning">{{ contents.trouble }}</p>
    <p v-if="contents && rows.length === 0" class="hint">{{ t('notebook.empty') }}</p>
    <ul>
      <li
        v-for="row in rows"
        :key="`${row.kind} ${row.path}`"
        class="row"
        :style="{ paddingLeft: `${14 * row.depth}px` }"
      >
        <button class="menu-item" :aria-expanded="row.isOpen" @click="open(row)">
          <component
            :is="{ page: FileText, picture: Image, folder: row.isOpen ? ChevronDown : ChevronRight }[row.kind]"
          />
          <span class="clip">{{ row.name }}</span>
        </button>
        <PathMenu v-if="row.kind === 'folder'" :path="row.path" />
        <IconButton
          v-else-if="row.kind === 'picture'"
          small
          :icon="Trash2"
          :label="t('app.remove', { what: row.name })"
          @click="app.send('editPage', { kind: 'remove', path: row.path })"
        />
      </li>
    </ul>
    <div class="wrap">
      <button class="button small" @click="app.send('importVault', {})">
        <FolderInput />{{ t('notebook.import') }}
      </button>
      <button v-if="rows.length > 0" class="button small" @click="exportFolder">
        <FolderOutput />{{ t('notebook.export') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.list {
  align-content: start;
  padding: var(--space-3);
}

.menu-item {
  min-width: 0;
  min-height: 26px;
  padding-block: 2px;
}
</style>
