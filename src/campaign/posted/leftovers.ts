import type { Ruleset } from '../../dsl/ruleset'
import type { GameEvent } from '../../engine/events'
import { actionWithId } from '../../engine/item-actions'
import { isFriendly } from '../../engine/roster'
import type { Campaign, Waiting } from '../campaign'
import type { State } from '../state'
import { periodOf } from './periods'
import { freeRolls, type QueuedRoll } from './queue'

/** The roll that was posted for this very action, if the rules then made its actor roll nothing. */
function notNeeded(ruleset: Ruleset, campaign: Campaign, { command }: Waiting, events: GameEvent[]): QueuedRoll[] {
  const [who] = command.kind === 'act' ? command.actors : []
  if (command.kind !== 'act' || events.some((event) => event.kind === 'roll' && event.who?.id === who)) return []
  const title = actionWithId(ruleset, command.action)?.label.en
  const isMeant = ({ aim, period, ...roll }: QueuedRoll): boolean =>
    roll.who === who &&
    period === periodOf(campaign) &&
    !aim.doubtful &&
    aim.purposes.some(({ en }) => en === title) &&
    (command.targets.length === 0 || command.targets.some((target) => aim.targets.includes(target)))
  return freeRolls(campaign).filter(isMeant).slice(0, 1)
}

/**
 * Posted rolls that a finished command leaves without a use: kept, one would set its action up again, and those of
 * somebody who has gone over to the foes would stop the console from rolling for them.
 */
export function leftovers(
  ruleset: Ruleset,
  campaign: Campaign,
  waiting: Waiting,
  run: { state: State; events: GameEvent[] },
): QueuedRoll[] {
  if (campaign.state.posted.size === 0) return []
  const hasTurned = ({ who }: QueuedRoll): boolean =>
    isFriendly(ruleset, campaign.state.world, who) && !isFriendly(ruleset, run.state.world, who)
  return [...notNeeded(ruleset, campaign, waiting, run.events), ...freeRolls(campaign).filter(hasTurned)]
}
