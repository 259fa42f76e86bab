import type { GameEvent, RollEvent } from '../engine/events'

export type TalliedRoll = RollEvent & { countedAs: number | null }

/** A run's rolls in order, each with the dice and the verdict that stood in the end. */
export function tallyRolls(events: readonly GameEvent[]): TalliedRoll[] {
  const rolls: TalliedRoll[] = []
  const replaced = new Set(events.flatMap((event) => (event.kind === 'roll' ? (event.replaces ?? []) : [])))
  for (const event of events) {
    if (event.kind === 'roll') rolls.push({ ...event, countedAs: null })
    else if (event.kind === 'recount' && rolls[event.of])
      Object.assign(rolls[event.of]!, { verdict: event.verdict, countedAs: event.after })
  }
  return rolls.filter((_, place) => !replaced.has(place))
}
