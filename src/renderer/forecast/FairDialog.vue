<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Difficulty } from '../../analysis/forecast/fair'
import type { BoardView } from '../../views/gm/board'
import type { FairView, SuggestionView } from '../../views/gm/odds/fair-view'
import { useLatest } from '../app/latest'
import { onNotice } from '../app/notices'
import { useApp } from '../app/store'
import ModalDialog from '../controls/ModalDialog.vue'
import ProgressBar from '../controls/ProgressBar.vue'
import { useFigures } from '../odds/figures'
import { nextRun } from './forecasting'

const LEVELS: Difficulty[] = ['easy', 'fair', 'hard', 'deadly']
/** In log odds: about half the way to the next difficulty. */
const NEAR = 0.7

const props = defineProps<{ prepared: BoardView['prepared'][number] }>()
const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useI18n()
const figures = useFigures()

const difficulty = ref<Difficulty>('fair')
const search = ref('')
const run = ref(nextRun())
const found = shallowRef<FairView | null>(null)
watch([difficulty, search], () => ([run.value, found.value] = [nextRun(), null]), { flush: 'sync' })
const { stale: running, refusal } = useLatest(
  'suggestFoes',
  () => ({ run: run.value, prepared: props.prepared.id, difficulty: difficulty.value, search: search.value }),
  { showsRefusal: true, onAnswer: (whole) => (found.value = whole ?? found.value) },
)
onNotice('fairProgress', (notice) => notice.run === run.value && (found.value = notice.found))
onScopeDispose(() => void app.ask('stopForecast', {}))

const isNear = ({ miss }: SuggestionView): boolean => Math.abs(miss) <= NEAR
const rows = computed(() => {
  const all = found.value?.suggestions ?? []
  const others = all.filter(({ isOwn }) => !isOwn)
  const nearest = others.toSorted((a, b) => Math.abs(a.miss) - Math.abs(b.miss)).slice(0, 3)
  return [
    ...all.filter(({ isOwn }) => isOwn),
    ...(others.some(isNear) || running.value ? others.filter((one) => !one.isFinal || isNear(one)) : nearest),
  ]
})

async function take({ members }: SuggestionView): Promise<void> {
  const { id, name } = props.prepared
  if (await app.command({ kind: 'prepare', id, name, members })) emit('close')
}
</script>

<template>
  <ModalDialog :title="`${t('fair.title')} · ${prepared.name}`" :width="860" @close="emit('close')">
    <div class="wrap" role="radiogroup" :aria-label="t('fair.how')">
      <label v-for="level in LEVELS" :key="level" class="pill"
        ><input v-model="difficulty" type="radio" :value="level" />{{ t(`fair.levels.${level}`) }}</label
      >
      <input
        v-model.lazy="search"
        class="input search"
        :aria-label="t('fair.search')"
        :placeholder="t('fair.search')"
      />
    </div>
    <p class="hint">{{ t(`fair.means.${difficulty}`) }}</p>
    <p v-if="refusal" class="warning" role="alert"><Ban />{{ refusal }}</p>
    <div v-else class="scroll found" tabindex="0">
      <table>
        <thead>
          <tr class="hint">
            <th v-for="column in ['foes', 'wins', 'falls', 'death', 'rounds']" :key="column">
              {{ t(`fair.${column}`) }}
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rows" :key="row.place" :class="{ own: row.isOwn }">
            <th scope="row">
              {{ row.title }}
              <span v-if="!row.isFinal" class="hint">{{ t('fair.rough') }}</span><span
                v-else-if="!isNear(row)"
                class="hint"
                >{{ t(row.miss > 0 ? 'fair.easier' : 'fair.harder') }}</span
              >
            </th>
            <td>{{ figures.roughly(row.wins) }}</td>
            <td>{{ figures.decimal(row.falls) }}</td>
            <td>{{ figures.roughly(row.death) }}</td>
            <td>{{ row.rounds === null ? '—' : figures.decimal(row.rounds) }}</td>
            <td>
              <button class="button small" @click="take(row)">{{ t('fair.take') }}</button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <template v-if="!refusal" #footer>
      <ProgressBar
        v-if="running"
        class="grow"
        :label="t('fair.title')"
        :done="found?.suggestions.length ?? 0"
        :total="found?.total ?? 1"
      />
      <p v-else class="hint grow" role="status">
        {{ t('fair.tried', found?.total ?? 0) }} {{ found?.untried ? t('fair.untried', found.untried) : '' }}
      </p>
    </template>
  </ModalDialog>
</template>

<style scoped>
.search {
  width: 260px;
  margin-left: auto;
}
.found {
  height: 340px;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}
th,
td {
  padding: var(--space-1) var(--space-2);
  font-weight: inherit;
  text-align: right;
}
th:first-child {
  text-align: left;
}
tbody tr {
  border-top: 1px solid var(--line);
}
.own {
  background: var(--accent-wash);
}
</style>
