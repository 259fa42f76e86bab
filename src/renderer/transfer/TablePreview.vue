<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Choices } from '../../import/tables/reading'
import type { TableView } from '../../views/gm/imports'

const PAGE = 100

const props = defineProps<{ view: TableView; edits: Choices['edits'] }>()
const emit = defineEmits<{
  match: [column: number, target: string]
  want: [row: number, wanted: boolean]
  edit: [row: number, column: number, text: string]
}>()
const { t } = useI18n()

/** A turned table is shown with a character in each row, but its places keep the names that the spreadsheet has. */
const words = computed(() => (props.view.across ? 'transfer.across' : 'transfer'))

const shown = ref(PAGE)
/** Of a long table: its top, and the first rows that need the GM or have been changed. */
const rows = computed(() => {
  const edited = new Set(props.edits.map(([row]) => row))
  const marked = props.view.rows
    .slice(shown.value)
    .filter(
      ({ number, wanted, faulty, doubtful }) => !wanted || edited.has(number) || faulty.length + doubtful.length > 0,
    )
  return [...props.view.rows.slice(0, shown.value), ...marked.slice(0, PAGE)]
})

/** A cell that has been mended stays a field, so that it is not snatched away in the middle of a word. */
const editOf = (row: number, column: number): string | undefined =>
  props.edits.find((edit) => edit[0] === row && edit[1] === column)?.[2]

const control = ({ target }: Event): HTMLInputElement => target as HTMLInputElement
</script>

<template>
  <div class="frame" role="region" :aria-label="t('transfer.preview')" tabindex="0">
    <table>
      <thead>
        <tr>
          <th class="caption">{{ t(`${words}.row`) }}</th>
          <th class="caption">{{ t('transfer.becomes') }}</th>
          <th v-for="{ index, letter, heading, target } in view.columns" :key="index" :class="{ out: !target }">
            <p class="clip heading" :title="heading">
              <span class="hint">{{ letter }}</span> {{ heading }}
            </p>
            <select
              class="input"
              :aria-label="t(`${words}.column`, { letter })"
              :value="target"
              @change="emit('match', index, control($event).value)"
            >
              <option value="">{{ t('transfer.leaveOut') }}</option>
              <optgroup v-for="{ section, options } in view.targets" :key="section" :label="section">
                <option v-for="{ id, label } in options" :key="id" :value="id">{{ label }}</option>
              </optgroup>
            </select>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ number, label, wanted, cells, faulty, doubtful, result } in rows"
          :key="number"
          :class="{ out: !wanted }"
        >
          <td>
            <label class="row hint number"
              ><input
                type="checkbox"
                :aria-label="t(`${words}.takeRow`, { number: label })"
                :checked="wanted"
                @change="emit('want', number, control($event).checked)"
              />{{ label }}</label
            >
          </td>
          <td class="clip result" :title="result">{{ result || '—' }}</td>
          <td v-for="{ index, letter, target } in view.columns" :key="index" class="clip" :class="{ out: !target }">
            <input
              v-if="faulty.includes(index) || doubtful.includes(index) || editOf(number, index) !== undefined"
              class="input"
              :class="{ doubtful: doubtful.includes(index) }"
              size="6"
              :aria-label="t(`${words}.cell`, { number: label, letter })"
              :aria-invalid="faulty.includes(index)"
              :value="editOf(number, index) ?? cells[index]"
              @input="emit('edit', number, index, control($event).value)"
            />
            <template v-else>{{ cells[index] }}</template>
          </td>
        </tr>
      </tbody>
    </table>
    <button v-if="rows.length < view.rows.length" class="button small more" @click="shown += PAGE * 5">
      {{ t('transfer.showMore', view.rows.length - rows.length) }}
    </button>
  </div>
</template>

<style scoped>
.frame {
  --control: 26px;
  flex: 1;
  min-height: 120px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  outline-offset: -2px;
}

table {
  min-width: 100%;
  border-spacing: 0;
  white-space: nowrap;
}

th,
td {
  max-width: 220px;
  height: 32px;
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--line);
  text-align: left;
}

th {
  position: sticky;
  top: 0;
  z-index: 1;
  padding-block: 6px;
  background: var(--raised);
  vertical-align: bottom;
}

.heading {
  margin-bottom: 2px;
  font-weight: 600;
}

select {
  min-width: max(64px, 100%);
  max-width: 200px;
  width: auto;
  padding: 0 2px;
  font-size: var(--text-s);
  font-weight: 400;
  field-sizing: content;
}

.out select {
  border-color: var(--accent);
  border-style: dashed;
  color: var(--accent-strong);
}

td.out,
tr.out td.clip {
  color: var(--ink-faint);
  text-decoration: line-through;
}

.doubtful {
  border-color: var(--accent);
  color: var(--accent-strong);
}

.more {
  margin: var(--space-2);
}

.number {
  width: max-content;
}

.result {
  max-width: 280px;
  border-right: 1px solid var(--line);
  font-weight: 600;
}
</style>
