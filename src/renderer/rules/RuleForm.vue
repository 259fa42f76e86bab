<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RuleEdit } from '../../analysis/house-rules/edits'
import type { TypedTable } from '../../analysis/house-rules/random-table'
import type { RuleView } from '../../app/rulebook/view'
import { useLatest } from '../app/latest'
import FieldControl from '../controls/FieldControl.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import PickList from '../controls/PickList.vue'
import ProblemList from './ProblemList.vue'
import { useRules } from './store'

/** With no `rule`, a new random table. */
const props = defineProps<{ kind: 'change' | 'addLike' | 'remove'; rule: RuleView | null }>()
const rules = useRules()
const { t } = useI18n()
const close = (): null => (rules.form = null)

const typed = reactive(new Map<string, string>(props.kind === 'addLike' ? [['title', '']] : []))
const table = ref<TypedTable | null>(props.rule ? null : { title: '', dice: '', rows: '' })
const instead = ref('')
const problems = ref<string[]>([])
const busy = ref(false)

const asked = (isWanted: boolean): { key: string } | null => (props.rule && isWanted ? { key: props.rule.key } : null)
const { answer: form } = useLatest('ruleForm', () => asked(props.kind !== 'remove'), {
  onAnswer(found) {
    if (!found) close()
    else if ('table' in found) table.value = { ...found.table, title: typed.get('title') ?? found.table.title }
  },
})
const { answer: removal } = useLatest('removalForm', () => asked(props.kind === 'remove'), {
  onAnswer: (found) => found ?? close(),
})
const fields = computed(() => (form.value && 'fields' in form.value ? form.value.fields : []))
const isNeeded = computed(() => Boolean(removal.value?.neededBy.length))

function editOf({ kind, rule } = props): RuleEdit {
  if (table.value) return { kind: 'table', key: kind === 'change' && rule ? rule.key : null, table: table.value }
  if (kind === 'remove') return { kind, key: rule!.key, instead: instead.value || null }
  const isNew = ([id, value]: [string, string]): boolean =>
    (kind === 'addLike' && id === 'title') || fields.value.find((field) => field.id === id)!.value !== value
  return { kind, key: rule!.key, values: [...typed].filter(isNew) }
}

async function submit(): Promise<void> {
  busy.value = true
  problems.value = await rules.write(editOf())
  busy.value = false
}
</script>

<template>
  <!-- What was typed outlasts a look at the consequences. -->
  <ModalDialog
    v-if="(table || form || removal) && !rules.proposal"
    :title="rule ? t(`rules.form.titles.${kind}`, { title: rule.title }) : t('rules.form.newTable')"
    :width="fields.length > 8 ? 900 : 600"
    @close="close"
  >
    <form id="rule-form" class="stack" @submit.prevent="submit">
      <template v-if="table">
        <label class="stack field"
          ><span class="hint">{{ t('rules.form.title') }}</span
          ><input v-model="table.title" autofocus class="input"
        /></label>
        <label class="stack field">
          <span class="hint">{{ t('rules.form.rows') }}</span>
          <textarea v-model="table.rows" class="input rows" :placeholder="t('rules.form.rowsSample')" />
        </label>
        <label class="stack field"
          ><span class="hint">{{ t('rules.form.dice') }}</span
          ><input v-model="table.dice" class="input" :placeholder="t('rules.form.diceSample')"
        /></label>
      </template>
      <template v-else-if="removal">
        <p>
          {{ isNeeded ? t('rules.form.neededBy', { titles: removal.neededBy.join(', ') }) : t('rules.form.unneeded') }}
        </p>
        <label v-if="isNeeded && removal.instead.length > 0" class="stack field">
          <span class="hint">{{ t('rules.form.instead') }}</span>
          <PickList
            :value="instead"
            :options="[{ id: '', label: '—' }, ...removal.instead]"
            :save="(id) => (instead = id)"
          />
        </label>
      </template>
      <div v-else class="fields">
        <FieldControl
          v-for="field in fields"
          :key="field.id"
          live
          :class="{ whole: field.id === 'about' || field.id.startsWith('figure') }"
          :field="{ ...field, value: typed.get(field.id) ?? field.value }"
          :save="(value) => void typed.set(field.id, value)"
        />
      </div>
    </form>
    <ProblemList class="problems" role="alert" :heading="t('rules.form.cannot')" :problems="problems" />
    <template #footer>
      <p class="hint grow">{{ t('rules.form.hint') }}</p>
      <button class="button quiet" @click="close">{{ t('app.cancel') }}</button>
      <button form="rule-form" class="button primary" :disabled="busy || (isNeeded && !instead)">
        {{ t(kind === 'remove' ? 'rules.form.remove' : 'rules.apply') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label.field {
  gap: 3px;
}

.whole {
  grid-column: 1 / -1;
}

textarea.rows {
  min-height: 160px;
  max-height: 340px;
}

.problems {
  position: sticky;
  bottom: 0;
  background: color-mix(in srgb, currentcolor 13%, var(--panel));
}
</style>
