<script setup lang="ts">
import { ArrowRight, Ban, Dices, Keyboard, TriangleAlert, X } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { onEnter, onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'
import PickList from '../controls/PickList.vue'
import ShortName from '../controls/ShortName.vue'
import ActionOdds from '../odds/ActionOdds.vue'
import ActionChoice from './ActionChoice.vue'
import ActionInputs from './ActionInputs.vue'
import { usePlanning } from './planning'
import TargetChoice from './TargetChoice.vue'

const app = useApp()
const focus = useFocus()
const { t } = useI18n()

const members = computed(() => app.board.cards.filter(({ id }) => focus.mob.includes(id)))
const leader = members.value.find(({ turn }) => turn === 'acting') ?? members.value[0]!
const { plan, action, candidates, chosen, inputs, pick } = usePlanning(() => leader)
const wholeTurns = ref(true)
const spread = ref<string[]>([])
/** Targets given by hand, which the spreading leaves alone. */
const assigned = reactive(new Map<string, string>())

const aimed = computed(() => action.value !== undefined && action.value.on !== 'nobody')
const others = computed(() => candidates.value.filter(({ id }) => !focus.mob.includes(id)))
const targetOf = (who: string, index: number): string =>
  assigned.get(who) ?? spread.value[index % spread.value.length] ?? ''
const takesTurns = computed(() => app.board.encounter !== null && action.value?.takesTurn === true)
/** Whole turns need one of them to be acting; a single action each needs all of them to be, with an action to spend. */
const early = computed(() => {
  if (!takesTurns.value) return false
  const acting = members.value.filter(({ turn }) => turn === 'acting')
  const funded = acting.filter(({ actionsLeft }) => actionsLeft === null || actionsLeft >= action.value!.cost)
  return wholeTurns.value ? acting.length === 0 : funded.length < members.value.length
})
const ready = computed(
  () =>
    action.value !== undefined && (!aimed.value || members.value.every(({ id }, index) => targetOf(id, index) !== '')),
)

watch(
  () => action.value?.id,
  () => {
    const foes = others.value.filter(({ side, state }) => side !== leader.side && state === 'able')
    spread.value = foes.map(({ id }) => id)
  },
  { immediate: true },
)

// The odds on show are those of the first of them, on their own target.
watch(
  () =>
    aimed.value &&
    targetOf(
      leader.id,
      members.value.findIndex(({ id }) => id === leader.id),
    ),
  (target) => target && (chosen.value = [target]),
  { immediate: true },
)

let sending = false
async function act(realDice: boolean, override: boolean): Promise<void> {
  if (sending || !ready.value) return
  const actors = members.value.map(({ id }) => id)
  const intent = {
    action: action.value!.id,
    actors,
    targets: aimed.value ? actors.map(targetOf) : [],
    inputs: [...inputs],
  }
  sending = true
  if (
    await app.command({ kind: 'mob', ...intent, wholeTurns: wholeTurns.value && takesTurns.value, override, realDice })
  )
    focus.mob = []
  sending = false
}

onEnter('.planner', (withShift) => act(withShift, false))
onShortcuts({ Escape: () => (focus.mob = []) })
</script>

<template>
  <div class="planner scroll page">
    <header>
      <h2>{{ t('mob.title', members.length) }}</h2>
      <p class="hint">{{ t('mob.hint') }}</p>
    </header>
    <template v-if="plan">
      <ActionChoice
        :who="leader.id"
        :actions="plan.actions.filter(({ by }) => by !== 'gm')"
        :picked="action?.id ?? null"
        @pick="pick"
      />
      <TargetChoice
        v-if="aimed"
        v-model="spread"
        many
        :title="t('mob.spread')"
        :candidates="others"
        @update:model-value="assigned.clear()"
      />
      <div v-if="action" class="fields"><ActionInputs :action="action.id" :fields="plan.inputs" :typed="inputs" /></div>
      <label v-if="takesTurns" class="row"
        ><input v-model="wholeTurns" type="checkbox" />{{ t('mob.wholeTurns') }}</label
      >
      <p v-if="action?.unable" class="warning"><Ban />{{ action.unable }}</p>
      <p v-else-if="early" class="warning mild"><TriangleAlert />{{ t(wholeTurns ? 'mob.early' : 'mob.someEarly') }}</p>
      <ul v-if="aimed" class="pairs">
        <li v-for="({ id, name }, index) in members" :key="id" class="row">
          <ShortName class="grow" :name="name" /><ArrowRight />
          <PickList
            class="grow"
            :aria-label="t('mob.targetOf', { name })"
            :value="targetOf(id, index)"
            :options="others.map((other) => ({ id: other.id, label: other.name }))"
            :save="(target) => assigned.set(id, target)"
          />
        </li>
      </ul>
    </template>
  </div>
  <ActionOdds :who="leader.id" :number="plan?.odds ?? null" />
  <div class="column-foot panel-foot">
    <button
      class="button large"
      :class="{ primary: !early }"
      :disabled="!ready"
      @mousedown.prevent
      @click="act(false, early)"
    >
      <Dices />{{ t(early ? 'act.anyway' : 'mob.roll') }} <kbd v-if="!early">⏎</kbd>
    </button>
    <button class="button large" :disabled="!ready" @mousedown.prevent @click="act(true, early)">
      <Keyboard />{{ t('act.typeDice') }}
    </button>
    <button class="button quiet last" @click="focus.mob = []"><X />{{ t('app.cancel') }}</button>
  </div>
</template>

<style scoped>
.pairs {
  --control: 26px;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-1) var(--space-5);
  font-size: var(--text-s);
}

.pairs svg {
  color: var(--ink-faint);
}
</style>
