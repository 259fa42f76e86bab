import { LIMITS } from '../dsl/limits'
import type { Calculation, Effect, Reading, Routine } from '../dsl/program'
import type { Ruleset } from '../dsl/ruleset'
import type { Value } from '../dsl/value'
import type { Call } from '../engine/machine'
import { Play } from '../engine/play'
import type { Traces } from '../engine/trace'
import type { World } from '../engine/world'

/** Not a refusal, so that nothing on the way up takes it for the rule's own answer. */
export class OverBudget extends Error {}

const OVER_BUDGET = new OverBudget('A view has spent its steps')

/**
 * Reads one world, which never changes, for one view. Each value has some steps of its own, so that a cheap one is
 * always shown. Costlier ones share the view's budget, in the order in which they are read.
 */
export class ViewPlay extends Play {
  override readonly isBelief: boolean
  private budget: number = LIMITS.viewSteps
  /** By routine, and then by the character that it is about: null where it is the same for all. */
  private readonly results = new Map<Routine, { personal: boolean; values: Map<Value, Value> }>()
  private readonly lists = new Map<string, Value>()

  constructor(
    ruleset: Ruleset,
    world: World,
    /** Set where the world is what a player believes. */
    private readonly isHidden?: (who: string) => boolean,
  ) {
    super(ruleset, world)
    this.isBelief = isHidden !== undefined
  }

  /** Settles up for the last value. */
  startValue(): void {
    this.budget = Math.max(0, this.budget - Math.max(0, this.steps - LIMITS.valueSteps))
    this.steps = 0
  }

  override spend(steps: number): void {
    super.spend(steps)
    if (this.steps > LIMITS.valueSteps + this.budget) throw OVER_BUDGET
  }

  override inSight(people: string[]): string[] {
    const { isHidden } = this
    return isHidden ? people.filter((who) => !isHidden(who)) : people
  }

  override call(routine: Routine, args: Value[], traces?: Traces): Value {
    if (args.length !== 1) return super.call(routine, args, traces)
    if (!this.results.has(routine)) {
      const personal = this.programOf(routine, 1).steps.some((step) => step.args.includes(0))
      this.results.set(routine, { personal, values: new Map() })
    }
    const { personal, values } = this.results.get(routine)!
    const key = personal ? args[0]! : null
    if (!values.has(key)) values.set(key, super.call(routine, args, traces))
    return values.get(key) as Value
  }

  override perform(operation: Calculation | Reading | Effect, values: Value[], calls: Call[], traces?: Traces): Value {
    const { op } = operation
    if (op !== 'everyone' && op !== 'characters') return super.perform(operation, values, calls, traces)
    if (!this.lists.has(op)) this.lists.set(op, super.perform(operation, values, calls, traces))
    return this.lists.get(op)!
  }
}
