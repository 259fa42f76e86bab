<script setup lang="ts">
import { ChevronDown, Dices } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BenchForm } from '../../app/workshop/bench-form'
import type { Line } from '../../knowledge/told'
import { actionAt } from '../../dsl/editor/contents'
import type { FieldView } from '../../views/gm/fields'
import { useApp } from '../app/store'
import FieldControl from '../controls/FieldControl.vue'
import PickList from '../controls/PickList.vue'
import LogLines from '../log/LogLines.vue'
import { inputKey, picksFor, useScene } from './bench-scene'
import BenchCharacter from './BenchCharacter.vue'
import BenchResults from './BenchResults.vue'
import { useSession } from './session'

const props = defineProps<{ form: BenchForm; roomy: boolean; sweeping: boolean }>()
const sceneOpen = defineModel<boolean>('sceneOpen', { required: true })
const app = useApp()
const session = useSession()
const { t } = useI18n()
const picks = picksFor(session.ruleset)
const scene = useScene(() => props.form, picks)
const action = computed(() => props.form.actions.find(({ id }) => id === scene.value?.action))
const rolled = shallowRef<Line[] | null>(null)

const controls = computed(() => {
  const control = (
    field: FieldView,
    table: Map<string, string>,
    key = field.id,
  ): { field: FieldView; save: (typed: string) => unknown } => ({
    field: { ...field, value: table.get(key) ?? field.value },
    save: (typed) => table.set(key, typed),
  })
  const { id, inputs } = action.value ?? { id: '', inputs: [] }
  const own = (required: boolean): ReturnType<typeof control>[] =>
    inputs
      .filter((input) => input.required === required)
      .map((input) => control(input, picks.inputs, inputKey(id, input.id)))
  return {
    required: own(true),
    more: [
      ...own(false),
      ...props.form.questions.map((question) => control(question, picks.answers)),
      ...props.form.options.map((option) => control(option, picks.options)),
    ],
  }
})
const changed = computed(() => picks.inputs.size + picks.answers.size + picks.options.size > 0 || !picks.encounter)

function reset(): void {
  for (const table of [picks.inputs, picks.answers, picks.options]) table.clear()
  picks.encounter = true
}

// The bench turns to an action when the cursor enters it.
let edited: string | null = null
watch(
  () => session.settled.value && actionAt(session.library.value, session.cursor.file, session.cursor.offset),
  (id) => {
    if (id === false) return
    if (id !== null && id !== edited) picks.action = id
    edited = id
  },
  { immediate: true },
)
watch(
  () => JSON.stringify(scene.value),
  () => (rolled.value = null),
)

async function roll(): Promise<void> {
  rolled.value = (await app.ask('workshopRoll', { ruleset: session.ruleset, scene: scene.value! })) ?? null
}
</script>

<template>
  <section class="column grow" :aria-label="t('workshop.bench.title')">
    <p v-if="!scene || !action" class="hint bench">{{ t('workshop.bench.noActions') }}</p>
    <template v-else>
      <div class="scroll bench" :class="{ roomy }">
        <div class="stack">
          <div class="scene">
            <span class="hint" aria-hidden="true">{{ t('workshop.bench.action') }}</span>
            <PickList
              :aria-label="t('workshop.bench.action')"
              :value="action.id"
              :options="form.actions"
              :save="(id) => (picks.action = id)"
            />
            <BenchCharacter
              v-if="action.hasActor"
              :label="t('workshop.bench.actor')"
              :words="scene.actor"
              :ready="form.characters"
              :save="(words) => (picks.actor = words)"
            />
            <BenchCharacter
              v-if="action.hasTarget"
              :label="t('workshop.bench.target')"
              :words="scene.target"
              :ready="form.characters"
              :save="(words) => (picks.target = words)"
            />
          </div>
          <div v-if="controls.required.length > 0" class="fields">
            <FieldControl v-for="control in controls.required" :key="control.field.id" v-bind="control" />
          </div>
          <details :open="sceneOpen" @toggle="sceneOpen = ($event.target as HTMLDetailsElement).open">
            <summary class="row hint">
              <ChevronDown />{{ t('workshop.bench.more') }}
              <span v-if="changed" class="changed">{{ t('workshop.bench.changed') }}</span>
            </summary>
            <div class="fields more">
              <label class="row"
                ><input v-model="picks.encounter" type="checkbox" />{{ t('workshop.bench.encounter') }}</label
              >
              <FieldControl v-for="(control, index) in controls.more" :key="`${action.id} ${index}`" v-bind="control" />
              <button v-if="changed" class="button" @click="reset">{{ t('workshop.bench.reset') }}</button>
            </div>
          </details>
        </div>
        <BenchResults :scene="scene" :form="form" :sweeping="sweeping" />
      </div>
      <div v-if="rolled" class="rolled" role="log" tabindex="0" :aria-label="t('workshop.bench.roll')">
        <LogLines :lines="rolled" />
      </div>
      <div class="column-foot">
        <button class="button" @click="roll"><Dices />{{ t('workshop.bench.roll') }}</button>
        <span class="hint grow">{{ t('workshop.bench.rollHint') }}</span>
      </div>
    </template>
  </section>
</template>

<style scoped>
.bench {
  display: grid;
  align-content: start;
}

p.bench,
.bench > * {
  padding: var(--space-3);
}

.bench > :last-child {
  border-top: 1px solid var(--line);
}

.roomy {
  grid-template: 100% / 2fr 3fr;
}

.roomy > * {
  overflow: hidden auto;
}

.roomy > :last-child {
  border-top: 0;
  border-left: 1px solid var(--line);
}

.bench > * > :deep(*) {
  flex: none;
}

.scene {
  display: grid;
  grid-template-columns: max-content 1fr;
  align-items: baseline;
  gap: var(--space-2);
}

.fields {
  grid-template-columns: 1fr 1fr;
}

.more {
  margin-top: var(--space-2);
  font-size: var(--text-s);
}

.more > label {
  --control: 20px;
  grid-column: 1 / -1;
}

details:not([open]) summary > svg {
  rotate: -90deg;
}

.changed {
  color: var(--accent-strong);
}

.rolled {
  flex: none;
  max-height: 40%;
  padding: var(--space-3);
  overflow: hidden auto;
  border-top: 1px solid var(--line);
  background: var(--page);
  outline-offset: -2px;
}
</style>
