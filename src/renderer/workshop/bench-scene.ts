import { computed, reactive, type ComputedRef } from 'vue'
import type { BenchScene } from '../../app/workshop/bench'
import type { BenchForm } from '../../app/workshop/bench-form'

/** What the user has picked on the bench. Whatever is not picked follows the rules as they change. */
export interface Picks {
  action: string | null
  actor: string | null
  target: string | null
  /** By action and input. */
  inputs: Map<string, string>
  answers: Map<string, string>
  options: Map<string, string>
  encounter: boolean
  /** What the chart varies, and the values that were typed for each thing. */
  vary: string | null
  ranges: Map<string, string>
}

/** They outlast a visit to the board. */
const picksByRuleset = new Map<string, Picks>()

export function picksFor(ruleset: string): Picks {
  const blank: Picks = {
    action: null,
    actor: null,
    target: null,
    inputs: new Map(),
    answers: new Map(),
    options: new Map(),
    encounter: true,
    vary: null,
    ranges: new Map(),
  }
  if (!picksByRuleset.has(ruleset)) picksByRuleset.set(ruleset, reactive(blank))
  return picksByRuleset.get(ruleset)!
}

export const inputKey = (action: string, input: string): string => `${action} ${input}`

/** Null for a game with no actions. It starts as one of the players' characters acting on somebody else. */
export function useScene(form: () => BenchForm, picks: Picks): ComputedRef<BenchScene | null> {
  return computed(() => {
    const { actions, characters } = form()
    const action =
      actions.find(({ id }) => id === picks.action) ??
      actions.find(({ hasActor, hasTarget }) => hasActor && hasTarget) ??
      actions[0]
    if (!action) return null
    const ready = (players: boolean): string =>
      (characters.find((each) => each.players === players) ?? characters[0])?.id ?? ''
    return {
      action: action.id,
      actor: picks.actor ?? ready(true),
      target: picks.target ?? ready(false),
      inputs: action.inputs.flatMap(({ id, value, required }): [string, string][] => {
        const picked = picks.inputs.get(inputKey(action.id, id)) ?? (required ? value : undefined)
        return picked === undefined ? [] : [[id, picked]]
      }),
      answers: [...picks.answers].filter(([, answer]) => answer !== ''),
      options: [...picks.options],
      encounter: picks.encounter,
    }
  })
}
