<script setup lang="ts">
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ExportChoice } from '../../app/export/choice'
import type { EntryView } from '../../views/gm/log'
import { useApp } from '../app/store'
import { readPage } from '../log/earlier-pages'
import { titleOfEntry } from '../log/entry-title'
import { useCopyLabel } from './labels'
import { useExport } from './store'

const props = defineProps<{ range: ExportChoice['range'] }>()
const app = useApp()
const exporting = useExport()
const { t } = useI18n()
const labelOfCopy = useCopyLabel()

const offered = (entries: EntryView[]): { id: number; title: string }[] =>
  entries
    .filter(({ fate }) => fate === 'stands')
    .map((entry) => ({ id: entry.id, title: titleOfEntry(entry).slice(0, 70) }))

const { log } = app.board
const entries = shallowRef(offered(log.entries))
/** The oldest entry that has been read, if there are more before it. */
const reached = shallowRef(log.hasEarlier ? log.entries[0]!.id : null)
let isOpen = true
onScopeDispose(() => (isOpen = false))

async function offerEarlier(): Promise<void> {
  const before = reached.value
  const page = before !== null && (await readPage({ before }, () => isOpen && reached.value === before))
  if (!page) return
  entries.value = [...offered(page.entries), ...entries.value]
  reached.value = page.hasEarlier ? page.entries[0]!.id : null
}

// "From here" may have been asked of an entry far back.
watch(
  reached,
  (oldest) => props.range.kind === 'entries' && oldest !== null && oldest > props.range.from && offerEarlier(),
  { immediate: true },
)

const selection = computed((): ExportChoice['range'] => {
  const [from, to] = [entries.value[0]?.id ?? 1, entries.value.at(-1)?.id ?? 1]
  return props.range.kind === 'entries' ? props.range : { kind: 'entries', from, to }
})
const chosen = computed({ get: () => props.range, set: exporting.chooseRange })

/** The other end gives way, so that a selection never runs backwards. */
function move(end: 'from' | 'to', { target }: Event): void {
  if (props.range.kind !== 'entries') return
  const id = Number((target as HTMLSelectElement).value)
  const { from, to } = props.range
  chosen.value = { kind: 'entries', from: Math.min(from, id), to: Math.max(to, id), [end]: id }
}
</script>

<template>
  <div class="stack">
    <label class="stack">
      <span class="caption">{{ t('export.range') }}</span>
      <select v-model="chosen" class="input">
        <option :value="{ kind: 'round' }">
          {{ t(`export.ranges.${app.board.encounter ? 'round' : 'lastRound'}`) }}
        </option>
        <option :value="{ kind: 'encounter' }">
          {{ t(`export.ranges.${app.board.encounter ? 'encounter' : 'lastEncounter'}`) }}
        </option>
        <option :value="{ kind: 'all' }">{{ t('export.ranges.all') }}</option>
        <option :value="selection" :disabled="entries.length === 0">{{ t('export.ranges.entries') }}</option>
        <option :value="{ kind: 'sheet' }">{{ t('export.ranges.sheet') }}</option>
        <optgroup :label="t('export.session.all')">
          <option v-if="!exporting.options?.sessions.length" disabled>{{ t('export.session.none') }}</option>
          <option
            v-for="{ number, title } in exporting.options?.sessions"
            :key="number"
            :value="{ kind: 'session', number }"
          >
            {{ title }}
          </option>
        </optgroup>
        <optgroup v-if="exporting.options?.copies.length" :label="t('export.forum.copies')">
          <option
            v-for="copy in exporting.options.copies"
            :key="copy.number"
            :value="{ kind: 'copy', number: copy.number }"
          >
            {{ labelOfCopy(copy) }}
          </option>
        </optgroup>
      </select>
    </label>
    <template v-if="range.kind === 'entries'">
      <label v-for="end in ['from', 'to'] as const" :key="end" class="row">
        <span class="hint end">{{ t(`export.${end}`) }}</span>
        <select class="input" :value="range[end]" @change="move(end, $event)">
          <option v-for="entry in entries" :key="entry.id" :value="entry.id">{{ entry.id }}. {{ entry.title }}</option>
        </select>
      </label>
      <button v-if="reached !== null" class="button quiet small" @click="offerEarlier">
        {{ t('export.earlier') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.end {
  flex: 0 0 5.2em;
}
</style>
