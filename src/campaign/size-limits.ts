import { LIMITS } from '../dsl/limits'
import type { GameEvent } from '../engine/events'
import { sizeOf } from '../engine/size'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Waiting } from './campaign'
import { changesBetween } from './changes'
import type { State } from './state'

/** Sheets, secrets and waiting actions are replaced and never changed, so each is measured once. */
const sizes = new WeakMap<object, number>()

function totalSize(parts: Iterable<object>): number {
  let total = 0
  for (const part of parts) {
    if (!sizes.has(part)) sizes.set(part, sizeOf(part))
    total += sizes.get(part)!
  }
  return total
}

const sizeOfCast = ({ world, secrets }: State): number =>
  totalSize(world.characters.values()) + totalSize(world.things.values()) + totalSize(secrets.values())

/**
 * Refuses a finished run that is too large to keep. What it takes away does not count, so whatever a campaign holds can
 * be removed.
 */
export function requireStorable(before: State, after: State, events: GameEvent[]): void {
  const written = changesBetween(before, after).filter((change) => 'after' in change)
  if (written.length > LIMITS.changes) refuse(messages.tooManyChanges(LIMITS.changes))
  if (sizeOf([events, written.map((change) => change.after)], LIMITS.entrySize) > LIMITS.entrySize)
    refuse(messages.entryTooLarge(LIMITS.entrySize))
  if (written.length === 0) return
  const size = sizeOfCast(after)
  if (size > LIMITS.castSize && size > sizeOfCast(before)) refuse(messages.castTooLarge(LIMITS.castSize))
}

/** Waiting actions are stored with every answer so far, so together they may be as large as one entry. */
export function requireRoomToWait(waiting: Waiting[]): void {
  if (totalSize(waiting) > LIMITS.entrySize) refuse(messages.tooMuchWaiting(LIMITS.entrySize))
}
