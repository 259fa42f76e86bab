import { summaryOf, type RoutineSummary } from '../../dsl/compile/summary'
import type { Routine } from '../../dsl/program'
import type { Action, Ruleset, Tactic } from '../../dsl/ruleset'
import type { Value } from '../../dsl/value'
import { argumentsOf } from '../../engine/actions'
import { forecastMessages as messages } from '../../messages/forecast'
import { refuse } from '../../messages/outcome'
import type { Optimiser } from '../optimiser/optimiser'

export const maySpendBudget = ({ spends }: Action): boolean => spends.some(({ stat }) => stat.budget !== null)

/** A game that states no tactics is fought with the first action that takes a turn and needs only a target. */
export function tacticsOf({ tactics, actions }: Ruleset): Tactic[] {
  if (tactics.length > 0) return tactics
  const usable = [...actions.values()].filter(
    (action) =>
      action.by === 'actor' &&
      action.on === 'target' &&
      (action.cost || maySpendBudget(action)) &&
      action.inputs.every(({ initial }) => initial !== undefined),
  )
  // What a combatant's own features bring comes before what anybody can do.
  const usual = [...usable.filter(({ feature }) => feature), ...usable.filter(({ feature }) => !feature).slice(0, 1)]
  if (usual.length === 0) refuse(messages.noTactics)
  const plain = { inputs: new Map(), about: null, when: null, reach: null, aims: null, preference: null }
  return usual.map(({ id, label }) => ({ ...plain, id, action: id, label: messages.usualTactic(label) }))
}

/** A tactic with all that is the same in every fight looked up. */
export interface Plan extends Omit<Tactic, 'action' | 'inputs'> {
  action: Action
  inputs: Value[]
  /** Its action may say no after it has changed something, which then has to be taken back. */
  refusesLate: boolean
}

const CAST_ARGUMENTS = 3

export function plansFor(ruleset: Ruleset, optimiser: Optimiser): Plan[] {
  const summaryFor = (routine: Routine, argumentCount: number): RoutineSummary =>
    summaryOf(optimiser.programOf(routine, argumentCount).routine)
  // A call that the optimiser left in may hide a refusal. A trigger runs after a change, so any refusal in one is late.
  const triggersRefuse = [...ruleset.marks.values()]
    .flatMap(({ triggers }) => triggers.map(({ routine }) => summaryFor(routine, 2)))
    .some(({ calls, effects }) => calls.size > 0 || effects.has('refuse'))
  return tacticsOf(ruleset).map((tactic) => {
    const action = ruleset.actions.get(tactic.action)!
    const stored = action.inputs.map(
      ({ id, initial }) => (tactic.inputs.has(id) ? tactic.inputs.get(id) : initial) ?? null,
    )
    const args = argumentsOf(ruleset, action, null, [], stored)
    const body = summaryFor(action.body, args.length)
    const refusesLate = triggersRefuse || action.spends.length > 0 || body.calls.size > 0 || body.refusesLate
    return { ...tactic, action, inputs: args.slice(CAST_ARGUMENTS, -1), refusesLate }
  })
}
