<script setup lang="ts">
import { Ellipsis, Trash2, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useApp } from '../app/store'
import IconButton from '../controls/IconButton.vue'
import PopupPanel from '../controls/PopupPanel.vue'
import { isInConflict, isUnsaved, type Doc } from './documents'
import FileContents from './FileContents.vue'
import { useSession } from './session'

/** `doc` is null for a file that cannot be changed here. */
const props = defineProps<{ name: string; path: string; doc: Doc | null }>()
const app = useApp()
const session = useSession()
const { ruleset } = session
const { t } = useI18n()
const shown = computed(() => session.cursor.file === props.name)
const errors = computed(() => session.errors.value.filter(({ at }) => at.file === props.name).length)
const stem = computed(() => props.path.replace(/\.rules$/i, ''))
const typed = ref(stem.value)

async function rename(): Promise<void> {
  const [file, wasShown] = [props.name, shown.value]
  const renamed = await app.ask('workshopRenameFile', { ruleset, file, name: typed.value })
  if (renamed === undefined) return
  session.change(file, () => ({ file: renamed }))
  if (wasShown) session.cursor.file = renamed
}

async function trash(): Promise<void> {
  const file = props.name
  // What goes to the trash has the unsaved text in it, so that taking it out again brings back everything.
  if (!(await session.save([file]))) return
  await app.ask('workshopTrashFile', { ruleset, file })
  await session.reread()
}
</script>

<template>
  <li>
    <div class="file row" :class="{ shown }">
      <button class="name row grow" :title="path" :aria-current="shown" @click="session.turnTo(name)">
        <span class="clip">{{ stem }}</span>
        <TriangleAlert v-if="doc && isInConflict(doc)" role="img" :aria-label="t('workshop.conflict.title')" />
        <span v-else-if="doc && isUnsaved(doc)" class="dot" role="img" :aria-label="t('workshop.unsaved')" />
        <span v-if="errors > 0" class="errors figure" role="img" :aria-label="t('workshop.errors', errors)">{{
          errors
        }}</span>
      </button>
      <PopupPanel v-if="doc && doc.saved !== null" :width="280">
        <template #trigger
          ><IconButton small class="more" :icon="Ellipsis" :label="t('workshop.more', { what: path })"
        /></template>
        <form class="row" @submit.prevent="rename">
          <input v-model="typed" class="input" :aria-label="t('workshop.fileName')" />
          <button class="button">{{ t('workshop.rename') }}</button>
        </form>
        <button class="menu-item" @click="trash"><Trash2 />{{ t('workshop.trash') }}</button>
      </PopupPanel>
    </div>
    <FileContents v-if="shown" :file="name" />
  </li>
</template>

<style scoped>
.file {
  gap: 0;
  padding-right: var(--space-1);
  border-radius: var(--radius-s);
}

.file:hover {
  background: var(--hover);
}

.shown {
  background: var(--accent-wash);
  color: var(--accent-strong);
  font-weight: 600;
}

.name {
  height: 28px;
  padding-inline: var(--space-2);
  outline-offset: -2px;
}

.name > svg {
  color: var(--accent-strong);
}

.dot {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--accent);
}

.errors {
  flex: none;
  margin-left: auto;
  color: var(--bad);
  font-size: var(--text-s);
}

.file:not(.shown, :hover, :focus-within) .more[aria-expanded='false'] {
  opacity: 0;
}
</style>
