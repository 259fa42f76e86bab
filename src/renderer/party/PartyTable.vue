<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardView } from '../../views/gm/board'
import { useLatest } from '../app/latest'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import { numberText } from '../cast/number-text'
import BelongingsList from '../belongings/BelongingsList.vue'

/** With more stats than this, and few enough characters, the table is turned on its side. */
const MOST_COLUMNS = 8

type Stat = BoardView['party']['columns'][number]

const app = useApp()
const focus = useFocus()
const { t } = useI18n()
const realDice = ref(false)

const stats = computed(() => app.board.party.columns)
const members = computed(() =>
  app.board.party.rows.map(({ who, values }) => ({ ...app.board.cards.find(({ id }) => id === who)!, values })),
)
const able = computed(() => members.value.filter(({ state }) => state === 'able').map(({ id }) => id))
const sideways = computed(() => stats.value.length > MOST_COLUMNS && stats.value.length > members.value.length)

const heads = computed(() => ({
  stats: stats.value.map((stat, index) => ({
    index,
    label: stat.label,
    title: t('party.rollAll', { stat: stat.label }),
    click: () => check(stat, able.value),
  })),
  members: members.value.map(({ id, name }, index) => ({
    index,
    label: name,
    title: name,
    click: () => focus.show('act', id),
  })),
}))
const across = computed(() => (sideways.value ? heads.value.members : heads.value.stats))
const down = computed(() => (sideways.value ? heads.value.stats : heads.value.members))

function cell(row: number, column: number): { value: string; title: string; able: boolean; click: () => unknown } {
  const [memberIndex, statIndex] = sideways.value ? [column, row] : [row, column]
  const [{ id, name, values, state }, stat] = [members.value[memberIndex]!, stats.value[statIndex]!]
  return {
    value: numberText({ value: values[statIndex] ?? null, die: stat.die }),
    title: t('party.rollOne', { name, stat: stat.label }),
    able: state === 'able',
    click: () => check(stat, [id]),
  }
}

function check({ id, input }: Stat, actors: string[]): Promise<boolean> {
  return app.command({
    kind: 'act',
    action: app.board.party.action!,
    actors,
    targets: [],
    inputs: [[input, id]],
    override: false,
    realDice: realDice.value,
  })
}

const { answer: groupActions } = useLatest('groupActions', () => ({ actors: able.value }), {
  also: () => app.board.rules,
})
const together = computed(() => groupActions.value ?? [])

function setUp(action: string): void {
  focus.show('act', able.value[0])
  focus.together = { action, actors: able.value }
}
</script>

<template>
  <div class="scroll page">
    <p v-if="members.length === 0" class="hint">{{ t('party.empty') }}</p>
    <template v-else>
      <div class="row">
        <p class="hint grow">{{ t('party.hint') }}</p>
        <label class="row typed"><input v-model="realDice" type="checkbox" />{{ t('act.typeDice') }}</label>
      </div>
      <div class="frame">
        <table>
          <thead>
            <tr>
              <td />
              <th v-for="head in across" :key="head.index" scope="col">
                <button class="clip" :title="head.title" :aria-label="head.title" @click="head.click">
                  {{ head.label }}
                </button>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in down" :key="row.index">
              <th scope="row">
                <button class="clip" :title="row.title" :aria-label="row.title" @click="row.click">
                  {{ row.label }}
                </button>
              </th>
              <td v-for="(one, index) in across.map((head) => cell(row.index, head.index))" :key="index">
                <button
                  class="figure"
                  :class="{ faint: !one.able || one.value === '0' }"
                  :title="one.title"
                  :aria-label="`${one.title}, ${one.value}`"
                  @click="one.click"
                >
                  {{ one.value }}
                </button>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <section v-if="together.length > 0" class="stack">
        <h2 class="caption">{{ t('party.together') }}</h2>
        <div class="wrap">
          <button
            v-for="{ id, label, about } in together"
            :key="id"
            class="button"
            :title="about ?? undefined"
            @click="setUp(id)"
          >
            <Users />{{ label }}…
          </button>
        </div>
      </section>
      <section class="stack" :aria-label="t('belongings.stash')">
        <h2 class="caption">{{ t('belongings.stash') }}</h2>
        <BelongingsList :belongings="app.board.scene.stash" />
      </section>
    </template>
  </div>
</template>

<style scoped>
.typed {
  flex: none;
}

.frame {
  flex: none;
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--panel);
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 2px;
}

tbody tr {
  border-top: 1px solid var(--line);
}

table button {
  display: block;
  width: 100%;
  padding: 6px var(--space-2);
  border-radius: var(--radius-s);
  text-align: center;
}

table button:hover {
  background: var(--accent-wash);
  color: var(--accent-strong);
}

thead button {
  max-width: 130px;
  margin: auto;
  color: var(--accent);
  font-size: var(--text-s);
}

tbody th button {
  max-width: 230px;
  font-weight: 500;
  text-align: left;
}

.faint {
  color: var(--ink-faint);
  font-weight: 400;
}
</style>
