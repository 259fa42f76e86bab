import { doesOnly, summaryOf } from '../../dsl/compile/summary'
import type { GameMoment, Routine } from '../../dsl/program'
import type { Ruleset } from '../../dsl/ruleset'
import type { Moment } from '../../dsl/syntax/keywords'
import { isMark } from '../../engine/features'
import type { World } from '../../engine/world'
import type { Optimiser } from '../optimiser/optimiser'
import { QuietPlay, type Quiet } from '../optimiser/quiet-play'

/** The stats, traits and conditions that the range of any value rests on; null if it may rest on anything. */
export function whatBoundsRead({ stats }: Ruleset, optimiser: Optimiser): Set<string> | null {
  const readByBounds = new Set<string>()
  const follow = (routine: Routine | null, argumentCount = 1): boolean => {
    if (!routine) return true
    const summary = summaryOf(optimiser.programOf(routine, argumentCount).routine)
    return (
      doesOnly(summary) &&
      summary.reads.every(({ op, id, ofFirstArgument }) => {
        if (!ofFirstArgument || id === null) return false
        if (op === 'marked' || op === 'stacks') return Boolean(readByBounds.add(id))
        const stat = op === 'stat' && stats.get(id)
        if (!stat || readByBounds.has(stat.id)) return Boolean(stat)
        readByBounds.add(stat.id)
        if (!stat.modifiers.every(({ feature }) => isMark(feature))) return false
        for (const { feature } of stat.modifiers) readByBounds.add(feature.id)
        return follow(stat.formula) && stat.modifiers.every(({ amount, when }) => follow(amount, 2) && follow(when, 2))
      })
    )
  }
  return [...stats.values()].every(({ min, max }) => follow(min) && follow(max)) ? readByBounds : null
}

/** A run as long as a fight, which skips checks of ranges and timers that nothing can have affected. Its world starts with every value in range. */
export class FightPlay extends QuietPlay {
  constructor(
    quiet: Quiet,
    world: World,
    private readonly readByBounds: ReadonlySet<string> | null,
    override readonly awaited: Set<Moment | GameMoment>,
  ) {
    super(quiet, world)
  }

  override mayMoveBounds(changed: string | null): boolean {
    return !this.readByBounds || (changed !== null && this.readByBounds.has(changed))
  }
}
