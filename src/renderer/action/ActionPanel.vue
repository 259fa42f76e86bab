<script setup lang="ts">
import { Ban, ChevronsRight, Dices, EyeOff, Keyboard, TriangleAlert } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BoardCard } from '../../views/gm/board'
import { neighbour, onEnter, onShortcuts } from '../app/keys'
import { useApp } from '../app/store'
import FieldControl from '../controls/FieldControl.vue'
import ActionOdds from '../odds/ActionOdds.vue'
import PlayerPost from '../posted/PlayerPost.vue'
import RollSource from '../posted/RollSource.vue'
import ActionChoice from './ActionChoice.vue'
import ActionInputs from './ActionInputs.vue'
import ActorHeading from './ActorHeading.vue'
import { usePlanning } from './planning'
import RollPreview from './RollPreview.vue'
import TargetChoice from './TargetChoice.vue'

const props = defineProps<{ card: BoardCard }>()
const app = useApp()
const { t } = useI18n()
const { plan, action, candidates, chosen, inputs, intent, pick } = usePlanning(() => props.card)

const frame = useTemplateRef('frame')
watch(
  () => props.card.id,
  () => [frame.value, frame.value?.querySelector('fieldset .list')].forEach((part) => part?.scrollTo({ top: 0 })),
)

const acting = computed(() => props.card.turn === 'acting')
/** With nothing left to spend, Enter ends the turn. */
const spent = computed(() => action.value?.spent ?? (acting.value && props.card.actionsLeft === 0))
const several = computed(() => action.value?.by === 'several')
/** A cost of one action goes without saying. */
const about = computed(() => {
  const { cost = 0, spends = [], about: words } = action.value ?? {}
  const costs = [
    ...(cost > 0 ? [t('act.actions', cost)] : []),
    ...spends.map(({ label, amount }) => `${label} ${amount ?? '?'}`),
  ]
  return [spends.length > 0 && t('act.costs', { what: costs.join(', ') }), words].filter(Boolean).join(' ')
})
const throwsDice = computed(() => plan.value?.firstRoll?.drawn === false && (plan.value.source?.from ?? 'gm') === 'gm')
const blocked = computed(
  () => !action.value || Boolean(plan.value?.refusal) || (several.value && chosen.value.length === 0),
)

let sending = false
async function act(realDice: boolean, override: boolean): Promise<void> {
  if (sending || blocked.value) return
  sending = true
  await app.command({ kind: 'act', ...intent.value, realDice, override }).finally(() => (sending = false))
}

const endTurn = (): Promise<boolean> => app.command({ kind: 'endTurn', who: props.card.id })

// Enter never sets a rule aside: that takes a click on the button that says so.
onEnter('.planner', (withShift) => (spent.value ? endTurn() : act(withShift, false)))

let hasChosen = false
watch([() => props.card.id, () => action.value?.id, () => app.board.revision], () => (hasChosen = false))

/** A target that was only guessed gives way to the first that the GM ticks, or it would be struck too. */
function choose(ids: string[]): void {
  const { by, usual } = action.value!
  const isGuess = !hasChosen && by === 'actor' && chosen.value.length === 1 && chosen.value[0] === usual[0]
  chosen.value = isGuess && ids.length > 1 ? ids.slice(1) : ids
  hasChosen = true
}

function aim(by: 1 | -1): void {
  const next = neighbour(
    candidates.value.map(({ id }) => id),
    chosen.value[0],
    by,
  )
  if (next !== undefined) chosen.value = [next]
}

/** Takes the next weapon, or whatever else this action uses, in hand. */
function swap(): unknown {
  const slot = plan.value?.slots.find(({ options }) => options.length > 2) ?? plan.value?.slots[0]
  const keys = slot?.options.map(({ id }) => id).filter(Boolean) ?? []
  return (
    slot &&
    keys.length > 0 &&
    app.edit(props.card.id, { kind: 'hold', slot: slot.id, key: neighbour(keys, slot.value, 1)! })
  )
}

onShortcuts({ h: swap, ArrowLeft: () => aim(-1), ArrowRight: () => aim(1) })
</script>

<template>
  <div ref="frame" class="planner scroll page">
    <ActorHeading :card="card" :notes="plan?.notes" />
    <template v-if="plan">
      <ActionChoice :who="card.id" :actions="plan.actions" :picked="action?.id ?? null" @pick="pick" />
      <p v-if="about" class="hint about">{{ about }}</p>
      <template v-if="action && !action.unable">
        <TargetChoice
          v-if="action.on !== 'nobody' || several"
          :model-value="chosen"
          :title="t(several ? 'act.who' : action.on === 'targets' ? 'act.targets' : 'act.target')"
          :candidates="candidates"
          :refusals="plan.picked === action.id ? plan.refusals : []"
          :many="several || action.on === 'targets'"
          @update:model-value="choose"
        />
      </template>
      <div v-if="action" :key="`fields ${card.id}`" class="fields">
        <FieldControl
          v-for="slot in plan.slots.filter(({ options }) => options.length > 1)"
          :key="slot.id"
          :field="{ ...slot, control: 'select', about: null }"
          :save="(key) => app.edit(card.id, { kind: 'hold', slot: slot.id, key: key || null })"
        />

        <ActionInputs v-if="!action.unable" :action="action.id" :fields="plan.inputs" :typed="inputs" />
      </div>
      <p v-if="action && (action.unable ?? plan.refusal)" class="warning" role="status">
        <Ban />{{ action.unable ?? plan.refusal }}
      </p>
      <p v-else-if="plan.objection && !spent" class="warning mild" role="status">
        <TriangleAlert />{{ plan.objection }}
      </p>
      <RollPreview v-if="action && plan.firstRoll" :roll="plan.firstRoll">
        <RollSource v-if="plan.source" :source="plan.source" />
      </RollPreview>
    </template>
    <PlayerPost :who="card.id" />
  </div>
  <ActionOdds :who="card.id" :number="plan?.odds ?? null" />
  <div class="column-foot panel-foot">
    <template v-if="action">
      <button
        class="button large"
        :class="{ primary: !plan?.objection }"
        :disabled="blocked"
        @mousedown.prevent
        @click="act(false, Boolean(plan?.objection))"
      >
        <component :is="app.board.audience === 'all' ? Dices : EyeOff" />{{
          t(plan?.objection ? 'act.anyway' : throwsDice ? 'act.roll' : 'act.go')
        }}
        <kbd v-if="!plan?.objection">⏎</kbd>
      </button>
      <button
        v-if="plan?.firstRoll"
        class="button large"
        :disabled="blocked"
        title="Shift+Enter"
        @mousedown.prevent
        @click="act(true, Boolean(plan.objection))"
      >
        <Keyboard />{{ t(plan.firstRoll.drawn ? 'act.nameCard' : 'act.typeDice') }}
      </button>
    </template>
    <button v-if="acting" class="button large last" :class="{ primary: spent }" @mousedown.prevent @click="endTurn">
      <ChevronsRight />{{ t('act.endTurn') }} <kbd v-if="spent">⏎</kbd>
    </button>
  </div>
</template>

<style scoped>
.about {
  margin-top: calc(-1 * var(--space-2));
}
</style>
