import type { GameEvent } from '../../engine/events'
import { exportMessages as messages } from '../../messages/export'
import { refuse } from '../../messages/outcome'
import type { Campaign, Context } from '../../campaign/campaign'
import { standingEvents } from '../../campaign/secrecy'
import { momentsOf, type Moment } from '../../campaign/timeline'

/** A moment with those of its events that are in a range. */
export type Scene = Moment & { events: GameEvent[] }

/** Between two entries, from the newest back. It begins with the moment that `to` leaves off at, even if that is too early. */
export function* scenesBetween(context: Context, campaign: Campaign, from: number, to: number): Generator<Scene> {
  let found = false
  for (const moment of momentsOf(context, campaign)) {
    const { id } = moment.entry
    if (id > to) continue
    if (id < from && found) return
    found = true
    yield { ...moment, events: id < from ? [] : standingEvents(campaign.state.notebook, moment.entry) }
  }
}

/** The encounter that is running, or else the last one; or only its latest round. From the newest back. */
export function* scenesOfEncounter(
  context: Context,
  campaign: Campaign,
  part: 'round' | 'encounter',
): Generator<Scene> {
  for (const scene of scenesBetween(context, campaign, 1, campaign.logLength)) {
    const [was, is] = [scene.before.world.encounter, scene.after.world.encounter]
    if (!was && !is) continue
    const startsRound = part === 'round' && was !== null && is !== null && is.round !== was.round
    // The entry that starts a round also ends the one before.
    const start = scene.events.findLastIndex(
      (event) => startsRound && event.kind === 'heading' && event.scale === 'round',
    )
    yield start > 0 ? { ...scene, events: scene.events.slice(start) } : scene
    if (!was || startsRound) return
  }
  refuse(messages.noEncounter)
}
