import { computed, reactive, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { OfferedAction, PanelView } from '../../app/board/panel'
import type { PlannedAction } from '../../campaign/command'
import type { CardView } from '../../knowledge/card'
import type { BoardCard } from '../../views/gm/board'
import { useCovered } from '../app/covered'
import { takingTurns } from '../app/latest'
import { useApp } from '../app/store'
import { keepingUnchanged } from '../app/unchanged'
import { useFocus } from '../board/focus'

export interface Planning {
  plan: Readonly<Ref<PanelView | null>>
  action: ComputedRef<OfferedAction | undefined>
  /** Who can be picked, the likeliest first. */
  candidates: ComputedRef<BoardCard[]>
  /** The targets; or, for an action by several, those who take it. */
  chosen: Ref<string[]>
  inputs: Map<string, string>
  intent: ComputedRef<PlannedAction>
  pick: (action: string | null) => void
}

// The main process keeps one panel, so these outlast the component that asked.
const nextTurn = takingTurns()
let asking = false

/**
 * An action being set up for one character. The main process says what is possible and what is likely. The GM's picks
 * hold here at once, so that Enter never waits for it.
 */
export function usePlanning(card: () => CardView): Planning {
  const app = useApp()
  const focus = useFocus()
  const isCovered = useCovered()
  const plan = shallowRef<PanelView | null>(null)
  const picked = ref<string | null>(null)
  const chosen = ref<string[]>([])
  const inputs = reactive(new Map<string, string>())

  const action = computed(() => plan.value?.actions.find(({ id }) => id === picked.value))

  const candidates = computed(() => {
    const cards = new Map(app.board.cards.map((one) => [one.id, one]))
    return action.value?.candidates.flatMap((id) => cards.get(id) ?? []) ?? []
  })

  const intent = computed((): PlannedAction => {
    const several = action.value?.by === 'several'
    return {
      action: picked.value ?? '',
      actors: several ? chosen.value : [card().id],
      targets: several ? [] : chosen.value,
      inputs: [...inputs],
    }
  })

  function pick(id: string | null): void {
    picked.value = id
    inputs.clear()
    const { by, usual = [] } = action.value ?? {}
    chosen.value = focus.together && by !== 'actor' && usual.length > 0 ? focus.together.actors : usual
  }

  /** The intent that `plan` is for. */
  let planned = JSON.stringify(intent.value)

  function adopt(panel: PanelView): void {
    plan.value = keepingUnchanged(plan.value, panel)
    picked.value = panel.picked
    chosen.value = panel.chosen
    inputs.clear()
    for (const [id, typed] of panel.typed) inputs.set(id, typed)
    planned = JSON.stringify(intent.value)
  }

  async function ask(wanted: PlannedAction | null): Promise<void> {
    const isLatest = nextTurn()
    asking = true
    const panel = await app.ask('plan', { who: card().id, intent: wanted })
    if (!isLatest()) return
    asking = false
    if (panel) app.panel = panel
  }

  const offered = (): PanelView | null => (!asking && app.panel?.who === card().id ? app.panel : null)
  const setUp = (): PlannedAction | null => focus.together && { targets: [], inputs: [], ...focus.together }
  let first: PlannedAction | null = null
  watch(
    () => focus.together,
    () => focus.together && ask(setUp()),
  )

  // The panel stays mounted as the turn passes and under a question, since a crowd of targets is slow to draw anew.
  function begin(): void {
    first = setUp()
    if (!first && offered()?.isFresh) return adopt(offered()!)
    plan.value = null
    picked.value = null
    chosen.value = []
    inputs.clear()
    planned = JSON.stringify(intent.value)
    void ask(first)
  }
  if (!isCovered()) begin()
  watch([() => (isCovered() ? null : card().id), () => app.board.revision, () => app.panel], ([who], [before]) => {
    if (who === null) return
    if (who !== before) return begin()
    const panel = offered()
    if (panel) adopt(panel)
    else if (app.view?.screen === 'board') void ask(plan.value ? intent.value : first)
  })
  watch(
    () => JSON.stringify(intent.value),
    (now) => plan.value?.who === card().id && (asking || now !== planned) && ask(intent.value),
  )

  return { plan, action, candidates, chosen, inputs, intent, pick }
}
