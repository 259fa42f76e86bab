import type { GameEvent } from '../../engine/events'

/** What happened and how it came out, without the dice, the sums, the choices on the way or whose turn it is. */
export const inBrief = (events: GameEvent[]): GameEvent[] =>
  events.flatMap((event): GameEvent | [] => {
    switch (event.kind) {
      case 'roll': {
        // A lone part is the name of what was rolled for.
        const target = event.target && event.target.parts.length > 1 ? { ...event.target, parts: [] } : event.target
        return { ...event, target, thrown: [], diceParts: [], note: null, typed: false }
      }
      case 'answer':
        return event.written ? event : []
      case 'heading':
        return event.scale === 'turn' ? [] : event
      default:
        return event
    }
  })
