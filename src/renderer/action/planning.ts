import { computed, reactive, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { PlannedAction } from '../../campaign/command'
import type { BoardView } from '../../views/gm/board'
import type { CardView } from '../../views/gm/card'
import type { ActionView, PlanView } from '../../views/gm/plan'
import { useApp } from '../app/store'
import { useFocus } from '../board/focus'

type Card = BoardView['cards'][number]

export interface Planning {
  plan: Readonly<Ref<PlanView | null>>
  action: ComputedRef<ActionView | undefined>
  /** Who can be picked, the likeliest first. */
  candidates: ComputedRef<Card[]>
  /** The targets; or, for an action by several, those who take it. */
  chosen: Ref<string[]>
  inputs: Map<string, string>
  intent: ComputedRef<PlannedAction>
  pick: (action: string | null) => void
}

/** An action being set up for one character. The main process says what is possible; this only remembers the GM's picks. */
export function usePlanning(card: () => CardView): Planning {
  const app = useApp()
  const focus = useFocus()
  const habit = focus.habits.get(card().id)
  const plan = shallowRef<PlanView | null>(null)
  const picked = ref<string | null>(null)
  const chosen = ref<string[]>([])
  const inputs = reactive(new Map<string, string>())

  const action = computed(() => plan.value?.actions.find(({ id }) => id === picked.value))

  const candidates = computed(() => {
    const { by, on } = action.value ?? { by: 'actor', on: 'nobody' }
    if (on === 'nobody' && by !== 'several') return []
    const hostile = by === 'actor' && on !== 'anyone'
    const rank = ({ side, state, turn, hidden }: Card): number =>
      Number(turn === 'outside' && card().turn !== 'outside') * 8 +
      Number(state === 'out') * 4 +
      Number((side === card().side) === hostile) * 2 +
      Number(hostile && (state === 'unable' || (hidden && card().friendly)))
    return app.board.cards.filter(({ id }) => !hostile || id !== card().id).sort((a, b) => rank(a) - rank(b))
  })

  const isFoe = ({ side, state }: CardView): boolean => side !== card().side && state !== 'out'

  function pick(id: string | null): void {
    picked.value = id
    inputs.clear()
    aim()
  }

  function aim(): void {
    const { by, on } = action.value ?? {}
    const remembered = candidates.value.find(
      (other) => focus.habits.get(card().id)?.targets.includes(other.id) && isFoe(other),
    )
    // With no foe in sight nobody is picked, so that a stray Enter never strikes a friend or gives a hidden foe away.
    const first =
      on === 'target'
        ? (remembered ?? candidates.value.find((other) => isFoe(other) && !(other.hidden && card().friendly)))
        : candidates.value[0]
    if (by === 'several' || by === 'gm') chosen.value = focus.together?.actors ?? [card().id]
    else chosen.value = first ? [first.id] : []
  }

  const intent = computed((): PlannedAction => {
    const several = action.value?.by === 'several'
    const others = chosen.value.filter((id) => candidates.value.some((candidate) => candidate.id === id))
    return {
      action: picked.value ?? '',
      actors: several && others.length > 0 ? others : [card().id],
      targets: several ? [] : others,
      inputs: [...inputs],
    }
  })

  // A target who dies or changes sides is replaced.
  watch(
    () => app.board.cards,
    (cards, before) => {
      const [was, is] = [before, cards].map((all) => all.some((one) => one.id === chosen.value[0] && isFoe(one)))
      if (was && !is && action.value?.on === 'target' && action.value.by === 'actor') aim()
    },
  )

  let asked = 0
  watch(
    () => JSON.stringify([app.board.revision, intent.value]),
    async () => {
      const mine = ++asked
      const answer = await app.ask('plan', { intent: intent.value })
      if (!answer || mine !== asked) return
      const wasOpen = action.value?.unable === null
      plan.value = answer
      // What has just become impossible, such as shooting with no shots left, gives way to what is possible.
      if (wasOpen && action.value?.unable) picked.value = null
      if (picked.value !== null) return
      const usual = answer.actions.find(
        ({ id, unable }) => id === habit?.action && unable === null && app.board.encounter,
      )
      pick(focus.together?.action ?? usual?.id ?? answer.suggested)
    },
    { immediate: true },
  )

  return { plan, action, candidates, chosen, inputs, intent, pick }
}
