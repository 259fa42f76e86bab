import { hasEffect, type Routine } from '../../dsl/program'
import type { Action, Ruleset, Tactic } from '../../dsl/ruleset'
import type { Value } from '../../dsl/value'
import { forecastMessages as messages } from '../../messages/forecast'
import { refuse } from '../../messages/outcome'
import { argumentsOf } from '../../engine/actions'
import type { Streamliner } from '../optimiser/optimiser'

/** A game that states no tactics is fought with the first action that takes a turn and needs only a target. */
export function tacticsOf({ tactics, actions }: Ruleset): Tactic[] {
  if (tactics.length > 0) return tactics
  const { id, label } =
    [...actions.values()].find(
      ({ by, on, cost, inputs }) =>
        by === 'actor' && on === 'target' && cost && inputs.every(({ initial }) => initial !== undefined),
    ) ?? refuse(messages.noTactics)
  const plain = { inputs: new Map(), about: null, when: null, aims: null, preference: null }
  return [{ ...plain, id, action: id, label: messages.usualTactic(label) }]
}

/** A tactic with all that is the same in every fight looked up. */
export interface Plan extends Omit<Tactic, 'action' | 'inputs'> {
  action: Action
  inputs: Value[]
  /** Its action may say no after it has changed something, which then has to be taken back. */
  refusesLate: boolean
}

const CAST_ARGUMENTS = 3

export function plansFor(ruleset: Ruleset, streamliner: Streamliner): Plan[] {
  /** Whether a refusal, or a call that may hide one, comes after the first thing that is not plain working out. */
  const refusesAfter = (routine: Routine, argumentCount: number, changed: boolean): boolean =>
    streamliner.programOf(routine, argumentCount).routine.code.some((instruction) => {
      const op = instruction.kind === 'operate' ? instruction.operation : null
      if (op?.op === 'refuse') return changed
      changed ||= instruction.kind === 'next' || (op !== null && hasEffect(op))
      return instruction.kind === 'call'
    })
  const triggersRefuse = [...ruleset.marks.values()].some(({ triggers }) =>
    triggers.some(({ routine }) => refusesAfter(routine, 2, true)),
  )
  return tacticsOf(ruleset).map((tactic) => {
    const action = ruleset.actions.get(tactic.action)!
    const stored = action.inputs.map(
      ({ id, initial }) => (tactic.inputs.has(id) ? tactic.inputs.get(id) : initial) ?? null,
    )
    const args = argumentsOf(action, null, [], stored)
    const refusesLate = triggersRefuse || refusesAfter(action.body, args.length, false)
    return { ...tactic, action, inputs: args.slice(CAST_ARGUMENTS), refusesLate }
  })
}
