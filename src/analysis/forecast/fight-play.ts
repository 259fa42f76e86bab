import { isCalculation, type Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Moment } from '../../dsl/syntax/keywords'
import { QuietPlay, type Quiet } from '../optimiser/quiet-play'
import type { Streamliner } from '../optimiser/optimiser'
import type { World } from '../../engine/world'

/** The stats, traits and conditions that the range of any value rests on; null if it may rest on anything. */
export function groundsOfBounds({ stats }: Ruleset, streamliner: Streamliner): Set<string> | null {
  const grounds = new Set<string>()
  const follow = (routine: Routine | null, argumentCount = 1): boolean => {
    if (!routine) return true
    const { code, slots } = streamliner.programOf(routine, argumentCount).routine
    return code.every((instruction) => {
      if (instruction.kind !== 'operate') return instruction.kind !== 'call'
      const { operation, args } = instruction
      if (isCalculation(operation)) return true
      if (args[0] !== 0) return false
      if (operation.op === 'marked' || operation.op === 'stacks') return Boolean(grounds.add(operation.id))
      const stat = operation.op === 'stat' && stats.get(slots[args[1]!] as string)
      if (!stat || grounds.has(stat.id)) return Boolean(stat)
      grounds.add(stat.id)
      for (const { mark } of stat.modifiers) grounds.add(mark.id)
      return follow(stat.formula) && stat.modifiers.every(({ amount, when }) => follow(amount, 2) && follow(when, 2))
    })
  }
  return [...stats.values()].every(({ min, max }) => follow(min) && follow(max)) ? grounds : null
}

/** A run as long as a fight, which spares itself the searches that it knows will find nothing. Its world starts settled. */
export class FightPlay extends QuietPlay {
  constructor(
    quiet: Quiet,
    world: World,
    private readonly grounds: ReadonlySet<string> | null,
    override readonly awaited: Set<Moment>,
  ) {
    super(quiet, world)
  }

  override mayMoveBounds(changed: string | null): boolean {
    return !this.grounds || (changed !== null && this.grounds.has(changed))
  }
}
