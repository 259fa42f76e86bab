<script setup lang="ts">
import { BookOpen, Check, ChevronRight, Play, Save, TriangleAlert } from '@lucide/vue'
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { BACK_MODIFIERS, keyNames } from '../app/key-names'
import { useApp } from '../app/store'
import BookDialog from '../book/BookDialog.vue'
import IconButton from '../controls/IconButton.vue'
import { useRules } from '../rules/store'
import FileColumn from './FileColumn.vue'
import { provideSession } from './session'
import { useWorkshop, type WorkshopPlace } from './store'
import TextColumn from './TextColumn.vue'
import TrialColumn from './TrialColumn.vue'
import { onWorkshopKey } from './workshop-keys'
import WorkshopBar from './WorkshopBar.vue'

const props = defineProps<{ place: WorkshopPlace }>()
const app = useApp()
const workshop = useWorkshop()
const rules = useRules()
const { t } = useI18n()
const session = provideSession(props.place.ruleset)
const { docs, report, shipped, unsaved, notKept, library } = session
const ready = ref(false)
const reading = ref(false)

/** Where work was left off, or else where the ruleset starts. */
function firstFile(): string {
  const hasHeading = (file: string): boolean =>
    library.value.reading(file).declarations.some(({ keyword }) => keyword === 'ruleset')
  return (unsaved.value[0] ?? docs.value.find(({ file }) => hasHeading(file)) ?? docs.value[0])?.file ?? ''
}

watch(
  () => props.place,
  async ({ file, line, append }) => {
    if (ready.value) await session.reread()
    else if (!(await session.open())) return workshop.open()
    const asked = docs.value.find((doc) => doc.file === file)
    session.show({ file: asked?.file ?? firstFile(), line: (asked && line) || 1 })
    if (append) session.append(append)
    ready.value = true
  },
  { immediate: true },
)

watch(library, ({ files }) => {
  if (ready.value && !files.some(({ name }) => name === session.cursor.file)) session.cursor.file = firstFile()
})

async function play(): Promise<void> {
  const [error] = session.settled.value ? session.errors.value : []
  if (error) {
    app.warn(t('workshop.mendFirst'))
    return session.jump(error.at)
  }
  if (!(await session.save()) || !(await workshop.play(session.ruleset))) return
  // The campaign may be the one that an earlier press started.
  await rules.refresh()
  if (rules.offer) await rules.applyOrReview()
}

onWorkshopKey('Ctrl+s', () => session.save())
onWorkshopKey(`${BACK_MODIFIERS}+ArrowLeft`, () => session.back())
</script>

<template>
  <WorkshopBar :unsaved="unsaved.length > 0">
    <button class="button quiet" @click="workshop.open()">{{ t('workshop.title') }}<ChevronRight /></button>
    <h1 class="grow clip">{{ report?.title }}</h1>
    <template v-if="ready && !shipped">
      <span class="state row hint" :class="{ unsaved: unsaved.length > 0 }" role="status">
        <template v-if="unsaved.length > 0">{{ t('workshop.unsavedFiles', unsaved.length) }}</template>
        <template v-else><Check />{{ t('workshop.saved') }}</template>
      </span>
      <button class="button" :disabled="unsaved.length === 0" :title="keyNames('Ctrl+S')" @click="session.save()">
        <Save />{{ t('workshop.save') }}
      </button>
    </template>
    <IconButton v-if="report?.bench" :icon="BookOpen" :label="t('book.title')" @click="reading = true" />
    <button v-if="report?.playable" class="button primary" :title="t('workshop.playHint')" @click="play">
      <Play />{{ t('workshop.play') }}
    </button>
  </WorkshopBar>
  <p v-if="notKept" class="warning trouble" role="alert"><TriangleAlert />{{ notKept }}</p>
  <div v-if="ready" class="columns grow">
    <FileColumn />
    <TextColumn />
    <TrialColumn />
  </div>
  <BookDialog v-if="reading" :ruleset="session.ruleset" @close="reading = false" />
</template>

<style scoped>
.state {
  flex: none;
  gap: var(--space-1);
}

.state > svg {
  color: var(--good);
}

.unsaved {
  color: var(--accent-strong);
}

.trouble {
  flex: none;
  border-radius: 0;
}

.columns {
  display: grid;
  grid-template: 100% / clamp(190px, 17%, 280px) 1fr clamp(330px, 30%, 480px);
  min-height: 0;
}

.columns:has(> .roomy) {
  grid-template-columns: clamp(150px, 12%, 280px) 1fr 54%;
}
</style>
